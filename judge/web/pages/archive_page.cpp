#include "db/submissions.hpp"
#include "web/addresses.hpp"
#include "web/handlers.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/page_parts.hpp"
#include "web/pages/problem_search.hpp"
#include "web/responses.hpp"

namespace arbitro::web {
namespace {

/// Returns whether the contest's problems belong in the sender's archive.
bool is_archived(const VisibleContest& visible, Instant time) {
  const contest::Contest& contest = *visible.contest;
  const bool is_past = contest.practice && contest::has_finished(contest, visible.member, time);
  return (contest.kind == contest::Kind::archive || is_past) &&
         may_read_problems(contest, visible.role, visible.member, time);
}

struct ArchivedProblem {
  std::shared_ptr<const Snapshot> snapshot;
  const SiteProblem* problem = nullptr;
};

}  // namespace

http::Response archive_page(Visit& visit) {
  std::map<std::string, bool> tried;
  if (visit.user) tried = db::problems_tried_by(visit.database(), visit.user->id);
  const auto is_solved = [&](const SiteProblem& problem) {
    const auto found = tried.find(problem.key());
    return found != tried.end() && found->second;
  };
  ProblemSearch search(visit, address::archive);
  std::vector<ArchivedProblem> found;
  for (const VisibleContest& visible : visible_contests(visit)) {
    if (!is_archived(visible, visit.request.received)) continue;
    const auto snapshot = visit.site.cache.snapshot(visible.contest->id);
    if (!snapshot) continue;
    for (const SiteProblem& problem : snapshot->problems) {
      if (search.admits(problem, is_solved(problem), snapshot->contest.title))
        found.push_back({snapshot, &problem});
    }
  }
  const Pager pager(visit, address::archive, found.size());
  const auto row = [&](const ArchivedProblem& one) {
    return views::Values{
        {"address", address_of(*one.problem)},
        {"label", one.problem->title()},
        {"source", views::Values{{"address", contest_address(visit, one.snapshot->contest)},
                                 {"label", one.snapshot->contest.title}}},
        {"tags", search.tags_of(*one.problem)},
        {"is_tried", tried.contains(one.problem->key())},
        {"is_solved", is_solved(*one.problem)}};
  };
  return page_response(visit, {"archive",
                               address::archive,
                               {{"search", search.form()},
                                {"problems", views::list_of(pager.shown(found), row)},
                                {"count", found.size()},
                                {"pages", pager.pages}}});
}

}  // namespace arbitro::web
