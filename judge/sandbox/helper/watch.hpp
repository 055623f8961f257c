#pragma once

#include "sandbox/helper/program.hpp"

namespace arbitro::sandbox {

struct Watched {
  const Job& job;
  const Program& program;
  Meter& meter;
  Descriptor& fork_watch;  ///< From Program::await_ready(). The watch closes it.
  int judge = -1;          ///< Anything that arrives here cancels the run.
  Partners partners;
  int output_pipe = -1;
  int output_file = -1;
  int errors_pipe = -1;
  bool private_file_system = false;
};

/// Lets a ready program go, holds it to its limits, and says how it ended.
Outcome watch(const Watched& run);

}  // namespace arbitro::sandbox
