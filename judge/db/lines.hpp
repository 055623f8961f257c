// Makes users take turns in the queue. A user's jobs in one language wait in a line, oldest first;
// rejudges have separate lines. Each line has a number, its place, and the line with the lowest
// place is served next. When a line is served, all of that user's lines move to the back.
//
// A job is in line while its `due` column is 0. Code that adds a job locks the line first, so a
// line is never removed while it holds a job. A line may be empty; it is then removed when its turn
// comes.
#pragma once

#include "db/sql.hpp"

namespace arbitro::db::sql {

/// A group of waiting jobs, from which one is to be taken.
struct Candidates {
  bool is_rejudge = false;
  /// Further SQL conditions, each starting with " AND". They may use the column user_id, and {job}
  /// for the id of the job's submission.
  std::string condition;

  /// Returns `condition` for a table in which `column` holds the submission's id.
  std::string condition_on(std::string_view column) const {
    return spelled(condition, {{"{job}", column}});
  }
};

/// Creates the user's line of waiting jobs in `language`, for a new submission, or locks the line
/// if it already exists.
void open_line(Connection& link, contest::Id user, const std::string& language,
               contest::Id submission);

/// Creates or locks the lines of waiting rejudge jobs, one for each user and language, for all
/// submissions that match the SQL `condition`.
void open_rejudge_lines(Connection& link, const std::string& condition, const Values& values);

/// Serves the next line in any of `languages` whose first job is among the `candidates`, and
/// returns the submission whose turn it is. The caller must take that submission's job out of the
/// line. Returns 0 if those lines hold no jobs.
contest::Id serve_next_line(Connection& link, const Candidates& candidates,
                            const std::vector<std::string>& languages);

}  // namespace arbitro::db::sql
