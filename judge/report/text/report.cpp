#include "report/text/report.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"

namespace arbitro::report {
namespace {

Table::Cell cell_of(Verdict verdict) { return {to_string(verdict), text_style_of(verdict)}; }

std::string painted(Verdict verdict, const Palette& palette) {
  return palette.paint(to_string(verdict), text_style_of(verdict));
}

std::string out_of(const Report& report, const Score& score, const Score& maximum) {
  return score.rounded() + (report.unbounded ? "" : "/" + maximum.rounded());
}

std::string as_lines(std::string_view text, const Palette& palette) {
  return text.empty() ? "" : palette.paint(text) + (text.ends_with('\n') ? "" : "\n");
}

std::string subtask_table(const Report& report, const Palette& palette) {
  const bool timed = std::ranges::any_of(
      report.tests, [](const TestResult& test) { return test.measured.runs > 0; });
  std::vector<std::string> headings{"subtask", "verdict", "score", "passed"};
  if (timed) headings.insert(headings.end(), {"time", "memory"});
  Table table(headings, "llrrrr");
  for (const SubtaskResult& subtask : report.subtasks) {
    Measurement maximum;
    std::size_t passed = 0;
    for (const std::size_t index : subtask.tests) {
      const TestResult& test = report.tests[index];
      passed += test.judgement.verdict == Verdict::AC ? 1 : 0;
      maximum.cpu = std::max(maximum.cpu, test.measured.cpu);
      maximum.memory = std::max(maximum.memory, test.measured.memory);
    }
    std::vector<Table::Cell> row{{subtask.name},
                                 cell_of(subtask.verdict),
                                 {out_of(report, subtask.score, subtask.max_score)}};
    if (subtask.verdict != Verdict::SKIP && !subtask.tests.empty()) {
      row.push_back({fmt::format("{}/{}", passed, subtask.tests.size())});
      if (timed)
        row.insert(row.end(), {{format_duration(maximum.cpu)}, {format_bytes(maximum.memory)}});
    }
    table.add(std::move(row));
  }
  Score whole_maximum = report.max_score;
  for (const SubtaskResult& subtask : report.omitted_subtasks) {
    table.add(
        {{subtask.name}, {"not run", TextStyle::faint}, {"-/" + subtask.max_score.rounded()}});
    whole_maximum = whole_maximum + subtask.max_score;
  }
  const bool is_whole = report.omitted_subtasks.empty();
  table.add({{is_whole ? "total" : "those run", TextStyle::strong},
             cell_of(report.verdict),
             {out_of(report, report.score, report.max_score), TextStyle::strong}});
  if (!is_whole && !report.unbounded)
    table.add({{"total"}, {"unknown"}, {"?/" + whole_maximum.rounded()}});
  return table.render(palette);
}

std::string test_table(const Report& report, const Palette& palette) {
  Table table({"test", "verdict", "score", "time", "memory", ""}, "llrrrl");
  for (const auto& [name, judgement, measured, errors, is_public, has_full_feedback] :
       report.tests) {
    const bool ran = measured.runs > 0;
    table.add({{name},
               cell_of(judgement.verdict),
               {judgement.verdict == Verdict::SKIP
                    ? ""
                    : judgement.points.value_or(judgement.score).rounded()},
               {ran ? format_duration(measured.cpu) : ""},
               {ran ? format_bytes(measured.memory) : ""},
               {judgement.message.substr(0, judgement.message.find('\n'))}});
  }
  return table.render(palette);
}

std::string explanations(const Report& report, const Palette& palette) {
  std::string text;
  std::vector<std::pair<std::size_t, std::vector<std::string>>> decided;
  for (const SubtaskResult& subtask : report.subtasks) {
    if (!subtask.deciding_test) continue;
    auto known =
        std::ranges::find(decided, *subtask.deciding_test, [](auto& x) { return x.first; });
    if (known == decided.end()) known = decided.insert(known, {*subtask.deciding_test, {}});
    known->second.push_back(subtask.name);
  }
  for (const auto& [index, subtasks] : decided) {
    const TestResult& test = report.tests[index];
    text += fmt::format("{}: test {}: {}", palette.paint(join(subtasks, ", "), TextStyle::strong),
                        palette.paint(test.name), to_text(test.judgement, palette));
    for (const std::string& line : split(test.errors, '\n'))
      text += palette.paint("  " + line, TextStyle::faint) + "\n";
  }
  for (const SubtaskResult& subtask : report.subtasks) {
    if (subtask.unmet_requirement.empty()) continue;
    text += fmt::format("{}: needs {} to be fully solved\n",
                        palette.paint(subtask.name, TextStyle::strong),
                        palette.paint(subtask.unmet_requirement));
  }
  for (const TestResult& test : report.tests) {
    if (test.measured.runs < 2) continue;
    text += fmt::format("test {} was just over the time limit, so the best of {} runs counts\n",
                        palette.paint(test.name), test.measured.runs);
  }
  if (!report.fault.empty()) text += to_text(Judgement{Verdict::JE, 0, report.fault}, palette);
  if (report.ranking) {
    text += fmt::format("ranking time: {} on {}\n", format_duration(report.ranking->wall),
                        palette.paint(report.ranking->subtask));
  }
  return text;
}

std::string note_lines(const Report& report, const Palette& palette) {
  std::string text;
  for (const std::string& note : report.notes)
    text += fmt::format("{} {}\n", palette.paint("note:", TextStyle::strong), palette.paint(note));
  return text;
}

}  // namespace

std::string summary_of(const Report& report, const Palette& palette) {
  return fmt::format("{} {}\n", painted(report.verdict, palette),
                     out_of(report, report.score, report.max_score));
}

std::string to_text(const Report& report, const Palette& palette, bool every_test) {
  const std::string setting =
      fmt::format("({}{}sandbox: {}, {})", report.language, report.language.empty() ? "" : "; ",
                  report.sandbox.isolation, report.sandbox.accounting);
  std::string text =
      fmt::format("{}: {} {}\n\n", palette.paint(report.problem, TextStyle::strong),
                  palette.paint(report.submission), palette.paint(setting, TextStyle::faint));
  if (!report.compile.log.empty() && (every_test || !report.compile.ok)) {
    text += as_lines(report.compile.log, palette) + "\n";
  }
  if (!report.compile.ok) return text + note_lines(report, palette) + summary_of(report, palette);
  if (every_test) text += test_table(report, palette) + "\n";
  const std::string notes = explanations(report, palette) + note_lines(report, palette);
  return text + subtask_table(report, palette) + (notes.empty() ? "" : "\n" + notes);
}

std::string to_text(const Judgement& judgement, const Palette& palette) {
  std::string text = painted(judgement.verdict, palette);
  if (judgement.verdict == Verdict::PA) text += " " + judgement.score.rounded(6);
  if (judgement.points) text += ", " + judgement.points->rounded(6) + " points";
  if (!judgement.message.empty()) {
    text += ": " + replace_all(palette.paint(judgement.message), "\n", "\n  ");
  }
  return text + "\n";
}

std::string to_text(const TrialRun& trial, const Palette& palette) {
  if (!trial.compile.ok) {
    return as_lines(trial.compile.log, palette) + painted(Verdict::CE, palette) + "\n";
  }
  std::string text = as_lines(trial.errors, palette);
  if (trial.verdict != Verdict::AC)
    text += to_text(Judgement{trial.verdict, 0, trial.message}, palette);
  return text + fmt::format("time {}, elapsed {}, memory {}\n", format_duration(trial.measured.cpu),
                            format_duration(trial.measured.wall),
                            format_bytes(trial.measured.memory));
}

}  // namespace arbitro::report
