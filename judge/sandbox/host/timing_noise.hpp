#pragma once

#include <string>
#include <vector>

#include "base/os/files.hpp"

namespace arbitro::sandbox {

/// Returns a message for each property of this host that makes timings vary, with a remedy where
/// there is one. `root` is the folder that contains proc and sys.
std::vector<std::string> timing_noise(const Path& root = "/");

}  // namespace arbitro::sandbox
