// Decides when a program that has passed its wall-time limit is to be stopped as idle.
//
// Elapsed time alone would blame a program for a busy host. So the time that the program and its
// dialogue peers spent waiting for a processor is not charged to it, and nor is the time that those
// peers spent computing. Even past the limit, the program is stopped only if samples show it
// asleep.
#pragma once

#include <chrono>
#include <map>

#include "sandbox/run/protocol.hpp"

namespace arbitro::sandbox {

class IdleDetector {
 public:
  /// `init` is the init process of the program's own sandbox.
  IdleDetector(pid_t init, const DialoguePeers& peers, Duration wall_limit)
      : init_(init), peers_(peers), limit_(wall_limit) {}

  /// Takes a sample, and returns whether to stop the program. `has_unread_output` says that the
  /// program may be waiting for the helper to read from it. Throws HostFault if the program has
  /// been kept waiting for many times its limit.
  bool is_idle(Duration elapsed, bool has_unread_output);

 private:
  Duration excused_time();
  bool is_anyone_in(std::string_view states) const;

  pid_t init_;
  const DialoguePeers& peers_;
  Duration limit_;
  /// The most time excused so far for each sandbox. A thread takes its statistics along when it
  /// ends.
  std::map<pid_t, Duration> excused_;
  /// The number by which recent idle samples outnumber the busy ones.
  int idle_lead_ = 0;
};

}  // namespace arbitro::sandbox
