#pragma once

#include "formats/native/layout.hpp"

namespace arbitro::formats {

/// Fills in the problem's subtasks and tests from the manifest's `subtasks`, or from its default.
void read_subtasks(const YamlNode& root, const NativeLayout& layout, YamlReader& reader,
                   Problem& problem);

/// Reads a number of points, which is never negative.
std::optional<Score> read_points(const YamlNode* node, YamlReader& reader);

}  // namespace arbitro::formats
