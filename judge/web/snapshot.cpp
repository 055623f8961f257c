#include "web/snapshot.hpp"

#include <algorithm>

#include "db/accounts.hpp"
#include "db/messages.hpp"
#include "db/revisions.hpp"
#include "web/stored_settings.hpp"

namespace arbitro::web {
namespace {

void read_settings(Snapshot& snapshot, db::Database& database, const SiteSetup& setup) {
  const auto chosen = chosen_languages(database);
  const std::vector<std::string> ids = chosen.value_or(setup.contest.languages);
  snapshot.has_chosen_languages = chosen.has_value();
  snapshot.languages = setup.languages;
  std::erase_if(snapshot.languages, [&](const KnownLanguage& language) {
    return ids.empty() ? !language.is_installed : std::ranges::count(ids, language.id) == 0;
  });
  snapshot.is_freeze_lifted = is_freeze_lifted(database, setup.contest);
}

}  // namespace

const SiteProblem* Snapshot::problem(const std::string& slug) const {
  const auto found = std::ranges::find(problems, slug, &SiteProblem::slug);
  return found == problems.end() ? nullptr : &*found;
}

std::string Snapshot::name_of(contest::Id user) const {
  const auto found = users.find(user);
  return found == users.end() ? "user " + std::to_string(user) : found->second.display_name;
}

std::vector<KnownLanguage> Snapshot::languages_for(const SiteProblem& problem) const {
  std::vector<KnownLanguage> taken = languages;
  std::erase_if(taken, [&](const KnownLanguage& language) {
    return std::ranges::count(problem.handout().languages, language.id) == 0;
  });
  return taken;
}

void update(Snapshot& snapshot, db::Change::Kind kind, db::Database& database,
            const SiteSetup& setup) {
  const auto concerns = [&](db::Change::Kind part) {
    return kind == part || kind == db::Change::Kind::unknown;
  };
  if (concerns(db::Change::Kind::problem)) {
    snapshot.problems.clear();
    for (const contest::ContestProblem& entry : setup.contest.problems) {
      contest::Revision revision = db::current_revision(database, entry.slug).value();
      snapshot.problems.push_back({entry, std::move(revision)});
    }
  }
  if (concerns(db::Change::Kind::user)) {
    snapshot.users.clear();
    for (const contest::User& user : db::all_users(database)) snapshot.users[user.id] = user;
  }
  if (concerns(db::Change::Kind::message))
    snapshot.messages = db::list_messages(database, std::nullopt);
  if (concerns(db::Change::Kind::settings)) read_settings(snapshot, database, setup);
}

}  // namespace arbitro::web
