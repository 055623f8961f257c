#include "db/submissions.hpp"

#include <fmt/format.h>

#include "db/codec.hpp"
#include "db/intake.hpp"
#include "db/results.hpp"

namespace arbitro::db {
namespace {

using sql::Connection;
using sql::Mode;

constexpr std::size_t visiting_batch = 500;

std::string select_submissions(const std::string& rest) {
  return "SELECT s.id, s.user_id, s.problem, s.language, s.filename, s.submitted, "
         "(SELECT summary FROM results WHERE results.id = s.result), "
         "(SELECT CASE WHEN ticket <> 0 AND due > {now} THEN 2 ELSE 1 END "
         " FROM jobs WHERE submission = s.id) FROM submissions AS s " +
         rest;
}

contest::Submission submission_from(const sql::Row& row) {
  contest::Submission submission{row[0].number, row[1].number, row[2].bytes,
                                 row[3].bytes,  row[4].bytes,  row[5].instant()};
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
  const std::optional<sql::Row> oldest = link.row(
      "SELECT submitted FROM submissions WHERE user_id = $1 AND submitted > $2 "
      "ORDER BY submitted DESC LIMIT 1 OFFSET $3",
      {submission.user, submission.time - rate.period, rate.count - 1});
  if (oldest) throw TooSoon(oldest->front().instant() + rate.period - submission.time);
}

}  // namespace

contest::Id add_submission(Database& database, const contest::NewSubmission& submission,
                           std::optional<contest::Rate> rate) {
  return sql::transact(database, Mode::durable, [&](Connection& link) {
    if (!link.row("SELECT id FROM users WHERE id = $1 {lock}", {submission.user})) {
      throw UsageError(fmt::format("there is no user {}", submission.user));
    }
    if (rate && rate->count > 0) require_rate(link, submission, *rate);
    const contest::Id id = sql::insert_submission(link, submission);
    link.announce({Change::Kind::submission, id});
    return id;
  });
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
  if (filter.verdict) require("s.verdict", verdict);

  std::vector<contest::Submission> submissions;
  for (const sql::Row& row : sql::read_rows(
           database, select_submissions(condition + " ORDER BY s.id DESC LIMIT $1"), values)) {
    submissions.push_back(submission_from(row));
  }
  return submissions;
}

void visit_submissions(Database& database,
                       const std::function<void(std::span<const contest::Submission>)>& visit) {
  sql::transact(database, Mode::read, [&](Connection& link) {
    std::vector<contest::Submission> group;
    link.stream(select_submissions("ORDER BY s.user_id, s.problem, s.id"), visiting_batch,
                [&](sql::Row& row) {
                  contest::Submission next = submission_from(row);
                  if (!group.empty() &&
                      (group.back().user != next.user || group.back().problem != next.problem)) {
                    visit(group);
                    group.clear();
                  }
                  group.push_back(std::move(next));
                });
    if (!group.empty()) visit(group);
  });
}

SubmissionCounts count_submissions(Database& database, const std::string& problem) {
  const sql::Row row =
      sql::read_rows(
          database,
          "SELECT (SELECT COUNT(*) FROM submissions WHERE problem = $1), "
          "(SELECT COUNT(*) FROM submissions WHERE problem = $1 AND verdict = $2), "
          "(SELECT COUNT(*) FROM submissions JOIN results ON results.id = result "
          " WHERE problem = $1 AND length(tests) > 0 AND tests <> "
          " (SELECT tests FROM revisions WHERE problem = $1 ORDER BY number DESC LIMIT 1))",
          {problem, to_string(Verdict::JE)})
          .front();
  return {row[0].count(), row[1].count(), row[2].count()};
}

}  // namespace arbitro::db
