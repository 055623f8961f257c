#pragma once

#include <optional>

#include "base/log.hpp"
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

  void declare(OptionList& options);
};

}  // namespace arbitro::cli
