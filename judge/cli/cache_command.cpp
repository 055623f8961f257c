#include "base/text/text.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "cli/locations.hpp"
#include "engine/pruning.hpp"
#include "report/text/host.hpp"

namespace arbitro::cli {

ExitStatus cache_command(Context& context) {
  const Options& options = context.options;
  const std::string action = options.action.empty() ? "show" : options.action;
  if (action != "show" && action != "prune" && action != "clear") {
    throw UsageError("unknown action '" + action + "'; " +
                     suggest(action, {"show", "prune", "clear"}));
  }
  if (options.size && action != "prune") throw UsageError("--size goes only with prune");
  CacheReport report{.folder = cache_folder(), .bound = cache_bound()};
  if (action != "show") {
    const auto removed = engine::prune_cache(
        report.folder, action == "clear" ? 0 : options.size.value_or(report.bound));
    if (!removed)
      throw HostFault("another arbitro is using the cache; try again when it has ended");
    report.freed = removed->size;
  }
  const engine::CacheUsage usage = engine::measure_cache(report.folder);
  report.size = usage.size;
  report.entries = usage.entries;
  context.console.present(report);
  return ExitStatus::success;
}

}  // namespace arbitro::cli
