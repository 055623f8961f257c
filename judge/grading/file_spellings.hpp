#pragma once

#include <string>
#include <vector>

#include "base/text/text.hpp"

namespace arbitro::grading {

/// Returns the names by which a solution may open a problem's input or output file, if
/// InputOutput::or_stdio is set. An empty name has none.
inline std::vector<std::string> spellings_of(const std::string& name) {
  if (name.empty()) return {};
  return {name, lower_case(name), upper_case(name)};
}

}  // namespace arbitro::grading
