// The resource limits of one sandboxed run, and the outcome of that run.
#pragma once

#include <string>
#include <tuple>

#include "base/units.hpp"

namespace arbitro::sandbox {

struct RunLimits {
  Duration cpu = std::chrono::seconds(1);  ///< Total of all threads and processes.
  Duration wall = std::chrono::seconds(3);
  Bytes memory = 256 * mebibyte;  ///< Resident memory, excluding input and output.
  /// Applies separately to stdout, to stderr, and to the total size of all written files.
  Bytes output = 64 * mebibyte;

  static auto fields(auto& self) { return std::tie(self.cpu, self.wall, self.memory, self.output); }
};

/// Returns limits with the default wall-clock limit: twice the CPU limit plus one second.
constexpr RunLimits limits_for(Duration cpu, Bytes memory, Bytes output) {
  return {cpu, 2 * cpu + std::chrono::seconds(1), memory, output};
}

/// Returns the CPU time at which a program is killed: 10% over its limit, such as 2.2 s for 2 s.
/// The margin tells a program that is slightly too slow from one that would never finish.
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
  /// The exit status for Ending::exited, or the signal number for Ending::signalled.
  int code = 0;
  /// Whether the sandbox killed the program. If so, `cpu` and `wall` are only lower bounds.
  bool stopped = false;
  Duration cpu{};
  Duration wall{};
  Bytes memory = 0;
  std::string errors;  ///< The start and the end of stderr, 64 KiB at most.
  /// Whether the program tried to start a process, which is forbidden under polling accounting.
  bool fork_refused = false;
  /// For a contestant that was stopped as idle while its interactor or manager was still running:
  /// the number of bytes that it had been sent and had not read. Otherwise -1.
  Bytes unread_input = -1;

  bool succeeded() const { return ending == Ending::exited && code == 0; }
  bool timed_out() const { return ending == Ending::cpu_limit || ending == Ending::wall_limit; }

  static auto fields(auto& self) {
    return std::tie(self.ending, self.code, self.stopped, self.cpu, self.wall, self.memory,
                    self.errors, self.fork_refused, self.unread_input);
  }
};

/// Describes how the run ended, as a phrase to follow the program's name, such as "exited with
/// status 1".
std::string describe(const Outcome& outcome, const RunLimits& limits);

}  // namespace arbitro::sandbox
