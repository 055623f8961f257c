// Stores contests: their settings and their lists of problems.
#pragma once

#include <functional>
#include <map>

#include "contest/event.hpp"
#include "contest/member.hpp"
#include "db/database.hpp"

namespace arbitro::db {

/// Returns the version of each contest, by its id. This is much cheaper than reading them.
std::map<contest::Id, std::int64_t> contest_versions(Database& database);

std::vector<contest::Contest> all_contests(Database& database);
std::optional<contest::Contest> find_contest(Database& database, contest::Id id);
std::optional<contest::Contest> find_contest(Database& database, const std::string& slug);

/// The ContestProblem::key() of a problem, and of the problem whose current revision it starts
/// with.
using ProblemCopies = std::map<std::string, std::string>;

struct NewContest {
  contest::Contest contest;  ///< Its id, version and join code are ignored.
  contest::Id actor = contest::command_line;
  std::map<contest::Id, contest::Role> roles;  ///< The first members, by user.
  ProblemCopies copies;
};

struct SlugTaken : UsageError {
  using UsageError::UsageError;
};

/// Adds the contest and returns it as stored. Each problem must have a revision, or be among the
/// copies. Throws SlugTaken.
contest::Contest add_contest(Database& database, const NewContest& wanted);

/// Changes a contest, or throws to leave it as it is. It may be called several times, and must not
/// use the database.
using ContestEdit = std::function<void(contest::Contest&)>;

/// Applies `edit` to the contest as it is stored now, records what changed, and returns the result.
/// Edits of one contest run one at a time.
contest::Contest edit_contest(Database& database, contest::Id id, contest::Id actor,
                              const ContestEdit& edit, const ProblemCopies& copies = {});

namespace sql {
class Connection;
/// Like the function above, within a transaction. `edit` may use `link`.
contest::Contest edit_contest(Connection& link, contest::Id id, contest::Id actor,
                              const ContestEdit& edit, const ProblemCopies& copies = {});
}  // namespace sql

/// Deletes the contest, and frees its slug. Returns false, and deletes nothing, if it has any
/// submissions or is the default contest.
bool delete_contest(Database& database, contest::Id id, contest::Id actor);

/// Returns a random code that is easy to read out.
std::string new_join_code();

}  // namespace arbitro::db
