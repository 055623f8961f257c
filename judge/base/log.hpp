// Logs to standard error. This header does not include spdlog, so it is quick to compile.
#pragma once

#include <string_view>

namespace arbitro::inline base {

enum class Verbosity { quiet, normal, verbose };

void start_logging();
void set_verbosity(Verbosity verbosity);

/// Logs a message that is shown only with the option -v.
void log_detail(std::string_view message);
/// Logs a warning, which the option -q suppresses.
void log_warning(std::string_view message);
void log_error(std::string_view message);

}  // namespace arbitro::inline base
