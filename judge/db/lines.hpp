// How users take turns. A user's jobs in one language stand in a line, oldest first; rejudges have
// lines of their own. Each line has a place, and the lowest is served next. When one is served, all
// of that user's lines go to the back.
//
// A job stands in line while its `due` is 0. Whoever puts one there locks the line first, so a line
// is never removed from under a job. A line may be empty; it is removed when its turn comes.
#pragma once

#include "db/sql.hpp"

namespace arbitro::db::sql {

/// Makes sure that there is a line for a new submission's job.
void open_line(Connection& link, contest::Id user, const std::string& language,
               contest::Id submission);

/// Opens a rejudge line for each submission that meets `condition`.
void open_rejudge_lines(Connection& link, const std::string& condition, const Values& values);

/// Serves the next line in one of the languages, and returns the submission whose turn it is; the
/// caller takes its job out of line. 0 if no job stands in such a line.
contest::Id serve_next_line(Connection& link, bool is_rejudge,
                            const std::vector<std::string>& languages);

}  // namespace arbitro::db::sql
