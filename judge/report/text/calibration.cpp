#include <array>
#include <cmath>

#include <fmt/core.h>

#include "report/test_strength.hpp"

namespace arbitro::report {
namespace {

std::string time_of(const Timing& timing) {
  return (timing.is_lower_bound ? "more than " : "") + format_duration(timing.cpu);
}

std::string run_of(const Timing& timing) {
  return fmt::format("{} takes {} on test {}", timing.solution, time_of(timing), timing.test);
}

/// Formats a margin as a factor such as "2.5x". Rounds down, so it never looks safer than it is.
std::string format_factor(double margin) {
  if (margin >= 10) return fmt::format("{:.0f}x", std::floor(margin));
  if (margin >= 1) return fmt::format("{:.1f}x", std::floor(margin * 10) / 10);
  return fmt::format("{:.2f}x", std::floor(margin * 100) / 100);
}

std::string margins_text(const Margins& margins, const Calibration& calibration) {
  std::string right =
      fmt::format("{}{} the slowest right run", calibration.right[0].is_lower_bound ? "under " : "",
                  format_factor(margins.over_right));
  if (!margins.under_slow) return right;
  return fmt::format("{}; the fastest too-slow one takes {}{} the limit", right,
                     calibration.slow[0].is_lower_bound ? "over " : "",
                     format_factor(*margins.under_slow));
}

}  // namespace

std::string summary_of(const Calibration& calibration, const Palette& palette) {
  const std::string start = palette.paint(calibration.problem, TextStyle::strong) + ": ";
  const Timing& right = calibration.right[0];
  if (const auto& proposed = calibration.proposed) {
    const bool narrow = proposed->over_right < safe_margin ||
                        proposed->under_slow.value_or(safe_margin) < safe_margin;
    return start + "a time limit of " +
           palette.paint(format_duration(proposed->limit),
                         narrow ? TextStyle::doubtful : TextStyle::good) +
           (narrow ? " fits, but narrowly: harder tests would widen the gap\n" : " fits\n");
  }
  if (right.is_lower_bound) {
    return start + palette.paint("no time limit was found", TextStyle::bad) +
           palette.paint(": " + run_of(right) + ", where it was stopped, but must be in time") +
           "\n";
  }
  return start + palette.paint("no time limit separates the solutions", TextStyle::bad) +
         palette.paint(fmt::format(": {} and must be in time, but {}, its slowest, and must not be",
                                   run_of(right), run_of(calibration.slow.at(0)))) +
         "\n";
}

std::string to_text(const Calibration& calibration, const Palette& palette) {
  Table runs({"solution", "must be", "slowest test", "time", ""}, "lllrl");
  const auto add = [&](const Timing& timing, const std::string& demand) {
    runs.add({{timing.solution},
              {demand + (timing.where.empty() ? "" : " in " + timing.where)},
              {timing.test},
              {time_of(timing)},
              {timing.multiplier == 1 ? "" : fmt::format("divided by {}", timing.multiplier),
               TextStyle::faint}});
  };
  for (const Timing& timing : calibration.right) add(timing, "in time");
  for (const Timing& timing : calibration.slow) add(timing, "too slow");

  constexpr std::array fits{"safe", "narrow", "too tight", "too loose"};
  Table limits({}, "lrl");
  limits.add({{"present"},
              {format_duration(calibration.present.limit)},
              {fmt::format("{}: {}", fits.at(static_cast<std::size_t>(calibration.present_fit)),
                           margins_text(calibration.present, calibration))}});
  if (const auto& proposed = calibration.proposed) {
    limits.add(
        {{"proposed"}, {format_duration(proposed->limit)}, {margins_text(*proposed, calibration)}});
  }
  return runs.render(palette) + "\n" + limits.render(palette) +
         (calibration.slow.empty() ? "no solution is listed as too slow\n" : "") + "\n" +
         summary_of(calibration, palette);
}

}  // namespace arbitro::report
