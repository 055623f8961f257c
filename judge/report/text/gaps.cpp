#include "report/gaps.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"

namespace arbitro::report {
namespace {

constexpr Bytes longest_shown_gap_input = 120;

std::string gap_text(const Gap& gap, const Palette& palette) {
  const Verdict verdict = gap.judgement.verdict;
  std::string text =
      fmt::format("  passes {}, but gets {} on {} ({})\n", palette.paint(gap.subtask),
                  palette.paint(to_string(verdict), text_style_of(verdict)),
                  palette.paint(gap.command), format_bytes(gap.input.size));
  if (gap.input.size > longest_shown_gap_input) return text;
  for (const std::string& line : split(gap.input.text, '\n'))
    text += "    " + palette.paint(line, TextStyle::faint) + "\n";
  return text;
}

std::string untested_size_text(const UntestedSize& size) {
  if (size.measure == UntestedSize::Measure::bytes) {
    return fmt::format("the tests of {} have at most {}, but {} makes a valid input of {}\n",
                       size.subtask, format_bytes(size.tested), size.command,
                       format_bytes(size.found));
  }
  return fmt::format("the tests of {} start with at most {}, but {} makes a valid input with {}\n",
                     size.subtask, size.tested, size.command, size.found);
}

std::string describe_gap_search(const GapReport& report) {
  std::string text = fmt::format(
      "{} of {} passed the smallest tests of a subtask, and met {} from {} (seed {})\n",
      report.survivors, counted(report.screened, "suspect"), counted(report.tried, "new input"),
      counted(report.commands, "command"), report.seed);
  std::vector<std::string> undone;
  if (report.screened < report.suspects)
    undone.push_back(counted(report.suspects - report.screened, "suspect") + " not run");
  if (report.unconfirmed > 0)
    undone.push_back(counted(report.unconfirmed, "possible gap") + " not confirmed");
  if (!report.ran_out_of_time) return text;
  return text + fmt::format("the time ran out{}; a longer --duration may find more\n",
                            undone.empty() ? "" : ", with " + join(undone, " and "));
}

}  // namespace

std::string summary_of(const GapReport& report, const Palette& palette) {
  const std::string start = palette.paint(report.problem, TextStyle::strong) + ": ";
  if (report.gaps.empty() && !report.untested_sizes.empty()) {
    return start +
           palette.paint("no gaps found, but the tests are too small", TextStyle::doubtful) +
           (report.saved.empty() ? "; --save adds larger ones\n"
                                 : "; saved " + counted(report.saved.size(), "test") + "\n");
  }
  if (report.gaps.empty()) {
    const bool has_searched = report.tried > 0 || !report.ran_out_of_time;
    return start +
           palette.paint("no gaps found", has_searched ? TextStyle::good : TextStyle::doubtful) +
           (has_searched ? "\n" : ", but there was no time to try any input\n");
  }
  return fmt::format(
      "{}{}; {}\n", start, palette.paint(counted(report.gaps.size(), "gap"), TextStyle::bad),
      report.saved.empty() ? counted(report.closing_tests, "new test") + " would leave none"
                           : "saved " + counted(report.saved.size(), "test"));
}

std::string to_text(const GapReport& report, const Palette& palette) {
  std::string text;
  const Gap* previous = nullptr;
  for (const Gap& gap : report.gaps) {
    if (previous == nullptr || previous->solution != gap.solution ||
        previous->change != gap.change) {
      text += palette.paint(gap.solution, TextStyle::strong) +
              palette.paint(gap.change.empty() ? "" : ", " + gap.change) + "\n";
    }
    text += gap_text(gap, palette);
    previous = &gap;
  }
  for (const UntestedSize& size : report.untested_sizes)
    text += palette.paint(untested_size_text(size), TextStyle::doubtful);
  if (!text.empty()) text += "\n";
  for (const GapReport::SavedTest& test : report.saved) {
    text += palette.paint(
        fmt::format("saved {} for {}: {}\n", test.file, join(test.subtasks, ", "), test.command));
  }
  return text + describe_gap_search(report) + summary_of(report, palette);
}

}  // namespace arbitro::report
