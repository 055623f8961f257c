#include "report/html/report.hpp"

#include "report/html/parts.hpp"
#include "report/html/result.hpp"

namespace arbitro::report {
namespace {

views::Value ranking_of(const Report& report) {
  if (!report.ranking) return {};
  return views::Values{{"time", views::decimal(format_duration(report.ranking->wall))},
                       {"subtask", report.ranking->subtask}};
}

}  // namespace

std::string to_html(const GradedSubmission& graded, const views::PageLanguage& language) {
  const Report& report = graded.report;
  const bool scored = report.verdict != Verdict::JE;
  const Score maximum = report.unbounded ? 0 : report.max_score;
  const views::Values values{
      {"title", title_or(graded.title, report.problem)},
      {"submission", report.submission},
      {"language", report.language},
      {"time_limit", views::decimal(format_duration(report.time_limit))},
      {"ranking", ranking_of(report)},
      {"score", scored ? large_score(report.score, maximum) : views::Value()},
      {"verdict", verdict_values(report.verdict)},
      {"fault", judge_error_reason(report)},
      {"previews", preview_cards(report, graded.previews)},
      {"problem", report.problem},
      {"revision", report.revision.substr(0, 12)},
      {"isolation", report.sandbox.isolation},
      {"accounting", report.sandbox.accounting}};
  return render_report("grade", views::joined(values, result_values(report, scored)), language);
}

}  // namespace arbitro::report
