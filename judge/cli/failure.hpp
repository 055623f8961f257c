// Turns an exception into what the user sees of it.
#pragma once

#include "cli/context.hpp"

namespace arbitro::cli {

/// Returns a description of the exception being handled, and the exit status for it.
std::pair<report::Failure, ExitStatus> classify_current_exception();

void log_failure(const report::Failure& failure);

}  // namespace arbitro::cli
