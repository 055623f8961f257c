#pragma once

#include <string>

namespace arbitro::report {

struct Drawing {
  std::string problem;
  std::string svg;
  std::string file;  ///< Where it was written, if anywhere.
};

std::string to_json(const Drawing& drawing);

}  // namespace arbitro::report
