#include "db/submissions.hpp"

#include <fmt/format.h>

#include "db/codec.hpp"
#include "db/intake.hpp"
#include "db/results.hpp"
#include "db/rows.hpp"
#include "db/team_members.hpp"

namespace arbitro::db {
namespace {

using sql::Connection;
using sql::Mode;

constexpr std::size_t visiting_batch = 500;

std::string select_submissions(const std::string& rest) {
  return "SELECT s.id, s.user_id, s.problem, s.language, s.filename, s.submitted, "
         "(SELECT summary FROM results WHERE results.id = s.result), "
         "(SELECT CASE WHEN ticket <> 0 AND due > {now} THEN 2 ELSE 1 END "
         " FROM jobs WHERE submission = s.id), s.contest, s.mode, s.sender "
         "FROM submissions AS s " +
         rest;
}

contest::Submission submission_from(const sql::Row& row) {
  contest::Submission submission{row[0].number, row[1].number, row[2].bytes,
                                 row[3].bytes,  row[4].bytes,  row[5].instant()};
  submission.contest = row[8].number;
  submission.mode = static_cast<contest::Mode>(row[9].number);
  submission.sender = row[10].number;
  if (row[6].bytes.empty()) {
    submission.status = row[7].number == 2 ? contest::Status::running : contest::Status::queued;
  } else {
    submission.status = contest::Status::done;
    submission.is_being_rejudged = row[7].flag();
    submission.summary = sql::decode<contest::Summary>(row[6].bytes);
  }
  return submission;
}

/// Throws TooSoon if the submission would exceed `rate`. Submissions with later timestamps count
/// too, because two nearly simultaneous submissions may be saved in either order.
void require_rate(Connection& link, const contest::NewSubmission& submission, contest::Rate rate) {
  // "+ 0" makes the database use the index by user and time.
  const std::optional<sql::Row> oldest = link.row(
      "SELECT submitted FROM submissions WHERE user_id = $1 AND submitted > $2 AND contest + 0 = "
      "$4 "
      "ORDER BY submitted DESC LIMIT 1 OFFSET $3",
      {submission.user, submission.time - rate.period, rate.count - 1, submission.contest});
  if (oldest) throw TooSoon(oldest->front().instant() + rate.period - submission.time);
}

/// Saves and announces the submission. The caller must have locked the author's row, so that their
/// other submissions wait.
contest::Id accept_submission(Connection& link, const contest::NewSubmission& submission,
                              std::optional<contest::Rate> rate) {
  if (const auto& limit = submission.attempt_limit;
      limit && link.number("SELECT COUNT(*) FROM submissions WHERE user_id = $1 AND problem = $2 "
                           "AND mode = 0 AND submitted + 0 >= $3",
                           {submission.user, submission.problem, limit->since}) >= limit->most)
    throw NoAttemptsLeft();
  if (rate && rate->count > 0) require_rate(link, submission, *rate);
  const contest::Id id = sql::insert_submission(link, submission);
  if (submission.sender == 0) sql::follow_author(link, id);
  link.announce({Change::Kind::submission, id});
  return id;
}

}  // namespace

contest::Id add_submission(Database& database, const contest::NewSubmission& submission,
                           std::optional<contest::Rate> rate) {
  return sql::transact(database, Mode::durable, [&](Connection& link) {
    sql::lock_user(link, submission.user);
    return accept_submission(link, submission, rate);
  });
}

contest::Id add_completed_submission(Database& database, const contest::NewSubmission& submission,
                                     std::optional<contest::Rate> rate,
                                     const CompleteFiles& complete) {
  constexpr std::string_view select_latest =
      "SELECT id, submitted FROM submissions WHERE user_id = $1 AND problem = $2 "
      "ORDER BY id DESC LIMIT 1";
  const sql::Values key{submission.user, submission.problem};
  while (true) {
    const std::optional<sql::Row> latest = sql::read_row(database, select_latest, key);
    contest::NewSubmission completed = submission;
    if (latest) completed.time = std::max(completed.time, latest->at(1).instant());
    complete(completed.files);
    const contest::Id id = sql::transact(database, Mode::durable, [&](Connection& link) {
      sql::lock_user(link, submission.user);
      const bool is_overtaken =
          link.number(select_latest, key) != (latest ? latest->at(0).number : 0);
      return is_overtaken ? 0 : accept_submission(link, completed, rate);
    });
    if (id != 0) return id;
  }
}

std::optional<contest::Submission> find_submission(Database& database, contest::Id submission) {
  const auto row = sql::read_row(database, select_submissions("WHERE s.id = $1"), {submission});
  if (!row) return std::nullopt;
  return submission_from(*row);
}

std::vector<contest::SubmittedFile> files_of(Database& database, contest::Id submission) {
  std::vector<contest::SubmittedFile> files;
  for (sql::Row& row : sql::read_rows(
           database,
           "SELECT name, content FROM submitted_files WHERE submission = $1 ORDER BY number",
           {submission})) {
    files.push_back({std::move(row[0].bytes), std::move(row[1].bytes)});
  }
  return files;
}

std::vector<ListedFile> list_files(Database& database, contest::Id submission) {
  std::vector<ListedFile> files;
  for (sql::Row& row : sql::read_rows(database,
                                      "SELECT number, name, length(content) FROM submitted_files "
                                      "WHERE submission = $1 ORDER BY number",
                                      {submission})) {
    files.push_back({row[0].number, std::move(row[1].bytes), row[2].number});
  }
  return files;
}

std::string read_listed(Database& database, contest::Id submission, const ListedFile& file) {
  std::vector<sql::Row> rows = sql::read_rows(
      database, "SELECT content FROM submitted_files WHERE submission = $1 AND number = $2",
      {submission, file.number});
  return std::move(rows.at(0)[0].bytes);
}

std::optional<contest::Result> result_of(Database& database, contest::Id submission) {
  return sql::transact(database, Mode::read,
                       [&](Connection& link) { return sql::load_result(link, submission); });
}

std::vector<PastResult> history_of(Database& database, contest::Id submission) {
  std::vector<PastResult> history;
  for (const sql::Row& row :
       sql::read_rows(database,
                      "SELECT graded, worker, revision, rejudge, summary, id, "
                      "(SELECT result FROM submissions WHERE submissions.id = $1) "
                      "FROM results WHERE submission = $1 ORDER BY id",
                      {submission})) {
    auto summary = sql::decode<contest::Summary>(row[4].bytes);
    const contest::Id rejudge = history.empty() ? 0 : row[3].number;
    history.push_back({row[0].instant(), row[1].bytes, row[2].small(), rejudge, std::move(summary),
                       row[5].number == row[6].number});
  }
  return history;
}

std::vector<contest::Submission> list_submissions(Database& database,
                                                  const SubmissionFilter& filter) {
  const std::string verdict = filter.verdict ? to_string(*filter.verdict) : "";
  sql::Values values{sql::at_most(filter.most), filter.before == 0 ? INT64_MAX : filter.before};
  std::string condition = "WHERE s.id < $2";
  const auto require = [&](std::string_view column, sql::Value value) {
    values.push_back(value);
    condition += fmt::format(" AND {} = ${}", column, values.size());
  };
  if (filter.user != 0) require("s.user_id", filter.user);
  if (!filter.problem.empty()) require("s.problem", filter.problem);
  if (filter.problem.empty() && filter.contest != 0) require("s.contest", filter.contest);
  if (filter.mode) require("s.mode", static_cast<int>(*filter.mode));
  if (filter.verdict) require("s.verdict", verdict);

  std::vector<contest::Submission> submissions;
  for (const sql::Row& row : sql::read_rows(
           database, select_submissions(condition + " ORDER BY s.id DESC LIMIT $1"), values)) {
    submissions.push_back(submission_from(row));
  }
  return submissions;
}

void visit_submissions(Database& database, contest::Id contest,
                       const contest::SubmissionsVisitor& visit) {
  sql::transact(database, Mode::read, [&](Connection& link) {
    std::vector<contest::Submission> group;
    const std::string own = fmt::format("WHERE s.contest = {} ORDER BY s.user_id, s.id", contest);
    link.stream(select_submissions(own), visiting_batch, [&](sql::Row& row) {
      contest::Submission next = submission_from(row);
      if (!group.empty() && group.back().user != next.user)
        contest::for_each_problem(std::exchange(group, {}), visit);
      group.push_back(std::move(next));
    });
    contest::for_each_problem(std::move(group), visit);
  });
}

bool has_submission_since(Database& database, contest::Id contest, Instant time) {
  return sql::read_row(database,
                       "SELECT id FROM submissions WHERE contest = $1 AND mode = 0 "
                       "AND submitted >= $2 ORDER BY id DESC LIMIT 1",
                       {contest, time})
      .has_value();
}

std::map<std::string, bool> problems_tried_by(Database& database, contest::Id user) {
  std::map<std::string, bool> tried;
  for (const sql::Row& row :
       sql::read_rows(database,
                      "SELECT problem, COUNT(CASE WHEN verdict = $2 THEN 1 END) FROM submissions "
                      "WHERE user_id IN (SELECT team_id FROM memberships WHERE user_id = $1 "
                      "UNION SELECT $1) GROUP BY problem",
                      {user, to_string(Verdict::AC)}))
    tried[row[0].bytes] = row[1].flag();
  return tried;
}

SubmissionCounts count_submissions(Database& database, const std::string& problem) {
  // Each count reads only its own range of one index, and stops at the limit.
  const auto count = [](std::string_view condition) {
    return fmt::format(
        "(SELECT COUNT(*) FROM (SELECT 1 FROM submissions WHERE problem = $1 {} LIMIT $3) AS "
        "found)",
        condition);
  };
  const std::string current =
      "(SELECT tests FROM revisions WHERE problem = $1 ORDER BY number DESC LIMIT 1)";
  const std::string statement =
      fmt::format("SELECT {}, {}, {} + {}", count(""), count("AND verdict = $2"),
                  count("AND graded_on > {empty} AND graded_on < " + current),
                  count("AND graded_on > " + current));
  const sql::Row row =
      sql::read_rows(database, statement, {problem, to_string(Verdict::JE), most_counted}).front();
  return {row[0].count(), row[1].count(), std::min(row[2].count(), most_counted)};
}

}  // namespace arbitro::db
