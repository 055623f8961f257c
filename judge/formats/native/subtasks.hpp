#pragma once

#include "formats/native/layout.hpp"

namespace arbitro::formats {

/// Fills in the problem's subtasks and tests from the manifest's `subtasks` key. Without that key,
/// all of testcases/*.in form one subtask worth 100 points.
void read_subtasks(const YamlNode& root, const NativeLayout& layout, YamlReader& reader,
                   Problem& problem);

/// Reads a non-negative number of points.
std::optional<Score> read_points(const YamlNode* node, YamlReader& reader);

}  // namespace arbitro::formats
