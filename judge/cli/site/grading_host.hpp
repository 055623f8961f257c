#pragma once

#include "cli/grading_environment.hpp"
#include "cli/site/location.hpp"
#include "worker/workshop.hpp"

namespace arbitro::cli {

/// A GradingEnvironment for a site's untrusted submissions. It requires a sandbox with isolation.
class GradingHost {
 public:
  /// Hides the site's folder from all sandboxed programs. Throws UsageError if the sandbox has no
  /// isolation.
  GradingHost(const Context& context, const SiteLocation& location,
              std::optional<std::uint64_t> workers);

  const worker::Workshop& workshop() const { return workshop_; }

  /// Returns the number of submissions to grade at once.
  std::size_t slots() const { return slots_; }

  /// Returns a summary such as "2 at once, under namespaces with cgroup-v2".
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
