#include "cli/program.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <exception>

#include "base/errors.hpp"
#include "cli/command_line.hpp"
#include "cli/failure.hpp"
#include "cli/locations.hpp"
#include "sandbox/host/inherited_limits.hpp"

namespace arbitro::cli {
namespace {

/// Resets the signals, standard streams and resource limits that the caller may have left unusual.
void reset_inherited_state() {
  std::signal(SIGCHLD, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  for (int stream = 0; stream < 3; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
  }
  sandbox::lift_inherited_limits();
}

[[noreturn]] void execute(const Path& program, std::vector<std::string> arguments) {
  if (std::error_code ignored; equivalent(program, "/proc/self/exe", ignored))
    throw HostFault(program.string() + " lacks this command; install Arbitro again");
  std::vector<char*> pointers;
  pointers.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);
  execv(program.c_str(), pointers.data());
  if (errno != ENOENT) throw_system_fault("start " + program.string());
  throw HostFault("this command needs " + program.string() +
                  ", which is missing; in a checkout, use scripts/run, which builds it");
}

ExitStatus run_command_line(const std::vector<std::string>& arguments, const CommandSet& commands) {
  const ParsedCommandLine parsed = parse_command_line(arguments, commands);
  if (!parsed.other_program.empty()) execute(program_named(parsed.other_program), arguments);
  if (!parsed.command) return ExitStatus::success;
  set_verbosity(parsed.global.verbosity);
  Interruption interruption;
  Unpacker unpacker;
  unpacker.set_encoding(parsed.global.legacy_encoding());
  const Interruption::CleanUp remove_zips(interruption, [&] { unpacker.clear(); });
  Console console(parsed.global);
  const Interruption::CleanUp end_progress(interruption, [&] { console.finish_progress(); });
  try {
    return parsed.command->run({parsed.global, console, interruption, unpacker});
  } catch (...) {
    console.finish_progress();
    throw;
  }
}

ExitStatus report_current_exception(bool as_json) {
  const auto [failure, status] = classify_current_exception();
  log_failure(failure);
  if (as_json) std::fputs(report::to_json(failure).c_str(), stdout);
  return status;
}

}  // namespace

int run_program(const std::vector<std::string>& arguments, const CommandSet& commands) {
  reset_inherited_state();
  start_logging();
  try {
    return static_cast<int>(run_command_line(arguments, commands));
  } catch (const std::exception&) {
    return static_cast<int>(report_current_exception(std::ranges::count(arguments, "--json") > 0));
  }
}

}  // namespace arbitro::cli
