#include "db/rejudges.hpp"
#include "db/submissions.hpp"
#include "web/addresses.hpp"
#include "web/forms.hpp"
#include "web/handlers.hpp"
#include "web/layout.hpp"
#include "web/responses.hpp"
#include "web/submission_parts.hpp"

namespace arbitro::web {
namespace {

report::Html reload_notice(const Reloader::State& state) {
  if (state.is_under_way)
    return report::markup(R"(<p><span class="badge plain busy">Reloading</span></p>)");
  if (state.failed)
    return report::notice(report::StatusColour::bad,
                          "The package was not taken; the last revision stays in use",
                          report::preformatted(state.account));
  return state.account.empty() ? report::Html()
                               : report::markup(R"(<p class="notice good">{}</p>)", state.account);
}

report::Html problem_card(const Visit& visit, const SiteProblem& problem) {
  const db::SubmissionCounts counts = db::count_submissions(visit.database(), problem.slug());
  const std::string list = submissions_address(problem);
  const std::string address = "/admin" + address_of(problem);
  report::Html warnings;
  for (const std::string& warning : problem.revision.warnings)
    warnings += report::markup("<li>{}</li>", warning);
  return card(
      link(address_of(problem), problem.full_title()),
      facts({{"Revision", report::markup("{}, loaded {}", problem.revision.number,
                                         moment(problem.revision.loaded))},
             {"Package", report::markup("<code>{}</code>", problem.entry.package)},
             {"Submissions", link(list, std::to_string(counts.all))},
             {"Judge errors",
              counts.judge_errors == 0
                  ? report::Html()
                  : link(list + "&verdict=JE", report::badge(std::to_string(counts.judge_errors),
                                                             report::StatusColour::unknown))},
             {"Graded on older tests", counts.outdated == 0
                                           ? report::Html()
                                           : report::badge(std::to_string(counts.outdated),
                                                           report::StatusColour::doubtful)}}) +
          report::disclosure(
              "Warnings",
              warnings.empty() ? report::Html() : report::markup("<ul>{}</ul>", warnings), false) +
          reload_notice(visit.site.reloader.state_of(problem.slug())) +
          action_button(visit, address + "/reload", "Reload the package") +
          (counts.all == 0
               ? report::Html()
               : action_button(visit, address + "/rejudge", "Rejudge all", "quiet",
                               "Grade every submission to " + problem.title() + " again?")));
}

report::Html scope_of(const Visit& visit, const db::Rejudge& rejudge) {
  return problem_link(visit, rejudge.problem) +
         (rejudge.submission ? ", only " + submission_link(*rejudge.submission) : report::Html());
}

report::Html rejudge_table(const Visit& visit) {
  report::HtmlTable table("Rejudges", {"Started", "Of", "Done", "Changed"}, "llrr");
  for (const db::Rejudge& rejudge : db::list_rejudges(visit.database(), 30)) {
    table.add({link(rejudge_address(rejudge.id), moment(rejudge.time)), scope_of(visit, rejudge),
               report::markup("{} of {}", rejudge.finished, rejudge.total),
               std::to_string(rejudge.changed)});
  }
  return table.render();
}

std::string note_on(const db::RejudgeChange& change) {
  if (change.after.verdict == Verdict::JE) return "The earlier result still counts.";
  std::string note;
  for (const contest::Summary::Subtask& after : change.after.subtasks) {
    for (const contest::Summary::Subtask& before : change.before.subtasks) {
      if (before.name == after.name && before.score != after.score)
        note += fmt::format("{}{}: {} → {}", note.empty() ? "" : ", ", after.name,
                            before.score.rounded(), after.score.rounded());
    }
  }
  return note;
}

http::Response begin_rejudge(const Visit& visit, const std::string& slug,
                             std::optional<contest::Id> submission) {
  if (visit.site.reloader.state_of(slug).is_under_way)
    throw Denial(409, "reloading",
                 "The problem is still being reloaded, so a rejudge would use the old tests.");
  return redirect_to(rejudge_address(db::start_rejudge(visit.database(), slug, submission)));
}

}  // namespace

http::Response admin_problems_page(Visit& visit) {
  report::Html cards;
  bool is_reloading = false;
  for (const SiteProblem& problem : visit.snapshot->problems) {
    is_reloading = is_reloading || visit.site.reloader.state_of(problem.slug()).is_under_way;
    cards += problem_card(visit, problem);
  }
  return admin_page_response(
      visit, "Problems", "/admin/problems",
      live_region("revisions", "problems queue tick",
                  cards + report::section("Rejudges", rejudge_table(visit)), is_reloading));
}

http::Response reload_problem(Visit& visit) {
  visit.site.reloader.request(visit.problem().entry);
  return redirect_to("/admin/problems");
}

http::Response rejudge_problem(Visit& visit) {
  return begin_rejudge(visit, visit.problem().slug(), std::nullopt);
}

http::Response rejudge_submission(Visit& visit) {
  const contest::Submission submission = visit.submission();
  return begin_rejudge(visit, submission.problem, submission.id);
}

http::Response rejudge_page(Visit& visit) {
  const auto rejudge = db::find_rejudge(visit.database(), visit.id());
  if (!rejudge) throw not_found("rejudge");
  const std::vector<db::RejudgeChange> changes = db::changes_of(visit.database(), rejudge->id);
  const Pager pager(visit, visit.request.path, changes.size());
  report::HtmlTable table("Changes", {"Submission", "User", "Before", "After", "Subtasks"},
                          "llllw");
  for (std::size_t index = pager.first; index < pager.end; ++index) {
    const db::RejudgeChange& change = changes[index];
    table.add({submission_link(change.submission), user_link(visit, change.user),
               outcome_of(change.before), outcome_of(change.after), note_on(change)});
  }
  const bool is_done = rejudge->finished == rejudge->total;
  const report::Html progress =
      report::markup(R"(<progress max="{0}" value="{1}"></progress> {1} of {0})", rejudge->total,
                     rejudge->finished);
  const report::Html body =
      facts({{"Of", scope_of(visit, *rejudge)},
             {"Started", moment(rejudge->time)},
             {"Done", progress}}) +
      report::section("What changed",
                      changes.empty() ? faint(is_done ? "No result changed." : "Nothing so far.")
                                      : table.render() + pager.links);
  return admin_page_response(visit, "Rejudge", "/admin/problems",
                             live_region("rejudge", is_done ? "" : "submission", body, !is_done));
}

}  // namespace arbitro::web
