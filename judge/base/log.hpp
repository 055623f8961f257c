// The log goes to standard error. spdlog stays behind this header, which is cheap to include.
#pragma once

#include <string_view>

namespace arbitro::inline base {

enum class Verbosity { quiet, normal, verbose };

void start_logging();
void set_verbosity(Verbosity verbosity);

/// Shown with -v only.
void log_detail(std::string_view message);
/// Shown unless -q is given.
void log_warning(std::string_view message);
void log_error(std::string_view message);

}  // namespace arbitro::inline base
