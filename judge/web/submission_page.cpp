#include <algorithm>

#include "base/text/encoding.hpp"
#include "base/text/percent_coding.hpp"
#include "base/text/text.hpp"
#include "db/submissions.hpp"
#include "report/html/result.hpp"
#include "web/addresses.hpp"
#include "web/forms.hpp"
#include "web/handlers.hpp"
#include "web/layout.hpp"
#include "web/responses.hpp"
#include "web/submission_parts.hpp"

namespace arbitro::web {
namespace {

/// The page displays the contents of submitted files up to this total size. A file that does not
/// fit in what remains gets only its download link and its size.
constexpr Bytes most_shown_bytes = 256 * kibibyte;

report::Html preview_cards(const Report& report, const std::vector<TestPreview>& previews) {
  report::Html cards;
  for (const TestPreview& preview : previews) {
    const auto test = std::ranges::find(report.tests, preview.test, &TestResult::name);
    if (test != report.tests.end()) cards += report::preview_card(preview, *test);
  }
  return cards;
}

report::Html account_of(const contest::Result& result) {
  const Report& report = result.report;
  const report::Html log = report::preformatted(report.compile.log);
  if (!report.compile.ok)
    return report::notes_on(report) + report::section(report.language.empty()
                                                          ? "Why it could not be graded"
                                                          : "What the compiler said",
                                                      log);
  const bool scored = report.verdict != Verdict::JE;
  report::Html account;
  if (!scored) {
    account = report::notice(
        report::StatusColour::unknown, "Something went wrong in the judge",
        report::markup("<p>This submission costs nothing, and counts once the organisers have "
                       "graded it again.</p>") +
            report::preformatted(report.fault));
  }
  // An earlier release stored its notes on handed-in outputs as the compiler's log.
  if (report.language.empty() && !log.empty())
    account += report::notice(report::StatusColour::doubtful, "Worth a look", log);
  return account + report::notes_on(report) + report::subtask_table(report, scored) +
         report::section("Public tests", preview_cards(report, result.public_previews)) +
         report::section("Hidden tests, for admins only",
                         preview_cards(report, result.hidden_previews)) +
         report::disclosure("Every test", report::test_table(report, scored), false) +
         report::disclosure("The compiler's warnings",
                            report.language.empty() ? report::Html() : log, false);
}

report::Html history_table(const Visit& visit, contest::Id submission) {
  report::HtmlTable table("Gradings", {"Graded", "Result", "Revision", "Worker", "Note"}, "llrll");
  for (const db::PastResult& past : db::history_of(visit.database(), submission)) {
    table.add({moment(past.time), outcome_of(past.summary), std::to_string(past.revision),
               past.worker,
               (past.rejudge == 0 ? report::Html()
                                  : link(rejudge_address(past.rejudge), "Rejudge") + " ") +
                   (past.counts ? report::badge("Counts", report::StatusColour::plain)
                                : report::Html())});
  }
  return report::section("Gradings", table.render());
}

report::Html file_list(const Visit& visit, const contest::Submission& submission) {
  report::Html list;
  Bytes room = submission.language.empty() ? 0 : most_shown_bytes;
  for (const db::ListedFile& file : db::list_files(visit.database(), submission.id)) {
    list += report::markup(
        R"(<p>{} <small class="faint">{}</small></p>)",
        link(submission_address(submission.id) + "/files/" + percent_encoded(file.name), file.name),
        format_bytes(file.size));
    if (file.size == 0 || file.size > room) continue;
    room -= file.size;
    const std::string text = clean_text(db::read_listed(visit.database(), submission.id, file));
    if (has_nul(text)) continue;
    if (!is_utf8(text))
      list += faint(
          "This file is not UTF-8. It is shown as Windows-1252, which may garble its letters.");
    list += report::preformatted(to_utf8(text));
  }
  return report::section("What was handed in", list);
}

report::Html lateness(const Visit& visit, const contest::Submission& submission) {
  if (contest::counts_at(visit.contest(), submission.time)) return {};
  return faint("It is from outside the contest's times, so it does not count.");
}

}  // namespace

http::Response submission_page(Visit& visit) {
  contest::Submission submission = visit.submission();
  const std::optional<contest::Result> result = visible_result(visit, submission);
  const std::string title = "Submission #" + std::to_string(submission.id);
  report::Html outcome = report::markup(R"(<span data-say>{}</span>)", status_badge(submission));
  if (result && result->report.verdict != Verdict::JE)
    outcome += report::large_score(submission.summary->score, submission.summary->max_score);
  report::Html body =
      heading(title, report::markup(R"(<div class="result">{}</div>)", outcome)) +
      facts({{"Problem", problem_link(visit, submission.problem)},
             {"User", visit.is_admin() ? user_link(visit, submission.user) : report::Html()},
             {"Language", language_name(visit, submission.language)},
             {"Submitted", moment(submission.time)},
             {"Time for the ranking", result && result->report.ranking
                                          ? format_duration(result->report.ranking->wall)
                                          : ""}}) +
      lateness(visit, submission);
  body += result ? account_of(*result) : faint("The result will appear here by itself.");
  if (visit.is_admin() && result) {
    body += history_table(visit, submission.id) +
            action_button(visit, fmt::format("/admin/submissions/{}/rejudge", submission.id),
                          "Rejudge this submission");
  }
  return page_response(visit, {title, "/submissions",
                               live_region("result", "submission:" + std::to_string(submission.id),
                                           body, any_pending({submission})) +
                                   file_list(visit, submission)});
}

http::Response submission_file(Visit& visit) {
  const contest::Id id = visit.submission().id;
  for (const db::ListedFile& file : db::list_files(visit.database(), id)) {
    if (file.name == visit.parameters.at(1))
      return download(file.name, db::read_listed(visit.database(), id, file));
  }
  throw not_found("file");
}

}  // namespace arbitro::web
