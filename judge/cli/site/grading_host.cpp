#include "cli/site/grading_host.hpp"

#include <fmt/core.h>

#include "base/os/parallel.hpp"
#include "cli/locations.hpp"

namespace arbitro::cli {

GradingHost::GradingHost(const Context& context, const SiteLocation& location,
                         std::optional<std::uint64_t> workers)
    : environment_(context),
      workshop_{environment_.compiler(), bundle_folder(), library_folders()},
      slots_(workers.value_or(context.options.jobs.value_or(processor_count()))) {
  if (environment_.sandbox().tier().isolation == sandbox::Isolation::none) {
    throw UsageError(
        "a site does not run with isolation none, where a submission could read the tests and the "
        "database; arbitro doctor says how to get a sandbox on this host");
  }
  if (!location.folder.empty()) environment_.sandbox().hide(location.folder);
}

std::string GradingHost::description() {
  const sandbox::Tier& tier = environment_.sandbox().tier();
  return fmt::format("{} at once, under {} with {}", slots_, to_string(tier.isolation),
                     to_string(tier.accounting));
}

}  // namespace arbitro::cli
