// The JSON of a request to run a program, and of its result.
#pragma once

#include "contest/run.hpp"
#include "web/run_setup.hpp"

namespace arbitro::web {

struct RunRequestBody {
  /// Its language is as the caller wrote it, or empty. Its problem is not set.
  contest::RunOrder order;
  std::optional<std::string> contest;
  std::optional<std::string> problem;
  bool has_limits = false;
};

/// Throws UsageError or a Denial for malformed JSON, and for a limit above the site's maximum.
RunRequestBody parse_run_request(const std::string& json, const RunSetup& setup);

std::string run_json(const contest::RunAnswer& answer);

}  // namespace arbitro::web
