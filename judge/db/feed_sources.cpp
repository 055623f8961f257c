#include "db/feed_sources.hpp"

#include <algorithm>

#include "contest/event.hpp"
#include "db/codec.hpp"
#include "db/sql.hpp"

namespace arbitro::db {

std::vector<std::int64_t> contest_stamp(Database& database, contest::Id contest) {
  const std::vector<sql::Row> rows = sql::read_rows(
      database,
      "SELECT COUNT(*), CAST(SUM(result) AS bigint), CAST(SUM(user_id) AS bigint), "
      "(SELECT version FROM contests WHERE id = $1), "
      "(SELECT COUNT(*) FROM events WHERE contest IN (0, $1)), "
      "(SELECT COUNT(*) FROM messages WHERE contest = $1) FROM submissions WHERE contest = $1",
      {contest});
  std::vector<std::int64_t> stamp(rows.at(0).size());
  std::ranges::transform(rows[0], stamp.begin(), &sql::Cell::number);
  return stamp;
}

std::vector<MarkedSubmission> marked_submissions(Database& database, contest::Id contest) {
  std::vector<MarkedSubmission> marked;
  for (const sql::Row& row : sql::read_rows(
           database,
           "SELECT s.id, s.user_id, s.problem, s.language, s.filename, s.submitted, r.id, r.graded "
           "FROM submissions AS s LEFT JOIN results AS r ON r.submission = s.id "
           "AND r.id <= s.result WHERE s.contest = $1 AND s.mode = 0 ORDER BY s.id, r.id",
           {contest})) {
    if (marked.empty() || marked.back().submission.id != row[0].number) {
      marked.emplace_back().submission = {row[0].number, row[1].number, row[2].bytes,
                                          row[3].bytes,  row[4].bytes,  row[5].instant()};
    }
    if (row[6].flag()) marked.back().results.push_back({row[6].number, row[7].instant()});
  }
  return marked;
}

std::optional<Report> report_of(Database& database, contest::Id result) {
  const auto row =
      sql::read_row(database, "SELECT report FROM reports WHERE result = $1", {result});
  return row ? std::optional(sql::decode<Report>(row->front().bytes)) : std::nullopt;
}

std::optional<Instant> last_thaw(Database& database, contest::Id contest) {
  const auto is_thaw = [](const std::string& detail) {
    return detail.starts_with("freeze_lifted");
  };
  for (const sql::Row& row :
       sql::read_rows(database,
                      "SELECT happened, details FROM events WHERE contest = $1 AND action = $2 "
                      "ORDER BY id DESC",
                      {contest, std::string_view(contest::action::contest_changed)})) {
    if (std::ranges::any_of(sql::decode<sql::Texts>(row[1].bytes), is_thaw))
      return row[0].instant();
  }
  return std::nullopt;
}

}  // namespace arbitro::db
