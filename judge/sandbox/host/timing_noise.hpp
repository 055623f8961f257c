#pragma once

#include <string>
#include <vector>

#include "base/os/files.hpp"

namespace arbitro::sandbox {

/// What makes the same work take different times on this host, each with its remedy if it has one.
/// `root` is where /proc and /sys are.
std::vector<std::string> timing_noise(const Path& root = "/");

}  // namespace arbitro::sandbox
