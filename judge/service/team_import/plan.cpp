#include "service/team_import/plan.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/folding.hpp"
#include "service/participation.hpp"
#include "service/team_import/matching.hpp"

namespace arbitro::service {
namespace {

contest::Id account_of(db::Database& database, const PlannedLogin& login) {
  if (login.account != 0) return login.account;
  const std::string& name = login.entry.user.name;
  if (const auto user = db::find_user(database, name)) return user->id;
  throw UsageError("the account " + quoted_excerpt(name) + " has just gone; import the list again");
}

/// Returns the names of those planned organisations or groups that a stored one has under another
/// id.
template <typename Entry>
std::vector<std::string> repeated_names(const std::vector<Entry>& stored,
                                        const std::vector<Entry>& planned) {
  std::map<std::string, std::string> ids;
  for (const Entry& entry : stored) ids.emplace(case_folded(entry.name), entry.id);
  std::vector<std::string> names;
  for (const Entry& entry : planned) {
    const auto found = ids.find(case_folded(entry.name));
    if (found != ids.end() && found->second != entry.id)
      names.push_back(fmt::format("{} (ids {} and {})", entry.name, found->second, entry.id));
  }
  return names;
}

}  // namespace

std::vector<const PlannedLogin*> TeamImport::logins() const {
  std::vector<const PlannedLogin*> all;
  const auto add = [&](const std::vector<PlannedLogin>& some) {
    for (const PlannedLogin& login : some) all.push_back(&login);
  };
  for (const PlannedTeam& team : teams) add(team.logins);
  add(staff);
  return all;
}

ImportCounts TeamImport::counts() const {
  ImportCounts counts;
  for (const PlannedTeam& team : teams) {
    if (team.stored == 0) ++counts.added_teams;
    if (team.is_changed) ++counts.changed_teams;
  }
  for (const PlannedLogin* login : logins()) {
    if (login->account == 0) ++counts.added_accounts;
    if (login->joins) ++counts.enrolled;
    if (login->replaces_password) ++counts.replaced_passwords;
  }
  return counts;
}

db::AccountBatch TeamImport::accounts(contest::Id actor) const {
  db::AccountBatch batch{.actor = actor};
  for (const PlannedLogin* login : logins()) {
    if (login->account == 0) batch.added.push_back(login->entry.user);
    if (login->replaces_password) batch.passwords[login->account] = login->entry.user.password;
  }
  return batch;
}

std::vector<contest::NewUser> TeamImport::new_logins() const {
  std::vector<contest::NewUser> users;
  for (const PlannedLogin* login : logins()) {
    if (login->account == 0 || login->replaces_password) users.push_back(login->entry.user);
  }
  return users;
}

TeamImport plan_team_import(db::Database& database, const contest::Contest& contest,
                            contest::TeamList list, const ImportRights& rights) {
  const std::vector<db::ListedTeam> stored = db::list_teams(database, contest.id);
  TeamImport plan;
  plan.affiliations = contest.affiliations;
  plan.warnings = std::move(list.warnings);
  plan.teams.reserve(list.teams.size());
  for (contest::TeamEntry& team : list.teams) {
    std::vector<PlannedLogin> logins;
    logins.reserve(team.logins.size());
    for (contest::LoginEntry& login : std::exchange(team.logins, {}))
      logins.emplace_back().entry = std::move(login);
    plan.teams.emplace_back().entry = std::move(team);
    plan.teams.back().logins = std::move(logins);
  }
  plan.staff.reserve(list.staff.size());
  for (contest::LoginEntry& login : list.staff) plan.staff.emplace_back().entry = std::move(login);

  contest::Mistakes mistakes;
  match_affiliations(list.affiliations, plan);
  match_teams(stored, plan, mistakes);
  match_logins(database, contest, stored, rights, plan, mistakes);
  warn_about(plan, "two organisations will have the same name",
             repeated_names(contest.affiliations.organizations, plan.affiliations.organizations),
             "give them one id");
  warn_about(plan, "two groups will have the same name",
             repeated_names(contest.affiliations.groups, plan.affiliations.groups),
             "give them one id");
  mistakes.throw_if_any();
  return plan;
}

std::vector<contest::Id> save_planned_teams(db::Database& database, const contest::Contest& contest,
                                            const TeamImport& plan, contest::Id actor) {
  std::vector<contest::Id> touched;
  std::vector<db::TeamDraft> drafts;
  drafts.reserve(plan.teams.size());
  for (const PlannedTeam& team : plan.teams) {
    db::TeamDraft draft{.id = team.entry.id, .name = team.entry.name};
    draft.edit = [&team](contest::Team& details, contest::Affiliations& /*affiliations*/) {
      apply_details(team.entry, details);
    };
    for (const PlannedLogin& login : team.logins) {
      if (login.joins) draft.members.push_back(account_of(database, login));
    }
    if (team.stored != 0 && !team.is_changed && draft.members.empty()) continue;
    touched.insert(touched.end(), draft.members.begin(), draft.members.end());
    drafts.push_back(std::move(draft));
  }
  // The teams that have ids go first, so that none of those ids is chosen for another team.
  std::ranges::stable_partition(drafts, [](const db::TeamDraft& one) { return !one.id.empty(); });
  for (const contest::User& team :
       db::save_teams(database, contest.id, plan.affiliations, drafts, actor).teams)
    touched.push_back(team.id);

  std::map<contest::Role, std::vector<contest::Id>> staff;
  for (const PlannedLogin& login : plan.staff) {
    if (login.joins) staff[login.entry.role].push_back(account_of(database, login));
  }
  for (const auto& [role, users] : staff) {
    db::edit_members(database, contest, users, actor, enrolling(role));
    touched.insert(touched.end(), users.begin(), users.end());
  }
  return touched;
}

}  // namespace arbitro::service
