#include "base/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "base/text/encoding.hpp"

namespace arbitro::inline base {
namespace {

void log(spdlog::level::level_enum level, std::string_view message) {
  if (spdlog::should_log(level)) spdlog::log(level, "{}", printable(message));
}

}  // namespace

void start_logging() {
  spdlog::set_default_logger(spdlog::stderr_logger_mt("arbitro"));
  set_verbosity(Verbosity::normal);
}

void set_verbosity(Verbosity verbosity) {
  const bool verbose = verbosity == Verbosity::verbose;
  spdlog::set_pattern(verbose ? "%T.%e %l: %v" : "%l: %v");
  spdlog::set_level(verbose ? spdlog::level::debug : spdlog::level::warn);
  if (verbosity == Verbosity::quiet) spdlog::set_level(spdlog::level::err);
}

void log_detail(std::string_view message) { log(spdlog::level::debug, message); }
void log_warning(std::string_view message) { log(spdlog::level::warn, message); }
void log_error(std::string_view message) { log(spdlog::level::err, message); }

}  // namespace arbitro::inline base
