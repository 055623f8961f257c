#include "web/live/snapshot.hpp"

#include <algorithm>

#include "db/messages.hpp"

namespace arbitro::web {

std::vector<KnownLanguage> Snapshot::languages_for(const SiteProblem& problem) const {
  std::vector<KnownLanguage> taken = languages;
  std::erase_if(taken, [&](const KnownLanguage& language) {
    return std::ranges::count(problem.handout().languages, language.id) == 0;
  });
  return taken;
}

bool Snapshot::has_own_board(const SiteProblem& problem) const {
  return problem.handout().ranks_by_speed &&
         (problems.size() > 1 || scoring != contest::Scoring::fastest);
}

Snapshot load_snapshot(db::Database& database, const contest::Contest& contest,
                       const SiteSetup& setup) {
  Snapshot snapshot;
  static_cast<service::LoadedContest&>(snapshot) = service::load_contest(database, contest);
  snapshot.messages = db::list_messages(database, contest.id);
  snapshot.languages = setup.languages;
  std::erase_if(snapshot.languages, [&](const KnownLanguage& language) {
    return contest.languages.empty() ? !language.is_installed
                                     : std::ranges::count(contest.languages, language.id) == 0;
  });
  return snapshot;
}

}  // namespace arbitro::web
