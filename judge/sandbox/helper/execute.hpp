#pragma once

#include <array>
#include <string>

#include "sandbox/helper/confinement.hpp"
#include "sandbox/run/channel.hpp"

namespace arbitro::sandbox {

struct ProgramFiles {
  std::array<Descriptor, 3> standard_streams;
  Descriptor image;  ///< If there is one, it is executed in place of the command's first word.
};

/// Turns the calling process into the job's program: confines it, says `ready`, and executes the
/// command on `go`. Throws if any of that fails.
[[noreturn]] void execute(const Job& job, const Confinement& confinement, const std::string& work,
                          const ProgramFiles& files, const Channel& helper);

}  // namespace arbitro::sandbox
