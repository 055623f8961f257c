#include "report/html/result.hpp"

#include <algorithm>

#include "base/text/difference.hpp"
#include "report/html/parts.hpp"

namespace arbitro::report {
namespace {

views::Values subtask_row(const SubtaskResult& subtask, const Report& report, bool scored) {
  const auto count = [&](Verdict verdict) {
    return std::ranges::count(subtask.tests, verdict, [&](std::size_t test) {
      return report.tests[test].judgement.verdict;
    });
  };
  const Score maximum = report.unbounded ? 0 : subtask.max_score;
  return {
      {"name", subtask.name},
      {"points", scored ? points_out_of(subtask.score, maximum) : "?"},
      {"verdict", verdict_values(subtask.verdict)},
      {"passed", count(Verdict::AC)},
      {"skipped", count(Verdict::SKIP)},
      {"test_count", subtask.tests.size()},
      {"requirement", subtask.unmet_requirement},
      {"deciding_test", subtask.deciding_test ? report.tests[*subtask.deciding_test].name : ""}};
}

views::Values omitted_row(const SubtaskResult& subtask) {
  return {{"name", subtask.name},
          {"maximum", points(subtask.max_score)},
          {"verdict", verdict_values(Verdict::SKIP)}};
}

views::Values test_values(const TestResult& test) {
  const Judgement& judgement = test.judgement;
  return {{"name", test.name},
          {"verdict", verdict_values(judgement.verdict)},
          {"has_run", judgement.verdict != Verdict::SKIP},
          {"points", points(judgement.points.value_or(judgement.score))},
          {"time", views::decimal(format_duration(test.measured.cpu))},
          {"memory", views::decimal(format_bytes(test.measured.memory))},
          {"message", judgement.message},
          {"runs", test.measured.runs > 1 ? test.measured.runs : views::Value()},
          {"errors", test.errors}};
}

/// Returns the values for parts/excerpt. `marked` is null, or points to a view into `text`.
views::Value marked_excerpt(const std::string& text, const std::string_view* marked) {
  if (marked == nullptr) {
    return text.empty() ? views::Value() : views::Values{{"before", text}};
  }
  const std::size_t at = marked->data() - text.data();
  return views::Values{{"before", text.substr(0, at)},
                       {"marked", std::string(*marked)},
                       {"has_gap", marked->empty()},
                       {"after", text.substr(at + marked->size())}};
}

views::Values preview_card(const TestPreview& preview, const TestResult& result) {
  const Verdict verdict = result.judgement.verdict;
  const bool compared = (verdict == Verdict::WA || verdict == Verdict::PA) &&
                        !preview.answer.empty() && !preview.by_checker;
  const auto difference =
      compared ? first_difference(preview.output, preview.answer) : std::nullopt;
  return views::joined(
      test_values(result),
      {{"has_input", !preview.is_dialogue || !preview.input.empty()},
       {"is_dialogue", preview.is_dialogue},
       {"input", marked_excerpt(preview.input, nullptr)},
       {"output", marked_excerpt(preview.output, difference ? &difference->left : nullptr)},
       {"answer", marked_excerpt(preview.answer, difference ? &difference->right : nullptr)},
       {"has_difference", difference.has_value()},
       {"picture", picture_of(preview.picture, views::phrase("A picture of test {{name}}",
                                                             {{"name", preview.test}}))}});
}

}  // namespace

views::Values result_values(const Report& report, bool scored) {
  const bool timed = std::ranges::any_of(
      report.tests, [](const TestResult& test) { return test.measured.runs > 0; });
  const bool graded = scored && std::ranges::any_of(report.tests, [](const TestResult& test) {
                        return test.judgement.verdict == Verdict::PA || test.judgement.points;
                      });
  const auto row = [&](const SubtaskResult& one) { return subtask_row(one, report, scored); };
  return {{"notes", views::list_of(report.notes)},
          {"is_compiled", report.compile.ok},
          {"is_program", !report.language.empty()},
          {"compiler_log", report.compile.log},
          {"subtasks", views::list_of(report.subtasks, row)},
          {"omitted_subtasks", views::list_of(report.omitted_subtasks, omitted_row)},
          {"tests", views::list_of(report.tests, test_values)},
          {"has_test_points", graded},
          {"has_test_times", timed}};
}

views::List preview_cards(const Report& report, const std::vector<TestPreview>& previews) {
  views::List cards;
  for (const TestPreview& preview : previews) {
    const auto test = std::ranges::find(report.tests, preview.test, &TestResult::name);
    if (test != report.tests.end()) cards.emplace_back(preview_card(preview, *test));
  }
  return cards;
}

}  // namespace arbitro::report
