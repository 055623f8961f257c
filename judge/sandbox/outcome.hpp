// The limits of one run, and how it went.
#pragma once

#include <string>
#include <tuple>

#include "base/units.hpp"

namespace arbitro::sandbox {

struct RunLimits {
  Duration cpu = std::chrono::seconds(1);  ///< Of all threads and processes together.
  Duration wall = std::chrono::seconds(3);
  Bytes memory = 256 * mebibyte;  ///< Resident; input and output do not count.
  Bytes output = 64 * mebibyte;   ///< For each of stdout, stderr, and all written files together.

  static auto fields(auto& self) { return std::tie(self.cpu, self.wall, self.memory, self.output); }
};

/// Limits with the usual allowance of elapsed time: twice the CPU time, and a second.
constexpr RunLimits limits_for(Duration cpu, Bytes memory, Bytes output) {
  return {cpu, 2 * cpu + std::chrono::seconds(1), memory, output};
}

/// When a program is stopped: a tenth over its limit, to tell a near miss from one that never ends.
constexpr Duration cpu_cutoff(Duration limit) { return limit * 11 / 10; }

enum class Ending {
  exited,
  signalled,
  cpu_limit,
  wall_limit,
  memory_limit,
  output_limit,
  process_limit,
  cancelled
};

struct Outcome {
  Ending ending = Ending::exited;
  int code = 0;          ///< The exit status or the signal, when the ending is one of those.
  bool stopped = false;  ///< The sandbox ended it, so the times are lower bounds.
  Duration cpu{};
  Duration wall{};
  Bytes memory = 0;
  std::string errors;         ///< The start and the end of stderr, 64 KiB at most.
  bool fork_refused = false;  ///< It tried to start a process, which polling does not allow.

  bool succeeded() const { return ending == Ending::exited && code == 0; }
  bool timed_out() const { return ending == Ending::cpu_limit || ending == Ending::wall_limit; }

  static auto fields(auto& self) {
    return std::tie(self.ending, self.code, self.stopped, self.cpu, self.wall, self.memory,
                    self.errors, self.fork_refused);
  }
};

/// How the run ended, as the rest of a sentence that starts with the program's name.
std::string describe(const Outcome& outcome, const RunLimits& limits);

}  // namespace arbitro::sandbox
