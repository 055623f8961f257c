#include "report/json/picture.hpp"

#include "report/json/parts.hpp"

namespace arbitro::report {

std::string to_json(const Drawing& drawing) {
  return dump({{"format", format_version},
               {"problem", drawing.problem},
               {"file", drawing.file},
               {"svg", drawing.svg}});
}

}  // namespace arbitro::report
