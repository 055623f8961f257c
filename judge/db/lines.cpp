#include "db/lines.hpp"

namespace arbitro::db::sql {
namespace {

struct Line {
  contest::Id user = 0;
  bool is_rejudge = false;
  std::string language;
};

/// An SQL expression for a `place` (a position in the serving order) that comes after those of all
/// existing lines. A line is one user's waiting jobs in one language.
constexpr std::string_view last_place = "(SELECT COALESCE(MAX(place), 0) + 1 FROM lines)";

/// An SQL clause for inserting a user's line of jobs, which may already exist. An existing line
/// keeps its place in the serving order, and the update also locks its row.
constexpr std::string_view or_keep_place =
    " ON CONFLICT (user_id, is_rejudge, language) DO UPDATE SET head = "
    "CASE WHEN excluded.head < lines.head THEN excluded.head ELSE lines.head END";

/// Returns which of `languages` has the line of waiting jobs to be served next, or nullopt if none
/// has a line. The query reads only the first line of each given language, so lines in other
/// languages do not slow it down.
std::optional<std::string> next_language(Connection& link, const Candidates& candidates,
                                         const std::vector<std::string>& languages) {
  const auto first = [&](const std::string& column) {
    return "(SELECT " + column +
           " FROM lines WHERE is_rejudge = $1 AND language = wanted.language" +
           candidates.condition_on("lines.head") + " ORDER BY place, head LIMIT 1) AS " + column;
  };
  Values values{candidates.is_rejudge};
  values.insert(values.end(), languages.begin(), languages.end());
  std::optional<Row> row =
      link.row("WITH wanted (language) AS (VALUES " + placeholders(2, languages.size(), "($)") +
                   ") SELECT language, " + first("place") + ", " + first("head") +
                   " FROM wanted ORDER BY place NULLS LAST, head LIMIT 1",
               values);
  if (!row || row->at(1).number == 0) return std::nullopt;
  return std::move(row->front().bytes);
}

/// Locks the line of jobs that is to be served next in `language`, and returns that line's user.
/// Returns 0 if another transaction has meanwhile removed the last such line.
contest::Id lock_first_line(Connection& link, const Candidates& candidates,
                            const std::string& language) {
  const std::string first = "SELECT user_id FROM lines WHERE is_rejudge = $1 AND language = $2" +
                            candidates.condition_on("lines.head") +
                            " ORDER BY place, head LIMIT 1 ";
  const Values values{candidates.is_rejudge, language};
  const contest::Id user = link.number(first + "{lock_or_skip}", values);
  // If other workers have locked every user's line of jobs, wait for a lock: a line may hold more
  // jobs than the one being taken.
  return user != 0 ? user : link.number(first + "{lock}", values);
}

/// Returns the first submission in `line` (one user's waiting jobs in one language), and moves all
/// of that user's lines to the back of the serving order. Returns 0 if the line was empty. The
/// caller must hold the line's lock.
contest::Id serve(Connection& link, const Line& line) {
  // BETWEEN and this ORDER BY make PostgreSQL use the jobs_in_line index, the only one in this
  // order. With "language = $3", it may scan all the jobs instead.
  const std::vector<Row> jobs = link.rows(
      "SELECT submission FROM jobs WHERE user_id = $1 AND is_rejudge = $2 AND due = 0 "
      "AND language BETWEEN $3 AND $3 ORDER BY language, submission LIMIT 2",
      {line.user, line.is_rejudge, line.language});
  if (!jobs.empty()) {
    link.run(
        "UPDATE lines SET place = " + std::string(last_place) +
            ", head = CASE WHEN language = $3 THEN $4 ELSE head END "
            "WHERE user_id = $1 AND is_rejudge = $2 AND language IN "
            "(SELECT language FROM lines WHERE user_id = $1 AND is_rejudge = $2 {lock_or_skip})",
        {line.user, line.is_rejudge, line.language, jobs.back()[0].number});
  }
  if (jobs.size() < 2) {
    link.run("DELETE FROM lines WHERE user_id = $1 AND is_rejudge = $2 AND language = $3",
             {line.user, line.is_rejudge, line.language});
  }
  return jobs.empty() ? 0 : jobs.front()[0].number;
}

}  // namespace

void open_line(Connection& link, contest::Id user, const std::string& language,
               contest::Id submission) {
  link.run(
      "INSERT INTO lines (user_id, is_rejudge, language, head, place) VALUES ($1, $2, $3, $4, " +
          std::string(last_place) + ")" + std::string(or_keep_place),
      {user, false, language, submission});
}

void open_rejudge_lines(Connection& link, const std::string& condition, const Values& values) {
  link.run(
      "INSERT INTO lines (user_id, is_rejudge, language, head, place) "
      "SELECT user_id, 1, language, MIN(id), " +
          std::string(last_place) + " FROM submissions WHERE " + condition +
          " GROUP BY user_id, language" + std::string(or_keep_place),
      values);
}

contest::Id serve_next_line(Connection& link, const Candidates& candidates,
                            const std::vector<std::string>& languages) {
  while (true) {
    const std::optional<std::string> language = next_language(link, candidates, languages);
    if (!language) return 0;
    const contest::Id user = lock_first_line(link, candidates, *language);
    const contest::Id submission =
        user == 0 ? 0 : serve(link, {user, candidates.is_rejudge, *language});
    if (submission != 0) return submission;
  }
}

}  // namespace arbitro::db::sql
