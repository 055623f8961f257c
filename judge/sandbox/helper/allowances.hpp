// What every program gets, beyond the limits that its job states.
#pragma once

#include <array>

#include "base/os/parallel.hpp"
#include "sandbox/run/protocol.hpp"

namespace arbitro::sandbox {

constexpr std::array<const char*, 4> shared_devices{"/dev/null", "/dev/zero", "/dev/random",
                                                    "/dev/urandom"};

/// Room for written files: a little over the limit, so that passing it can be seen.
inline Bytes file_room(const Job& job) { return job.limits.output + 2 * mebibyte; }

/// Processes and threads at once. Runtimes and OpenMP start some for each processor.
inline long task_limit() { return 128 + 2 * static_cast<long>(processor_count()); }

}  // namespace arbitro::sandbox
