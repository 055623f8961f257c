#include "db/rejudges.hpp"

#include <map>

#include "db/codec.hpp"
#include "db/events.hpp"
#include "db/lines.hpp"
#include "db/members.hpp"
#include "db/results.hpp"
#include "db/rows.hpp"
#include "db/submissions.hpp"

namespace arbitro::db {
namespace {

std::vector<Rejudge> select_rejudges(Database& database, const std::string& rest,
                                     const sql::Values& more) {
  const std::string count = "(SELECT COUNT(*) FROM rejudged WHERE rejudge = id AND state = ";
  sql::Values values{int{sql::pending}, int{sql::changed}, int{sql::judge_error}};
  values.insert(values.end(), more.begin(), more.end());
  std::vector<Rejudge> rejudges;
  for (const sql::Row& row :
       sql::read_rows(database,
                      "SELECT id, started, problem, submission, total, " + count + "$1), " + count +
                          "$2), " + count + "$3) FROM rejudges " + rest,
                      values)) {
    rejudges.push_back({row[0].number, row[1].instant(), row[2].bytes, std::nullopt, row[4].count(),
                        row[4].count() - row[5].count(), row[6].count(), row[7].count()});
    if (row[3].flag()) rejudges.back().submission = row[3].number;
  }
  return rejudges;
}

}  // namespace

contest::Id start_rejudge(Database& database, const std::string& problem,
                          std::optional<contest::Id> submission, contest::Id actor) {
  return sql::transact(database, sql::Mode::durable, [&](sql::Connection& link) {
    link.run("{one_at_a_time}", {int{sql::rejudges_lock}});
    const contest::Id contest = sql::contest_of_problem(link, problem);
    const contest::Id id = link.number(
        "INSERT INTO rejudges (started, problem, submission, total, contest) "
        "VALUES ({now}, $1, $2, 0, $3) RETURNING id",
        {problem, submission.value_or(0), std::max(contest, contest::main_contest)});
    const std::vector<std::string> details{contest::problem_slug_of(problem) +
                                           (submission ? " #" + std::to_string(*submission) : "")};
    sql::record(link, {contest::action::rejudge_started, actor, contest, 0, details});
    const contest::Id first = submission.value_or(0);
    const contest::Id last =
        submission ? first : link.number("SELECT MAX(id) FROM submissions", {});
    const std::string chosen = "problem = $1 AND id BETWEEN $2 AND $3";

    sql::open_rejudge_lines(link, chosen, {problem, first, last});
    // If a submission already has a job, only set its next_rejudge. Leasing clears that column, so
    // a job is graded twice only if it is running now.
    link.run(
        "INSERT INTO jobs (submission, user_id, problem, language, queued, is_rejudge, rejudge, "
        "last_fault) SELECT id, user_id, problem, language, {now}, 1, $4, $5 FROM submissions "
        "WHERE " +
            chosen + " ON CONFLICT (submission) DO UPDATE SET next_rejudge = $4",
        {problem, first, last, id, std::string_view()});
    // Open the users' lines of waiting jobs (see lines.hpp) again, in case a submission was
    // committed and graded between the previous two statements.
    sql::open_rejudge_lines(link, chosen, {problem, first, last});
    link.run(
        "INSERT INTO rejudged (submission, rejudge, old_result) SELECT id, $4, result "
        "FROM submissions WHERE " +
            chosen +
            " AND $4 IN (SELECT CASE WHEN next_rejudge = 0 THEN rejudge ELSE next_rejudge END "
            "FROM jobs WHERE submission = id)",
        {problem, first, last, id});
    link.run(
        "UPDATE rejudges SET total = (SELECT COUNT(*) FROM rejudged WHERE rejudge = $1) "
        "WHERE id = $1",
        {id});
    link.announce({Change::Kind::jobs, contest});
    return id;
  });
}

std::vector<Rejudge> list_rejudges(Database& database, contest::Id contest, std::size_t most) {
  return select_rejudges(database, "WHERE contest = $4 ORDER BY id DESC LIMIT $5",
                         {contest, sql::at_most(most)});
}

std::optional<Rejudge> find_rejudge(Database& database, contest::Id rejudge) {
  std::vector<Rejudge> found = select_rejudges(database, "WHERE id = $4", {rejudge});
  if (found.empty()) return std::nullopt;
  return std::move(found.front());
}

std::vector<RejudgeChange> changes_of(Database& database, contest::Id rejudge) {
  std::vector<RejudgeChange> changes;
  for (const sql::Row& row : sql::read_rows(
           database,
           "SELECT submission, (SELECT user_id FROM submissions WHERE id = rejudged.submission), "
           "(SELECT summary FROM results WHERE id = old_result), "
           "(SELECT summary FROM results WHERE id = new_result), new_result FROM rejudged "
           "WHERE rejudge = $1 AND state IN ($2, $3) ORDER BY state DESC, submission",
           {rejudge, int{sql::changed}, int{sql::judge_error}})) {
    auto before = sql::decode<contest::Summary>(row[2].bytes);
    auto after = sql::decode<contest::Summary>(row[3].bytes);
    changes.push_back(
        {row[0].number, row[1].number, std::move(before), std::move(after), row[4].number});
  }
  return changes;
}

std::string judge_error_of(Database& database, const RejudgeChange& change) {
  if (change.after.verdict != Verdict::JE) return "";
  const std::vector<sql::Row> rows =
      sql::read_rows(database, "SELECT report FROM reports WHERE result = $1", {change.result});
  return judge_error_reason(sql::decode<Report>(rows.at(0)[0].bytes));
}

std::vector<contest::RankMove> moves_of(Database& database, const contest::Contest& contest,
                                        const contest::Standings& standings,
                                        const contest::Revision& problem,
                                        const std::vector<RejudgeChange>& changes) {
  std::map<contest::Id, const RejudgeChange*> replaced;
  for (const RejudgeChange& change : changes) {
    if (change.after.verdict != Verdict::JE) replaced[change.submission] = &change;
  }
  if (replaced.empty()) return {};
  std::vector<contest::Submission> submissions =
      list_submissions(database, {.problem = problem.slug});
  const Members members = members_of(database, contest.id);
  const auto standings_with = [&](contest::Summary RejudgeChange::* side) {
    for (contest::Submission& submission : submissions) {
      const auto found = replaced.find(submission.id);
      if (found != replaced.end()) submission.summary = found->second->*side;
    }
    return contest::with_submissions(contest, members, standings, problem, submissions);
  };
  const contest::Standings before = standings_with(&RejudgeChange::before);
  return contest::rank_moves(before, standings_with(&RejudgeChange::after));
}

}  // namespace arbitro::db
