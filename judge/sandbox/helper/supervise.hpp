#pragma once

#include "sandbox/helper/program_handle.hpp"

namespace arbitro::sandbox {

/// Everything that supervise() needs to know about one run.
struct SupervisedRun {
  const Job& job;
  const ProgramHandle& program;
  Meter& meter;
  /// The descriptor from ProgramHandle::await_ready(). supervise() closes it once it reports an
  /// event.
  Descriptor& fork_watch;
  /// The socket to the judge. Any message or hang-up on it cancels the run.
  int judge = -1;
  DialoguePeers peers;
  int output_pipe = -1;
  int output_file = -1;
  int errors_pipe = -1;
  bool private_file_system = false;
};

/// Starts a program that is ready to execute, enforces its limits, and returns its outcome.
Outcome supervise(const SupervisedRun& run);

}  // namespace arbitro::sandbox
