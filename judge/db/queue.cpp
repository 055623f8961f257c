// A submission has at most one job, so its results are always saved in order. The job is
//
//   in line     while `due` is 0: it waits for its user's turn (see lines.hpp);
//   leased      while `ticket` is not 0 and `due` is in the future;
//   paused      while `ticket` is 0 and `due` is in the future;
//   due         once `due` has passed. It has already had its turn, so it goes before jobs in line.
//
// lease_job() looks at one group of candidates after another, such as the jobs of users who have
// nothing running. Within each group it takes a due job if there is one, and otherwise one in line.
#include "db/queue.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "db/lines.hpp"
#include "db/results.hpp"
#include "db/secrets.hpp"

namespace arbitro::db {
namespace {

using sql::Connection;
using sql::Mode;

/// The end of a query for the new submissions that are running. "due > 0" selects jobs_by_due.
constexpr std::string_view from_running =
    " FROM jobs AS running WHERE is_rejudge = 0 AND due > 0 AND due > {now} AND ticket <> 0";

/// Returns the groups of waiting jobs that the request may take, most urgent first.
std::vector<sql::Candidates> candidates_for(const LeaseRequest& request) {
  const std::string is_unserved =
      fmt::format(" AND user_id NOT IN (SELECT user_id{})", from_running);
  if (request.only_overlooked) {
    return {sql::Candidates{
        false,
        is_unserved +
            " AND (SELECT queued FROM jobs AS own WHERE own.submission = {job}) <= {now} - " +
            std::to_string(overlooked_after.count())}};
  }
  std::vector<sql::Candidates> groups{{false, is_unserved}, {false, ""}};
  if (request.rejudges_first || request.rejudges_too)
    groups.insert(request.rejudges_first ? groups.begin() : groups.end(),
                  sql::Candidates{true, ""});
  return groups;
}

/// A job whose row the current transaction has locked.
struct Job {
  sql::Grading grading;
  std::string problem;
  std::string language;
  bool is_leased = false;
  int faults = 0;
  int lapses = 0;
};

std::optional<Job> lock_job(Connection& link, const std::string& rest, const sql::Values& values) {
  const std::optional<sql::Row> found = link.row(
      "SELECT submission, worker, rejudge, next_rejudge, problem, language, ticket, "
      "faults, lapses FROM jobs WHERE " +
          rest,
      values);
  if (!found) return std::nullopt;
  const sql::Row& row = *found;
  const sql::Grading grading{row[0].number, row[1].number, row[2].number, row[3].number};
  return Job{grading, row[4].bytes, row[5].bytes, row[6].flag(), row[7].small(), row[8].small()};
}

void end_job(Connection& link, const Job& job, const sql::PackedResult& result) {
  const contest::Id submission = job.grading.submission;
  sql::save_result(link, job.grading, result);
  if (job.grading.next_rejudge == 0) {
    link.run("DELETE FROM jobs WHERE submission = $1", {submission});
    return;
  }
  // Make the job due at once instead of putting it in its user's line of waiting jobs, which could
  // deadlock: a rejudge that is starting may hold the line's lock while waiting for this job's
  // lock.
  link.run(
      "UPDATE jobs SET is_rejudge = 1, rejudge = next_rejudge, next_rejudge = 0, queued = {now}, "
      "due = submission, worker = 0, ticket = 0, faults = 0, lapses = 0, last_fault = $2 "
      "WHERE submission = $1",
      {submission, std::string_view()});
}

void end_as_judge_error(Connection& link, const Job& job, const std::string& reason) {
  contest::Result result;
  result.report.problem = contest::problem_slug_of(job.problem);
  result.report.language = job.language;
  result.report.verdict = Verdict::JE;
  result.report.fault = reason;
  const std::optional<sql::Row> row = link.row(
      "SELECT filename, (SELECT MAX(number) FROM revisions WHERE problem = $2) "
      "FROM submissions WHERE id = $1",
      {job.grading.submission, job.problem});
  result.report.submission = row->at(0).bytes;
  result.revision = row->at(1).small();
  end_job(link, job, sql::pack(result));
}

/// Locks the job that has been due longest and returns its submission, or 0 if no job is due. A job
/// whose lease has expired too often ends as a judge error instead.
contest::Id take_due_job(Connection& link, const sql::Candidates& candidates,
                         const std::vector<std::string>& languages, const Declined& declined) {
  sql::Values values{candidates.is_rejudge};
  values.insert(values.end(), languages.begin(), languages.end());
  std::string due = "is_rejudge = $1 AND due > 0 AND due <= {now} AND language IN (" +
                    sql::placeholders(2, languages.size()) + ")" +
                    candidates.condition_on("jobs.submission");
  for (const auto& [problem, revision] : declined) {
    due += fmt::format(
        " AND (problem <> ${0} OR EXISTS "
        "(SELECT 1 FROM revisions WHERE revisions.problem = ${0} AND number > ${1}))",
        values.size() + 1, values.size() + 2);
    values.emplace_back(problem);
    values.emplace_back(revision);
  }
  due += " ORDER BY due LIMIT 1 {lock_or_skip}";
  while (true) {
    const std::optional<Job> job = lock_job(link, due, values);
    if (!job) return 0;
    const contest::Id submission = job->grading.submission;
    if (!job->is_leased) return submission;
    if (job->lapses + 1 < most_lapses) {
      link.run("UPDATE jobs SET lapses = lapses + 1, last_fault = $2 WHERE submission = $1",
               {submission, std::string_view("its worker was lost")});
      return submission;
    }
    end_as_judge_error(link, *job,
                       fmt::format("the worker that graded it was lost, {} times", most_lapses));
    link.announce({Change::Kind::submission, submission});
  }
}

Lease start_lease(Connection& link, contest::Id submission, bool is_rejudge,
                  const LeaseRequest& request) {
  const std::int64_t ticket = sql::random_number();
  // Clear next_rejudge, because this grading satisfies every rejudge started so far.
  link.run(
      "UPDATE jobs SET worker = $2, ticket = $3, due = {now} + $4, next_rejudge = 0, "
      "rejudge = CASE WHEN next_rejudge = 0 THEN rejudge ELSE next_rejudge END "
      "WHERE submission = $1",
      {submission, request.worker, ticket, request.time});
  link.announce({Change::Kind::submission, submission});
  // Read the revision only now that the job is locked, so that it is at least as new as the
  // revision for which those rejudges were started.
  const sql::Row row = link.rows(
                               "SELECT problem, language, (SELECT MAX(number) FROM revisions "
                               "WHERE revisions.problem = jobs.problem), faults, user_id FROM jobs "
                               "WHERE submission = $1",
                               {submission})
                           .at(0);
  return {submission,   ticket,     row[0].bytes,   row[2].small(),
          row[1].bytes, is_rejudge, row[3].small(), row[4].number};
}

/// Locks the job and calls `end`. Returns false, and does nothing, if the lease is no longer valid.
bool end_lease(Database& database, const Lease& lease,
               const std::function<void(Connection&, const Job&)>& end) {
  return sql::transact(database, Mode::relaxed, [&](Connection& link) {
    const std::optional<Job> job =
        lock_job(link, "submission = $1 AND ticket = $2 AND ticket <> 0 AND due > {now} {lock}",
                 {lease.submission, lease.ticket});
    if (!job) return false;
    end(link, *job);
    link.announce({Change::Kind::submission, lease.submission});
    return true;
  });
}

}  // namespace

std::optional<Lease> lease_job(Database& database, const LeaseRequest& request) {
  std::vector<std::string> languages = request.languages;
  languages.emplace_back();
  const std::vector<sql::Candidates> groups = candidates_for(request);
  return sql::transact(database, Mode::relaxed, [&](Connection& link) -> std::optional<Lease> {
    for (const sql::Candidates& group : groups) {
      contest::Id submission = take_due_job(link, group, languages, request.declined);
      if (submission == 0) submission = sql::serve_next_line(link, group, languages);
      if (submission != 0) return start_lease(link, submission, group.is_rejudge, request);
    }
    return std::nullopt;
  });
}

std::optional<Lease> spare_lease(Database& database, const std::vector<Lease>& held) {
  const std::vector<sql::Row> running =
      sql::read_rows(database, fmt::format("SELECT user_id, submission{}", from_running), {});
  std::optional<Lease> spare;
  std::ptrdiff_t most_older = 0;
  for (const Lease& lease : held) {
    const std::ptrdiff_t older = std::ranges::count_if(running, [&](const sql::Row& row) {
      return row[0].number == lease.user && row[1].number < lease.submission;
    });
    if (lease.is_rejudge || older <= most_older) continue;
    spare = lease;
    most_older = older;
  }
  return spare;
}

std::vector<Lease> renew_leases(Database& database, contest::Id worker,
                                const std::vector<Lease>& leases, Milliseconds time,
                                bool even_if_expired) {
  // Lock the jobs in order of submission id, as start_rejudge() does, to avoid deadlocks.
  std::vector<Lease> ordered = leases;
  std::ranges::stable_sort(ordered, {}, &Lease::submission);
  return sql::transact(database, Mode::relaxed, [&](Connection& link) {
    link.run("UPDATE workers SET heard = {now} WHERE id = $1", {worker});
    std::vector<Lease> lost;
    for (const Lease& lease : ordered) {
      const auto renewed = link.row(
          "UPDATE jobs SET due = {now} + $3 "
          "WHERE submission = $1 AND ticket = $2 AND ticket <> 0 AND (due > {now} OR $4 = 1) "
          "RETURNING due",
          {lease.submission, lease.ticket, time, even_if_expired});
      if (!renewed) lost.push_back(lease);
    }
    return lost;
  });
}

bool finish_job(Database& database, const Lease& lease, const contest::Result& result) {
  const sql::PackedResult packed = sql::pack(result);
  return end_lease(database, lease,
                   [&](Connection& link, const Job& job) { end_job(link, job, packed); });
}

bool fail_job(Database& database, const Lease& lease, const std::string& reason,
              Milliseconds pause) {
  return end_lease(database, lease, [&](Connection& link, const Job& job) {
    if (job.faults + 1 >= most_tries) {
      end_as_judge_error(link, job, reason);
      return;
    }
    link.run(
        "UPDATE jobs SET worker = 0, ticket = 0, due = {now} + $2, faults = faults + 1, "
        "last_fault = $3 WHERE submission = $1",
        {lease.submission, pause, reason});
  });
}

bool release_job(Database& database, const Lease& lease) {
  return end_lease(database, lease, [&](Connection& link, const Job& /*job*/) {
    // The submission id serves as a time in the distant past: the job is due at once, and jobs that
    // are released together keep their order.
    link.run("UPDATE jobs SET worker = 0, ticket = 0, due = submission WHERE submission = $1",
             {lease.submission});
  });
}

bool decline_job(Database& database, const Lease& lease, const std::string& reason,
                 Milliseconds pause) {
  return end_lease(database, lease, [&](Connection& link, const Job& /*job*/) {
    // Count from the present, so that declined jobs stay in the order in which they were leased.
    link.run(
        "UPDATE jobs SET worker = 0, ticket = 0, due = {now} + $3, last_fault = $2 "
        "WHERE submission = $1",
        {lease.submission, reason, pause});
  });
}

}  // namespace arbitro::db
