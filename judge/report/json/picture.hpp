#pragma once

#include <string>

namespace arbitro::report {

struct Drawing {
  std::string problem;
  std::string svg;
  std::string file;  ///< The file that the SVG was written to, or empty.
};

std::string to_json(const Drawing& drawing);

}  // namespace arbitro::report
