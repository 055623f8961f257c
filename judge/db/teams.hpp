// Stores teams and their members. contest/team.hpp says how a team is represented.
#pragma once

#include <functional>

#include "contest/member.hpp"
#include "db/database.hpp"

namespace arbitro::db {

struct ListedTeam {
  contest::Participant team;  ///< Its `member.team` is present.
  std::vector<contest::User> members;

  /// Returns the user names of the members.
  std::vector<std::string> logins() const;
};

/// Returns the contest's teams, oldest first, including those that an owner has removed.
std::vector<ListedTeam> list_teams(Database& database, contest::Id contest);

/// Returns the team with this id or else this name, ignoring case. Throws UsageError if several
/// have the name.
std::optional<contest::User> find_team(Database& database, contest::Id contest,
                                       const std::string& id_or_name);

/// A team to add or to update.
struct TeamDraft {
  /// If this is empty, the draft is for the team that find_team() gives for `name`, which is not
  /// renamed. If there is none, a team is added with an id such as "team7".
  std::string id;
  std::string name;  ///< If this is empty, a stored team keeps its name.
  /// Changes the team's details, if present. It may be called several times, and must not use the
  /// database. It may add to the contest's affiliations.
  std::function<void(contest::Team&, contest::Affiliations&)> edit;
  /// Users to enrol in the team, beside its present members. They leave any other team.
  std::vector<contest::Id> members;
};

struct SavedTeams {
  std::vector<contest::User> teams;  ///< One for each draft.
  std::size_t added = 0;
  std::size_t changed = 0;  ///< The stored teams whose name or details changed.
  std::size_t joined = 0;   ///< The users who were not yet in their team.
  std::size_t moved_submissions = 0;
};

/// Stores all the drafts, or none. First, each of `affiliations` is added to the contest's, or
/// replaces the one with its id. What a user submitted or asked while in no team goes with
/// them into a team, and out of it again. What they submitted for a team stays with that team.
///
/// Throws UsageError for an invalid id or name, an unknown organisation or group, a member who is
/// on the staff or has an adjusted grade, or more than contest::most_teams.
SavedTeams save_teams(Database& database, contest::Id contest,
                      const contest::Affiliations& affiliations,
                      const std::vector<TeamDraft>& drafts, contest::Id actor);

/// Takes a user out of their team, if they are in one. They are then a contestant on their own.
/// Returns whether they were in one.
bool leave_team(Database& database, contest::Id contest, contest::Id user, contest::Id actor);

/// Deletes a team, whose members become contestants on their own. Throws UsageError if anything
/// was submitted or asked for the team.
void delete_team(Database& database, contest::Id contest, contest::Id team, contest::Id actor);

}  // namespace arbitro::db
