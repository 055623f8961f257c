#pragma once

#include <chrono>
#include <tuple>

#include "sandbox/helper/confinement.hpp"
#include "sandbox/helper/execute.hpp"
#include "sandbox/helper/meter.hpp"
#include "sandbox/run/channel.hpp"

namespace arbitro::sandbox {

/// Init's report to the helper on how and when the program ended.
struct Termination {
  int wait_status = 0;
  std::chrono::steady_clock::time_point time;
  ReapedUsage reaped;

  static auto fields(auto& self) { return std::tie(self.wait_status, self.time, self.reaped); }
};

/// Runs as init, the first process of a run. Sends the work folder to the helper, starts the
/// program's process, and waits until the program ends or the helper hangs up. Then kills all
/// remaining processes and sends a Termination. Without `files`, it starts no process,
/// but adopts one from a fork server.
[[noreturn]] void run_init(const Job& job, const Confinement& confinement, const Meter& meter,
                           std::optional<ProgramFiles> files, const Channel& helper);

}  // namespace arbitro::sandbox
