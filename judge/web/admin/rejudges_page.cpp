#include "db/rejudges.hpp"
#include "report/html/parts.hpp"
#include "web/addresses.hpp"
#include "web/admin/rejudge_values.hpp"
#include "web/handlers.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/page_parts.hpp"
#include "web/pages/submission_parts.hpp"
#include "web/responses.hpp"

namespace arbitro::web {
namespace {

views::List moved_subtasks(const db::RejudgeChange& change) {
  views::List moved;
  for (const contest::Summary::Subtask& after : change.after.subtasks) {
    for (const contest::Summary::Subtask& before : change.before.subtasks) {
      if (before.name != after.name || before.score == after.score) continue;
      moved.emplace_back(views::Values{{"is_first", moved.empty()},
                                       {"name", after.name},
                                       {"before", report::points(before.score)},
                                       {"after", report::points(after.score)}});
    }
  }
  return moved;
}

views::Value moved_time(const db::RejudgeChange& change) {
  if (change.before.ranking_time == change.after.ranking_time) return {};
  const auto time_of = [](const contest::Summary& one) {
    return one.ranking_time ? views::decimal(format_duration(*one.ranking_time)) : "–";
  };
  return views::Values{{"before", time_of(change.before)}, {"after", time_of(change.after)}};
}

views::Values change_row(const Visit& visit, const db::RejudgeChange& change) {
  return {{"number", submission_link(change.submission)},
          {"user", user_link(visit, change.user)},
          {"before", outcome_of(change.before)},
          {"after", outcome_of(change.after)},
          {"is_judge_error", change.after.verdict == Verdict::JE},
          {"earlier_result_counts", change.before.verdict != Verdict::JE},
          {"cause", db::judge_error_of(visit.database(), change)},
          {"ranking_time", moved_time(change)},
          {"subtasks", moved_subtasks(change)}};
}

/// Returns who moved in the overall standings, and then in the problem's own if it has any.
views::List moves_by_board(const Visit& visit, const std::string& slug,
                           const std::vector<db::RejudgeChange>& changes) {
  const SiteProblem* problem = visit.snapshot->problem(slug);
  if (problem == nullptr) return {};
  const auto row = [&](const contest::RankMove& move) {
    return views::Values{
        {"user", user_link(visit, move.user)}, {"before", move.before}, {"after", move.after}};
  };
  views::List boards;
  for (const std::string& board : {std::string(), slug}) {
    const auto ranking = visit.site.cache.scoreboard(visit.snapshot)->ranking(board, true);
    if (!ranking) continue;
    const std::vector<contest::RankMove> moves = db::moves_of(
        visit.database(), visit.contest(), ranking->standings, problem->revision, changes);
    boards.emplace_back(views::Values{{"title", board.empty() ? "" : problem->title()},
                                      {"moves", views::list_of(moves, row)}});
  }
  return boards;
}

http::Response begin_rejudge(const Visit& visit, const std::string& key,
                             std::optional<contest::Id> submission) {
  if (visit.site.packages.states_in(visit.contest().id)[contest::problem_slug_of(key)].is_under_way)
    throw Denial(409, "reloading",
                 "The problem is still being reloaded, so a rejudge would use the old tests.");
  return redirect_to(rejudge_address(
      visit, db::start_rejudge(visit.database(), key, submission, visit.user_id())));
}

}  // namespace

http::Response rejudge_problem(Visit& visit) {
  return begin_rejudge(visit, visit.problem().key(), std::nullopt);
}

http::Response rejudge_submission(Visit& visit) {
  const contest::Submission submission = visible_submission(visit);
  return begin_rejudge(visit, submission.problem, submission.id);
}

http::Response rejudge_page(Visit& visit) {
  const auto rejudge = db::find_rejudge(visit.database(), visit.id());
  if (!rejudge || contest::contest_slug_of(rejudge->problem) != visit.contest().slug)
    throw not_found("rejudge");
  const std::vector<db::RejudgeChange> changes = db::changes_of(visit.database(), rejudge->id);
  const Pager pager(visit, visit.request.path, changes.size());
  const auto row = [&](const db::RejudgeChange& change) { return change_row(visit, change); };
  const bool has_moves = rejudge->finished == rejudge->total && rejudge->changed > 0;
  const views::List boards =
      has_moves ? moves_by_board(visit, contest::problem_slug_of(rejudge->problem), changes)
                : views::List();
  return admin_page_response(visit, "rejudge", address::admin_problems,
                             views::joined(rejudge_values(visit, *rejudge),
                                           {{"is_pending", rejudge->finished != rejudge->total},
                                            {"changes", views::list_of(pager.shown(changes), row)},
                                            {"pages", pager.pages},
                                            {"boards", boards}}));
}

}  // namespace arbitro::web
