#include <algorithm>
#include <ranges>

#include "db/contests.hpp"
#include "web/addresses.hpp"
#include "web/admin/new_problem.hpp"
#include "web/handlers.hpp"
#include "web/pages/forms.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/page_parts.hpp"
#include "web/pages/problem_search.hpp"
#include "web/responses.hpp"

namespace arbitro::web {
namespace {

struct LibraryEntry {
  const contest::Contest* contest = nullptr;
  const contest::ContestProblem* problem = nullptr;
};

/// Returns the problems of the other contests that the sender owns, newest contest first. A copy
/// brings the hidden tests with it, so being able to read a problem is not enough.
std::vector<LibraryEntry> library_of(Visit& visit) {
  std::vector<LibraryEntry> entries;
  const std::vector<VisibleContest> contests = visible_contests(visit);
  for (const VisibleContest& visible : contests | std::views::reverse) {
    if (visible.role < contest::Role::owner || visible.contest->id == visit.contest().id) continue;
    for (const contest::ContestProblem& problem : visible.contest->problems)
      entries.push_back({visible.contest, &problem});
  }
  return entries;
}

std::string title_of(const Visit& visit, const LibraryEntry& entry) {
  const auto snapshot = visit.site.cache.snapshot(entry.contest->id);
  const SiteProblem* problem = snapshot ? snapshot->problem(entry.problem->slug) : nullptr;
  return problem != nullptr ? problem->title() : entry.problem->slug;
}

http::Response library_form(Visit& visit, const std::optional<Denial>& refusal) {
  std::vector<LibraryEntry> entries = library_of(visit);
  const std::string sought = searchable(visit.query.value("q"));
  std::erase_if(entries, [&](const LibraryEntry& entry) {
    return !sought.empty() &&
           !contains(searchable(join({entry.problem->slug, title_of(visit, entry),
                                      entry.contest->title, join(entry.problem->tags, " ")},
                                     " ")),
                     sought);
  });
  const Pager pager(visit, address_in(visit, address::library), entries.size());
  const auto row = [&](const LibraryEntry& entry) {
    return views::Values{{"key", entry.problem->key()},
                         {"slug", entry.problem->slug},
                         {"title", title_of(visit, entry)},
                         {"source", entry.contest->title}};
  };
  return admin_page_response(visit, "library", address::admin_problems,
                             {{"entries", views::list_of(pager.shown(entries), row)},
                              {"pages", pager.pages},
                              {"sought", visit.query.value("q")},
                              {"refusal", reason_for(refusal)}});
}

http::Response try_copy(Visit& visit) {
  const std::vector<LibraryEntry> entries = library_of(visit);
  const auto source =
      std::ranges::find(entries, visit.form.value("problem"),
                        [](const LibraryEntry& entry) { return entry.problem->key(); });
  if (source == entries.end()) throw bad_request("Choose a problem of a contest that you own.");
  contest::ContestProblem copy{.slug = slug_typed(visit.form.value("slug")),
                               .tags = source->problem->tags,
                               .findings = source->problem->findings,
                               .contest = visit.contest().slug};
  require_room_for(visit, copy.slug);
  const auto edit = [&](contest::Contest& contest) {
    if (contest.find(copy.slug) != nullptr) return;  // The form was sent twice at once.
    copy.label = contest::free_label(contest.problems);
    copy.is_hidden = contest::phase_at(contest, now()) != contest::Phase::before ||
                     (copy.findings && !copy.findings->faults.empty());
    contest.problems.push_back(copy);
  };
  db::edit_contest(visit.database(), visit.contest().id, visit.user_id(), edit,
                   {{copy.key(), source->problem->key()}});
  visit.site.cache.refresh_contest(visit.contest().id);
  return redirect_to(address_in(visit, address::admin_problems));
}

}  // namespace

http::Response library_page(Visit& visit) { return library_form(visit, std::nullopt); }

http::Response add_from_library(Visit& visit) {
  return or_form_again(visit, try_copy, library_form);
}

}  // namespace arbitro::web
