// The devices, file space and number of tasks that every sandboxed program gets, in addition to the
// limits stated in its job.
#pragma once

#include <array>

#include "base/os/parallel.hpp"
#include "sandbox/run/protocol.hpp"

namespace arbitro::sandbox {

constexpr std::array<const char*, 4> shared_devices{"/dev/null", "/dev/zero", "/dev/random",
                                                    "/dev/urandom"};

/// Returns the space provided for written files. It is 2 MiB more than the output limit, so that a
/// program can exceed the limit and be detected.
inline Bytes file_space(const Job& job) { return job.limits.output + 2 * mebibyte; }

/// Returns the maximum number of simultaneous processes and threads. It grows with the number of
/// processors, because language runtimes and OpenMP start threads for each processor.
inline long task_limit() { return 128 + 2 * static_cast<long>(processor_count()); }

}  // namespace arbitro::sandbox
