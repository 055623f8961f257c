#include "report/picture_json.hpp"

#include "report/json_parts.hpp"

namespace arbitro {

std::string to_json(const Drawing& drawing) {
  return dump({{"format", format_version},
               {"problem", drawing.problem},
               {"file", drawing.file},
               {"svg", drawing.svg}});
}

}  // namespace arbitro
