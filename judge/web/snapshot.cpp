#include "web/snapshot.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "db/accounts.hpp"
#include "db/messages.hpp"
#include "db/revisions.hpp"
#include "db/settings.hpp"

namespace arbitro {
namespace {

constexpr const char* languages_setting = "languages";

/// Holds the time of the freeze that was lifted, so that it does not carry over to another.
constexpr const char* lifted_setting = "lifted_freeze";

void read_settings(Snapshot& snapshot, Database& database, const SiteSetup& setup) {
  const auto chosen = read_setting(database, languages_setting);
  const std::vector<std::string> ids = chosen ? words_of(*chosen) : setup.contest.languages;
  snapshot.has_chosen_languages = chosen.has_value();
  snapshot.languages = setup.languages;
  std::erase_if(snapshot.languages, [&](const KnownLanguage& language) {
    return ids.empty() ? !language.is_installed : std::ranges::count(ids, language.id) == 0;
  });
  const auto& freeze = setup.contest.freeze;
  snapshot.is_freeze_lifted =
      freeze && read_setting(database, lifted_setting) == format_instant(*freeze);
}

}  // namespace

const SiteProblem* Snapshot::problem(const std::string& slug) const {
  const auto found = std::ranges::find(problems, slug, &SiteProblem::slug);
  return found == problems.end() ? nullptr : &*found;
}

std::string Snapshot::name_of(Id user) const {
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

void update(Snapshot& snapshot, Change::Kind kind, Database& database, const SiteSetup& setup) {
  const auto concerns = [&](Change::Kind part) {
    return kind == part || kind == Change::Kind::unknown;
  };
  if (concerns(Change::Kind::problem)) {
    snapshot.problems.clear();
    for (const ContestProblem& entry : setup.contest.problems) {
      Revision revision = current_revision(database, entry.slug).value();
      snapshot.problems.push_back({entry, std::move(revision)});
    }
  }
  if (concerns(Change::Kind::user)) {
    snapshot.users.clear();
    for (const User& user : all_users(database)) snapshot.users[user.id] = user;
  }
  if (concerns(Change::Kind::message)) snapshot.messages = list_messages(database, std::nullopt);
  if (concerns(Change::Kind::settings)) read_settings(snapshot, database, setup);
}

void choose_languages(Database& database, const std::vector<std::string>& ids) {
  write_setting(database, languages_setting,
                ids.empty() ? std::nullopt : std::optional(join(ids, " ")));
}

void set_freeze_lifted(Database& database, const Contest& contest, bool lifted) {
  write_setting(
      database, lifted_setting,
      lifted && contest.freeze ? std::optional(format_instant(*contest.freeze)) : std::nullopt);
}

}  // namespace arbitro
