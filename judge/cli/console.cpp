#include "cli/console.hpp"

#include <unistd.h>

#include "base/os/files.hpp"

namespace arbitro::cli {
namespace {

bool is_capable_terminal(int stream) {
  return isatty(stream) != 0 && environment_value("TERM") != "dumb";
}

report::Palette palette_for(int stream) {
  return {is_capable_terminal(stream) && environment_value("NO_COLOR").empty()};
}

}  // namespace

Console::Console(const GlobalOptions& options)
    : json_(options.json),
      quiet_(options.verbosity == Verbosity::quiet),
      shows_progress_(is_capable_terminal(STDERR_FILENO) && options.verbosity == Verbosity::normal),
      palette_(palette_for(STDOUT_FILENO)),
      error_palette_(palette_for(STDERR_FILENO)),
      live_(STDERR_FILENO, error_palette_, shows_progress_) {}

void Console::print(std::string_view text) {
  finish_progress();
  write_all(STDOUT_FILENO, text, "write the result");
}

void Console::print_to_stderr(std::string_view text) {
  finish_progress();
  write_all(STDERR_FILENO, text, "write to stderr");
}

void Console::warn(const std::vector<Diagnostic>& warnings) {
  if (!warnings.empty()) finish_progress();
  for (const Diagnostic& warning : warnings) log_warning(to_string(warning));
}

}  // namespace arbitro::cli
