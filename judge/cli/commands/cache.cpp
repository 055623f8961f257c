#include "base/text/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/locations.hpp"
#include "engine/pruning.hpp"
#include "report/text/host.hpp"

namespace arbitro::cli {

namespace {

class CacheCommand final : public Command {
 public:
  std::string example() const override { return "arbitro cache prune --size 500MiB"; }

  void declare(OptionList& options) override {
    options.argument("ACTION", action_, "show (the default), prune or clear");
    options.parsed("--size", "SIZE", size_, "What prune leaves; by default the cache's bound",
                   "a size such as 500MiB", parse_bytes);
  }

  ExitStatus run(const Context& context) const override {
    const std::string action = action_.empty() ? "show" : action_;
    if (action != "show" && action != "prune" && action != "clear") {
      throw UsageError("unknown action '" + action + "'; " +
                       suggest(action, {"show", "prune", "clear"}));
    }
    if (size_ && action != "prune") throw UsageError("--size goes only with prune");
    CacheReport report{.folder = cache_folder(), .bound = cache_bound()};
    if (action != "show") {
      const auto removed =
          engine::prune_cache(report.folder, action == "clear" ? 0 : size_.value_or(report.bound));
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

 private:
  std::string action_;
  std::optional<Bytes> size_;
};

}  // namespace

std::unique_ptr<Command> cache_command() { return std::make_unique<CacheCommand>(); }

}  // namespace arbitro::cli
