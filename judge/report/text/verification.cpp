#include "report/text/verification.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"

namespace arbitro::report {
namespace {

Table solutions_by_subtask(const Verification& verification) {
  std::vector<std::string> headings{"solution"};
  for (const SubtaskResult& subtask : verification.solutions[0].report.subtasks) {
    headings.push_back(subtask.name);
  }
  const std::string alignments = std::string(headings.size(), 'l') + "rrl";
  headings.insert(headings.end(), {"score", "time"});
  Table table(headings, alignments);
  for (const auto& [report, surprises] : verification.solutions) {
    std::vector<Table::Cell> row{{report.submission}};
    for (const SubtaskResult& subtask : report.subtasks) {
      const Verdict verdict = report.compile.ok ? subtask.verdict : Verdict::CE;
      const bool surprising = std::ranges::count(surprises, subtask.name, &Surprise::subtask) > 0;
      row.push_back({to_string(verdict) + (surprising ? "!" : ""), text_style_of(verdict)});
    }
    row.insert(row.end(), {{report.score.rounded()}, {format_duration(slowest_time(report))}});
    if (!surprises.empty()) row.push_back({"<- surprise", TextStyle::bad});
    table.add(std::move(row));
  }
  return table;
}

}  // namespace

std::string to_text(const Verification& verification, const Palette& palette) {
  std::string text =
      verification.solutions.empty() ? "" : solutions_by_subtask(verification).render(palette);
  const auto list = [&](const Diagnostic& diagnostic, std::string_view kind, TextStyle style) {
    text += palette.paint(kind, style) + ": " + palette.paint(to_string(diagnostic)) + "\n";
  };
  for (const Diagnostic& warning : verification.warnings)
    list(warning, "warning", TextStyle::doubtful);
  for (const Diagnostic& fault : verification.faults) list(fault, "fault", TextStyle::bad);
  for (const Verification::Solution& solution : verification.solutions) {
    for (const Surprise& surprise : solution.surprises) {
      list(surprise.diagnostic, "surprise", TextStyle::bad);
    }
  }
  return text + summary_of(verification, palette);
}

std::string summary_of(const Verification& verification, const Palette& palette) {
  const bool passed = verification.passed();
  const auto& limit = verification.derived_time_limit;
  return fmt::format(
      "{}: {} ({}, {}{})\n", palette.paint(verification.problem, TextStyle::strong),
      palette.paint(passed ? "ok" : "FAILED", passed ? TextStyle::good : TextStyle::bad),
      counted(verification.test_count, "test"), counted(verification.solutions.size(), "solution"),
      limit ? ", time limit " + format_duration(*limit) : "");
}

}  // namespace arbitro::report
