#include "cli/failure.hpp"

namespace arbitro::cli {

std::pair<report::Failure, ExitStatus> classify_current_exception() {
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

void log_failure(const report::Failure& failure) {
  for (const Diagnostic& diagnostic : failure.diagnostics) log_error(to_string(diagnostic));
  if (failure.diagnostics.empty()) log_error(failure.message);
}

}  // namespace arbitro::cli
