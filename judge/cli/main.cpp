#include <fcntl.h>

#include <algorithm>
#include <csignal>
#include <exception>

#include "base/errors.hpp"
#include "cli/command_line.hpp"
#include "cli/context.hpp"
#include "sandbox/host/inherited_limits.hpp"

namespace arbitro::cli {
namespace {

/// Undoes what a caller may have left this process with.
void settle_in() {
  std::signal(SIGCHLD, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  for (int stream = 0; stream < 3; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
  }
  sandbox::lift_inherited_limits();
}

ExitStatus run(const Options& options, Interruption& interruption, Unpacker& unpacker) {
  if (options.command == nullptr) return ExitStatus::success;
  set_verbosity(options.verbosity);
  Console console(options, unpacker);
  const Interruption::CleanUp on_interruption(interruption, [&] { console.finish_progress(); });
  Context context{options, console, interruption, unpacker};
  try {
    return options.command(context);
  } catch (...) {
    console.finish_progress();
    throw;
  }
}

/// Names the exception that is being handled.
std::pair<report::Failure, ExitStatus> classify() {
  try {
    throw;
  } catch (const UsageError& error) {
    return {{"usage", error.what()}, ExitStatus::bad_usage};
  } catch (const PackageError& error) {
    return {{"package", error.what(), error.diagnostics()}, ExitStatus::bad_usage};
  } catch (const JudgeError& error) {
    return {{"judge", std::string("judge error (JE): ") + error.what(), {}, true},
            ExitStatus::fault};
  } catch (const std::exception& error) {
    return {{"host", error.what()}, ExitStatus::fault};
  }
}

ExitStatus report_failure(bool as_json, Unpacker& unpacker) {
  const auto [failure, status] = classify();
  for (const Diagnostic& diagnostic : failure.diagnostics)
    log_error(unpacker.without_scratch(to_string(diagnostic)));
  if (failure.diagnostics.empty()) log_error(unpacker.without_scratch(failure.message));
  if (as_json) std::fputs(unpacker.without_scratch(report::to_json(failure)).c_str(), stdout);
  return status;
}

}  // namespace
}  // namespace arbitro::cli

int main(int count, char** values) {
  using namespace arbitro;
  using namespace arbitro::cli;
  const std::vector<const char*> arguments(values, values + count);
  settle_in();
  Interruption interruption;
  Unpacker unpacker;
  const Interruption::CleanUp on_interruption(interruption, [&] { unpacker.clear(); });
  start_logging();
  try {
    return static_cast<int>(run(parse_command_line(arguments), interruption, unpacker));
  } catch (const std::exception&) {
    return static_cast<int>(
        report_failure(std::ranges::count(arguments, std::string_view("--json")) > 0, unpacker));
  }
}
