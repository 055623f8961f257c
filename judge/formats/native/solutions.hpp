#pragma once

#include "formats/native/layout.hpp"

namespace arbitro::formats {

/// Fills in the problem's solutions from the manifest's `solutions` key. The subtasks must already
/// have been read.
void read_solutions(const YamlNode* node, const NativeLayout& layout, YamlReader& reader,
                    Problem& problem);

}  // namespace arbitro::formats
