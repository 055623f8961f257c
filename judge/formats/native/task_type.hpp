#pragma once

#include "formats/native/layout.hpp"

namespace arbitro::formats {

/// Reads the manifest's `type` and the keys that go with it: how a submission is built, and whom
/// it talks to. The checker must be known.
void read_task_type(const YamlNode& root, const NativeLayout& layout, YamlReader& reader,
                    Problem& problem);

}  // namespace arbitro::formats
