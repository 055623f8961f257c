#include "report/text/host.hpp"

#include <fmt/core.h>

#include "base/text/text.hpp"

namespace arbitro::report {

std::string to_text(const HostReport& host, const Palette& palette) {
  const auto heading = [&](std::string_view title) {
    return "\n" + palette.paint(title, TextStyle::strong) + "\n";
  };
  std::string text = palette.paint("Sandbox", TextStyle::strong) + "\n";
  text += host.sandbox ? fmt::format("isolation: {}\naccounting: {}\n", host.sandbox->isolation,
                                     host.sandbox->accounting)
                       : palette.paint(host.fault, TextStyle::bad) + "\n";
  for (const auto& [tier, reason, remedy] : host.unavailable) {
    text += fmt::format("{} is unavailable: {}\n  remedy: {}\n",
                        palette.paint(tier, TextStyle::doubtful), palette.paint(reason), remedy);
  }

  for (const std::string& option : host.inherited_limits) {
    text += palette.paint(option, TextStyle::doubtful) +
            " has set a hard limit; a crash that may be due to it is a host fault\n";
  }

  Table checks({}, "lll");
  for (const auto& [name, passed, detail] : host.self_test) {
    checks.add(
        {{passed ? "ok" : "FAILED", passed ? TextStyle::good : TextStyle::bad}, {name}, {detail}});
  }
  if (!host.self_test.empty()) text += heading("Self-test") + checks.render(palette);

  const auto table_of = [&](const std::vector<HostReport::Toolchain>& toolchains) {
    Table table({}, "ll");
    for (const HostReport::Toolchain& toolchain : toolchains) {
      const std::string where =
          toolchain.programs.empty() ? "" : " at " + join(toolchain.programs, ", ");
      table.add({{toolchain.language, toolchain.found ? TextStyle::good : TextStyle::faint},
                 {toolchain.detail + where}});
    }
    return table.render(palette);
  };
  text += heading("Languages") + table_of(host.toolchains);
  text += heading("Test frameworks") + table_of(host.test_frameworks);
  text += heading("Statements and booklets") + table_of(host.statement_tools);
  text += heading("The site") + table_of(host.site_libraries) + heading("Timing");
  for (const std::string& noise : host.timing_noise) text += palette.paint(noise) + "\n";
  return host.timing_noise.empty() ? text + "nothing was found that makes timing noisy\n" : text;
}

std::string to_text(const CacheReport& cache, const Palette& palette) {
  const std::string freed = cache.freed ? "freed " + format_bytes(*cache.freed) + "\n" : "";
  return fmt::format("{}{}: {} in {}; pruned when over {}\n", freed, palette.paint(cache.folder),
                     format_bytes(cache.size), counted(cache.entries, "file"),
                     format_bytes(cache.bound));
}

}  // namespace arbitro::report
