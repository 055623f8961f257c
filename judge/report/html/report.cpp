#include "report/html/report.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "report/html/parts.hpp"
#include "report/html/result.hpp"

namespace arbitro::report {
namespace {

std::string setting_of(const Report& report) {
  std::vector<std::string> parts{report.submission};
  if (!report.language.empty()) {
    parts.push_back(report.language);
    parts.push_back("time limit " + format_duration(report.time_limit));
  }
  if (report.ranking) {
    parts.push_back(fmt::format("ranking time {} on {}", format_duration(report.ranking->wall),
                                report.ranking->subtask));
  }
  return join(parts, " · ");
}

Html judge_error_in(const Report& report) {
  return notice(StatusColour::unknown,
                "The problem is at fault. This says nothing about the submission.",
                preformatted(judge_error_reason(report)));
}

Html cards_of(const GradedSubmission& graded) {
  const std::vector<TestResult>& tests = graded.report.tests;
  Html cards;
  for (const TestPreview& preview : graded.previews) {
    const auto result = std::ranges::find(tests, preview.test, &TestResult::name);
    if (result != tests.end()) cards += preview_card(preview, *result);
  }
  return cards;
}

}  // namespace

std::string to_html(const GradedSubmission& graded) {
  const Report& report = graded.report;
  const bool scored = report.verdict != Verdict::JE;
  const std::string title = title_or(graded.title, report.problem);
  const Html score =
      scored ? large_score(report.score, report.unbounded ? 0 : report.max_score) : unknown_score();
  Html body = masthead("Grade", title, setting_of(report), score + badge_in_words(report.verdict));
  if (!scored) body += judge_error_in(report);
  body += notes_on(report);
  if (report.compile.ok) {
    body += section("Subtasks", subtask_table(report, scored));
    body += section("A closer look", cards_of(graded));
    body += section("Tests", test_table(report, scored));
  }
  body += section("What the compiler said", preformatted(report.compile.log));
  if (!report.revision.empty()) {
    body += markup(R"(<p class="colophon">Problem {}, revision {}. Sandbox: {}, {}.</p>)",
                   report.problem, report.revision.substr(0, 12), report.sandbox.isolation,
                   report.sandbox.accounting);
  }
  return render({fmt::format("{}: {}", title, report.submission), body});
}

}  // namespace arbitro::report
