#pragma once

#include <optional>

#include "base/log.hpp"
#include "base/text/legacy_encoding.hpp"
#include "cli/options.hpp"
#include "sandbox/tier.hpp"

namespace arbitro::cli {

/// The options that every command takes, either before or after its name.
struct GlobalOptions {
  bool json = false;
  Verbosity verbosity = Verbosity::normal;
  std::optional<std::uint64_t> jobs;
  std::optional<sandbox::Isolation> isolation;
  std::optional<sandbox::Accounting> accounting;
  std::optional<std::string> encoding;

  /// Returns the chosen encoding. It logs a warning whenever a default has to be assumed.
  LegacyEncoding legacy_encoding() const { return {encoding.value_or(""), log_warning}; }

  void declare(OptionList& options);
};

}  // namespace arbitro::cli
