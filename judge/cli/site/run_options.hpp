// The options of `serve` that limit runs, and that offer Jobe's routes.
#pragma once

#include "cli/options.hpp"
#include "languages/compiler.hpp"
#include "web/run_setup.hpp"

namespace arbitro::cli {

class RunOptions {
 public:
  void declare(OptionList& options);

  /// Throws UsageError if the options contradict each other. Call it before anything is changed.
  void check() const;

  /// The compiler must outlive the result.
  web::RunSetup setup(languages::Compiler& compiler) const;

 private:
  std::optional<std::uint64_t> rate_;
  std::optional<std::uint64_t> queue_length_;
  std::optional<Duration> most_time_;
  std::optional<Bytes> most_memory_;
  bool jobe_ = false;
  std::optional<std::vector<http::AddressRange>> jobe_from_;
  std::optional<std::uint64_t> jobe_rate_;
};

}  // namespace arbitro::cli
