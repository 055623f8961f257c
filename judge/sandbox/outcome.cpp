#include "sandbox/outcome.hpp"

#include <csignal>
#include <cstring>

#include <fmt/core.h>

#include "base/os/work_folder.hpp"

namespace arbitro::sandbox {
namespace {

std::string describe_signal(int signal) {
  const char* meaning = [&] {
    switch (signal) {
      case SIGSEGV:
        return "invalid memory access, such as an index out of range or a null pointer";
      case SIGABRT:
        return "aborted, as by a failed assertion or an uncaught exception";
      case SIGFPE:
        return "arithmetic error, such as a division by zero";
      case SIGILL:
      case SIGTRAP:
        return "illegal instruction, as when a function ends without returning its value";
      case SIGSYS:
        return "a kind of system call that is forbidden";
      default:
        return sigdescr_np(signal);
    }
  }();
  const char* name = sigabbrev_np(signal);
  if (name == nullptr || meaning == nullptr) return fmt::format("signal {}", signal);
  return fmt::format("SIG{} ({})", name, meaning);
}

}  // namespace

std::string describe(const Outcome& outcome, const RunLimits& limits) {
  switch (outcome.ending) {
    case Ending::exited:
      return fmt::format("exited with status {}", outcome.code);
    case Ending::signalled:
      return "was killed by " + describe_signal(outcome.code);
    case Ending::cpu_limit:
      return fmt::format("used more than {} of CPU time", format_duration(limits.cpu));
    case Ending::wall_limit:
      return fmt::format("was idle (asleep or blocked) at the elapsed-time limit of {}",
                         format_duration(limits.wall));
    case Ending::memory_limit:
      return fmt::format("needed more than {} of memory", format_bytes(limits.memory));
    case Ending::output_limit:
      return fmt::format("wrote more than {}, or more than {} files", format_bytes(limits.output),
                         max_work_files);
    case Ending::process_limit:
      return "started more processes or threads than are allowed";
    case Ending::cancelled:
      break;
  }
  return "was stopped";
}

}  // namespace arbitro::sandbox
