#pragma once

#include "formats/native/layout.hpp"

namespace arbitro::formats {

/// Fills in the problem's self-tests from the manifest's `invalid_inputs`, `valid_outputs` and
/// `invalid_outputs`. The subtasks and their validator calls must already be complete.
void read_self_tests(const YamlNode& root, const NativeLayout& layout, YamlReader& reader,
                     Problem& problem);

}  // namespace arbitro::formats
