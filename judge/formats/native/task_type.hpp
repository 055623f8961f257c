#pragma once

#include "formats/native/layout.hpp"

namespace arbitro::formats {

/// Reads the manifest's `type` and the related keys, which say how a submission is built and which
/// program it communicates with. The checker must already have been read.
void read_task_type(const YamlNode& root, const NativeLayout& layout, YamlReader& reader,
                    Problem& problem);

}  // namespace arbitro::formats
