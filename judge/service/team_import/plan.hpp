// Imports a list of teams in three steps: plan_team_import(), db::save_accounts() with the plan's
// accounts(), and save_planned_teams(). The caller must first put the new passwords where somebody
// can read them. Each step is all or nothing, and planning again after a failure finds the accounts
// that were made, so repeating an import completes it.
#pragma once

#include "contest/team_lists/team_list.hpp"
#include "db/accounts.hpp"

namespace arbitro::service {

struct ImportRights {
  /// Only an admin makes accounts. Nobody else's list is compared with stored passwords either,
  /// since that would let them try passwords without the limits on logging in.
  bool is_admin = false;
  /// An existing account gets the password that the list gives it. This needs `is_admin`.
  bool replaces_passwords = false;
};

struct PlannedLogin {
  /// Its user has both names. It has a password only if that will be the account's.
  contest::LoginEntry entry;
  contest::Id account = 0;  ///< 0 if the account is new.
  bool joins = true;        ///< False if the account already has its team or role.
  bool replaces_password = false;
};

struct PlannedTeam {
  contest::TeamEntry entry;  ///< Its id is empty if the database is to choose one.
  contest::Team details;     ///< As they will be.
  contest::Id stored = 0;    ///< The team's User::id, or 0 if it is new.
  bool is_changed = false;   ///< The team is stored with another name or other details.
  std::vector<PlannedLogin> logins;
};

struct ImportCounts {
  std::size_t added_teams = 0;
  std::size_t changed_teams = 0;
  std::size_t added_accounts = 0;
  std::size_t enrolled = 0;  ///< The accounts, new or not, that join a team or the staff.
  std::size_t replaced_passwords = 0;
};

struct TeamImport {
  contest::Affiliations affiliations;  ///< All of the contest's, as they will be.
  std::vector<PlannedTeam> teams;
  std::vector<PlannedLogin> staff;
  std::vector<Diagnostic> warnings;

  std::vector<const PlannedLogin*> logins() const;
  ImportCounts counts() const;
  db::AccountBatch accounts(contest::Id actor) const;
  /// Returns the logins whose passwords accounts() sets.
  std::vector<contest::NewUser> new_logins() const;
};

/// Changes nothing. Throws a PackageError that lists every row that cannot be imported.
TeamImport plan_team_import(db::Database& database, const contest::Contest& contest,
                            contest::TeamList list, const ImportRights& rights);

/// Stores the teams and enrols the logins, whose accounts must exist by now. Returns the users and
/// teams that may have changed.
std::vector<contest::Id> save_planned_teams(db::Database& database, const contest::Contest& contest,
                                            const TeamImport& plan, contest::Id actor);

}  // namespace arbitro::service
