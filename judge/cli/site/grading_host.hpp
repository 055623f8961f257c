#pragma once

#include "cli/grading_environment.hpp"
#include "cli/site/location.hpp"
#include "worker/workshop.hpp"

namespace arbitro::cli {

/// A GradingEnvironment for running what strangers send.
class GradingHost {
 public:
  /// Throws UsageError if the sandbox has no isolation. No run can see the site's folder.
  GradingHost(const Context& context, const SiteLocation& location,
              std::optional<std::uint64_t> workers);

  const worker::Workshop& workshop() const { return workshop_; }

  /// How many submissions to grade at once.
  std::size_t slots() const { return slots_; }

  /// "2 at once, under namespaces with cgroup-v2".
  std::string description();

 private:
  GradingEnvironment environment_;
  worker::Workshop workshop_;
  std::size_t slots_;
};

inline void log_stopping() {
  log_warning("stopping once the work in hand is done; signal again to stop at once");
}

}  // namespace arbitro::cli
