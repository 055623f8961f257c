#pragma once

#include <array>
#include <string>

#include "sandbox/helper/confinement.hpp"
#include "sandbox/run/channel.hpp"

namespace arbitro::sandbox {

struct ProgramFiles {
  std::array<Descriptor, 3> standard_streams;
  /// If set, this file is executed instead of the path in the command's first word.
  Descriptor image;
};

/// Returns the null-terminated array that execve() takes. It points into `strings`.
std::vector<char*> pointers_to(std::vector<std::string>& strings);

/// Returns the whole environment of a job whose work folder is `work`.
std::vector<std::string> environment_of(const Job& job, const std::string& work);

/// Turns the calling process into the job's program. Confines the process, sends `ready` to the
/// helper, and executes the command when `go` arrives. Throws if any step fails.
[[noreturn]] void execute(const Job& job, const Confinement& confinement, const std::string& work,
                          const ProgramFiles& files, const Channel& helper);

}  // namespace arbitro::sandbox
