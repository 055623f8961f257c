#include "worker/worker.hpp"

#include <unistd.h>

#include <cstdlib>
#include <future>
#include <set>

#include <fmt/core.h>

#include "db/rejudges.hpp"
#include "support/captured_log.hpp"
#include "support/command.hpp"
#include "support/gate.hpp"
#include "worker/job_runner.hpp"
#include "worker/worker_fixture.hpp"

namespace arbitro::worker {
namespace {

using namespace test;

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// This program runs until it is stopped.
constexpr const char* sleeper = "import time\ntime.sleep(1000)\n";

/// A worker with one slot, whose draining a test can wait for. The first thing that stop() does is
/// to end the thread that takes jobs, so the draining has begun once one of its threads is gone.
class DrainingWorker {
 public:
  /// The queue must be empty, or a job's thread would be counted among the worker's own.
  DrainingWorker(const Workshop& workshop, db::Database& database) {
    const std::set<Path> others = live_threads();
    worker_.emplace(workshop, database, 1);
    threads_ = live_threads();
    for (const Path& thread : others) threads_.erase(thread);
  }
  DrainingWorker(const DrainingWorker&) = delete;
  DrainingWorker& operator=(const DrainingWorker&) = delete;
  ~DrainingWorker() { stop_at_once(); }

  /// Calls stop() with an hour's patience, and returns once the worker takes no more jobs.
  bool start_draining() {
    const auto is_gone = [](const Path& thread) { return !exists(thread); };
    std::erase_if(threads_, is_gone);
    draining_ = std::async(std::launch::async, [this] { worker_->stop(1h); });
    return eventually([&] { return std::ranges::any_of(threads_, is_gone); });
  }

  bool has_stopped() const { return draining_.wait_for(0s) == std::future_status::ready; }
  void stop_at_once() { worker_->stop(0s); }

 private:
  static std::set<Path> live_threads() {
    return {std::filesystem::directory_iterator("/proc/self/task"), {}};
  }

  std::optional<Worker> worker_;
  std::set<Path> threads_;
  std::future<void> draining_;
};

class Workers : public WorkerFixture {
 protected:
  void SetUp() override {
    WorkerFixture::SetUp();
    if (IsSkipped()) return;
    write_twice();
    published();
    author = user("ada");
  }

  contest::Id hand_in(const std::string& source, const std::string& language = "python") {
    return db::add_submission(
        site(), contest::NewSubmission{author, "twice", language, now(), {{"a", source}}}, {});
  }

  contest::Result awaited(contest::Id id) {
    EXPECT_TRUE(eventually([&] { return submission(id).status == contest::Status::done; }));
    return db::result_of(site(), id).value();
  }

  /// Returns a column of the submission's job, or 0 if it has no job.
  std::int64_t job(contest::Id id, const std::string& column) {
    const auto row =
        db::sql::read_row(site(), "SELECT " + column + " FROM jobs WHERE submission = $1", {id});
    return row ? row->front().number : 0;
  }

  bool starts(contest::Id id) {
    return eventually([&] { return job(id, "ticket") != 0; });
  }

  /// Replaces the last test's answer in the database with `bytes`.
  void store_last_answer(std::string_view bytes) {
    change("UPDATE pieces SET content = $2 WHERE digest = $1", {digest_of("14004\n"), bytes});
  }

  /// Expects that another user is graded while two endless jobs of one user hold both slots of
  /// the running workers, and that the two jobs lose nothing by it.
  void expect_a_slot_to_be_yielded() {
    const Gate gate;
    const contest::Id first = hand_in(gate.code() + doubler());
    const contest::Id second = hand_in(gate.code() + doubler());
    ASSERT_TRUE(starts(first) && starts(second) && gate.is_reached());
    const std::pair tickets(job(first, "ticket"), job(second, "ticket"));

    author = user("bob");
    EXPECT_EQ(outcome(awaited(hand_in(doubler()))), "AC 100");
    EXPECT_EQ(job(first, "ticket"), tickets.first);
    EXPECT_TRUE(eventually([&] { return job(second, "ticket") != tickets.second; }));
    EXPECT_TRUE(starts(second));
    EXPECT_EQ(job(second, "faults + lapses"), 0);

    EXPECT_TRUE(gate.open_until([&] { return job(first, "1") + job(second, "1") == 0; }));
    for (const contest::Id id : {first, second}) {
      EXPECT_EQ(outcome(awaited(id)), "AC 100");
      EXPECT_EQ(db::history_of(site(), id).size(), 1);
    }
  }

  contest::Id author = 0;
};
ON_BOTH_BACKENDS(Workers);

TEST_P(Workers, ShareTheQueueAndGradeEachSubmissionOnce) {
  std::vector<contest::Id> ids{hand_in(doubler())};
  {
    const Worker one(home.workshop, site(), 2);
    const Worker other(away().workshop, site(), 2);
    for (int more = 0; more < 7; ++more) ids.push_back(hand_in(doubler("7002: 0")));
    for (const contest::Id id : ids)
      EXPECT_EQ(outcome(awaited(id)), id == ids[0] ? "AC 100" : "WA 40");
    EXPECT_EQ(db::queue_state(site(), 0).workers.size(), 2);
  }
  for (const contest::Id id : ids) EXPECT_EQ(db::history_of(site(), id).size(), 1);
  EXPECT_EQ(awaited(ids[1]).hidden_previews.at(0).test, "7002");
  EXPECT_THAT(db::queue_state(site(), 0).workers, IsEmpty());
}

TEST_P(Workers, RenewALeaseAndDropAJobWhoseLeaseIsLost) {
  const contest::Id endless = hand_in(sleeper);
  const Worker one(away().workshop, site(), 1);
  ASSERT_TRUE(starts(endless));
  const std::int64_t ticket = job(endless, "ticket");
  const std::int64_t due = job(endless, "due");
  ASSERT_TRUE(eventually([&] { return job(endless, "due") > due; }));
  EXPECT_EQ(job(endless, "ticket"), ticket);

  // Make it look as if another worker had taken the job over.
  change("UPDATE jobs SET ticket = 5, due = {now} + $1", {db::ample});
  EXPECT_EQ(outcome(awaited(hand_in(doubler()))), "AC 100");
  EXPECT_EQ(job(endless, "ticket"), 5);
  EXPECT_THAT(db::history_of(site(), endless), IsEmpty());
}

TEST_P(Workers, SaveAResultOnlyWhileTheLeaseHolds) {
  const contest::Id id = hand_in(doubler());
  FaultLog faults;
  JobRunner job_runner(away().workshop, site(), faults);
  const db::Lease lapsed = lease().value();
  change("UPDATE jobs SET due = 1");
  job_runner.handle(lapsed, {}, {});
  EXPECT_THAT(db::history_of(site(), id), IsEmpty());

  const db::Lease held = lease().value();
  job_runner.handle(lapsed, {}, {});
  EXPECT_THAT(db::history_of(site(), id), IsEmpty());
  job_runner.handle(held, {}, {});
  EXPECT_EQ(db::history_of(site(), id).size(), 1);
}

TEST_P(Workers, TryAgainAfterAHostFault) {
  store_last_answer("14005\n");
  const contest::Id id = hand_in(doubler());
  const Worker one(away().workshop, site(), 1);
  ASSERT_TRUE(eventually([&] { return job(id, "faults") > 0; }));
  store_last_answer("14004\n");
  EXPECT_EQ(outcome(awaited(id)), "AC 100");
  EXPECT_EQ(db::history_of(site(), id).size(), 1);
}

TEST_P(Workers, EndWithAJudgeErrorIfTheFaultStays) {
  store_last_answer("14005\n");
  const contest::Id id = hand_in(doubler());
  const Worker one(away().workshop, site(), 1);
  ASSERT_TRUE(eventually([&] { return job(id, "faults") == db::most_tries - 1; }));
  change("UPDATE jobs SET due = 1 WHERE ticket = 0");  // Skip the pause before the next try.
  const contest::Result result = awaited(id);
  EXPECT_EQ(outcome(result), "JE 0");
  EXPECT_THAT(result.report.fault, HasSubstr("7002.ans is damaged"));
}

TEST_P(Workers, MendADamagedOrDeletedCacheWithoutChargingATry) {
  write("checkers/check.sh", "cmp -s \"$2\" \"$3\"\n");
  write_twice("checker: check.sh");
  published();
  const Worker one(away().workshop, site(), 1);
  awaited(hand_in(doubler()));
  const auto overwrite = [&](const std::string& contents, const std::string& damage) {
    const std::string path = away().store.put(contents).path();
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
    write_all(open_file(path, O_WRONLY | O_TRUNC).get(), damage, "damage a file");
  };
  const std::vector<std::function<void()>> accidents{
      [&] { overwrite("14004\n", "14005\n"); },
      [&] { overwrite("cmp -s \"$2\" \"$3\"\n", "exit 1"); },
      [&] { remove_folder(away().cache.path()); }};
  for (const auto& accident : accidents) {
    const CapturedLog log;
    accident();
    const contest::Id id = hand_in(doubler());
    EXPECT_TRUE(eventually([&] {
      EXPECT_EQ(job(id, "faults"), 0);
      return submission(id).status == contest::Status::done;
    }));
    EXPECT_EQ(outcome(awaited(id)), "AC 100");
    EXPECT_TRUE(log.has("while it was in use"));
  }
}

TEST_P(Workers, KeepAJobWaitingWhileItsCompilerIsBroken) {
  languages::Language& python = away().table.languages.at(2);
  ASSERT_EQ(python.id, "python");
  python.compile = {"/bin/false"};
  const contest::Id id = hand_in(doubler());
  FaultLog faults;
  JobRunner job_runner(away().workshop, site(), faults);
  for (int tries = 0; tries <= db::most_tries; ++tries) {
    job_runner.handle(lease().value(), {}, {});
    change("UPDATE jobs SET due = 1");
  }
  EXPECT_THAT(db::history_of(site(), id), IsEmpty());
}

TEST_P(Workers, GradeOnTheCurrentRevision) {
  const Worker one(away().workshop, site(), 1);
  const contest::Id id = hand_in(doubler());
  EXPECT_EQ(outcome(awaited(id)), "AC 100");
  write("testcases/7001.ans", "0\n");
  published();
  const contest::Id rejudge = db::start_rejudge(site(), "twice", {});
  ASSERT_TRUE(eventually([&] { return db::find_rejudge(site(), rejudge)->changed == 1; }));
  EXPECT_EQ(outcome(awaited(id)), "WA 60");
  EXPECT_EQ(awaited(id).revision, 2);
}

TEST_P(Workers, StopARejudgeForANewSubmissionAndTakeItUpAgain) {
  // The old submission's runs fill the sandbox, so nothing else can run until they are stopped.
  const std::string mark = fmt::format("rejudged-{}", getpid());
  const contest::Id old = hand_in("exec -a " + mark + " sleep 1000\n", "shell");
  ASSERT_TRUE(
      db::finish_job(site(), lease(db::ample, {"shell"}).value(), db::result_with(Verdict::WA)));
  db::start_rejudge(site(), "twice", {});
  const Worker one(away().workshop, site(), 1);
  ASSERT_TRUE(starts(old));
  const std::int64_t ticket = job(old, "ticket");
  ASSERT_TRUE(eventually([&] { return processes_with(mark).size() >= 2; }));

  EXPECT_EQ(outcome(awaited(hand_in(doubler()))), "AC 100");
  EXPECT_TRUE(starts(old));
  EXPECT_NE(job(old, "ticket"), ticket);
  EXPECT_EQ(job(old, "faults + lapses"), 0);
  EXPECT_EQ(db::history_of(site(), old).size(), 1);
}

TEST_P(Workers, YieldOneOfAUsersSlotsAndPartOfTheSandboxToAnotherUser) {
  const Worker one(away().workshop, site(), 2);
  expect_a_slot_to_be_yielded();
}

TEST_P(Workers, CountAUsersSlotsOnAllHostsTogether) {
  const Worker one(home.workshop, site(), 1);
  const Worker other(away().workshop, site(), 1);
  expect_a_slot_to_be_yielded();
}

TEST_P(Workers, GiveEveryFifthJobToARejudge) {
  // An empty source is graded without running anything.
  const std::vector<contest::Id> old{hand_in(""), hand_in("")};
  grade_all();
  db::start_rejudge(site(), "twice", {});
  contest::Id last = 0;
  for (int count = 0; count < 9; ++count) last = hand_in("");
  const Worker one(away().workshop, site(), 1);
  awaited(last);
  std::string order;
  for (const auto& row : db::sql::read_rows(site(), "SELECT rejudge FROM results ORDER BY id", {}))
    order += row[0].flag() ? 'R' : 'n';
  EXPECT_EQ(order.substr(old.size()), "nnnnRnnnnRn");
}

TEST_P(Workers, LetARejudgeFinishOnceItHasMadeWayForFourSubmissions) {
  const Gate gate;
  const contest::Id old = hand_in(gate.code() + doubler());
  grade(Verdict::WA, 0);
  const contest::Id rejudge = db::start_rejudge(site(), "twice", {});
  const Worker one(away().workshop, site(), 2);
  author = user("bob");
  std::int64_t ticket = 0;
  const auto has_a_new_lease = [&] {
    const std::int64_t held = job(old, "ticket");
    return held != 0 && std::exchange(ticket, held) != held;
  };
  for (int count = 0; count < 4; ++count) {
    ASSERT_TRUE(eventually(has_a_new_lease));
    awaited(hand_in(""));
  }
  ASSERT_TRUE(eventually(has_a_new_lease));
  ASSERT_TRUE(gate.is_reached());
  EXPECT_EQ(outcome(awaited(hand_in(doubler()))), "AC 100");
  EXPECT_EQ(job(old, "ticket"), ticket);
  EXPECT_TRUE(gate.open_until([&] { return db::find_rejudge(site(), rejudge)->changed == 1; }));
}

TEST_P(Workers, SaveAFinishedResultOnceTheDiskHasRoom) {
  const contest::Id id = hand_in(doubler());
  FaultLog faults;
  JobRunner job_runner(away().workshop, site(), faults);
  const db::Lease held = lease().value();
  fill_disk("INSERT ON reports");
  const CapturedLog log;
  const auto handling = std::async(std::launch::async, [&] { job_runner.handle(held, {}, {}); });
  EXPECT_TRUE(eventually([&] { return log.has("disk is full"); }));
  EXPECT_THAT(db::history_of(site(), id), IsEmpty());
  free_disk();
  handling.wait();
  EXPECT_EQ(outcome(db::result_of(site(), id).value()), "AC 100");
  EXPECT_EQ(db::history_of(site(), id).size(), 1);
}

TEST_P(Workers, KeepAResultWhoseLeaseExpiredBecauseTheDiskWasFull) {
  worker = db::register_worker(site(), db::WorkerProfile{"here"});
  const Gate gate;
  const contest::Id id = hand_in(gate.code() + doubler());
  FaultLog faults;
  JobRunner job_runner(away().workshop, site(), faults);
  const db::Lease held = lease().value();
  fill_disk("UPDATE ON workers");
  EXPECT_THROW(job_runner.renew(worker, {held}), DiskFull);
  EXPECT_TRUE(job_runner.is_database_full());
  change("UPDATE jobs SET due = 1");
  const auto handling = std::async(std::launch::async, [&] { job_runner.handle(held, {}, {}); });
  EXPECT_TRUE(gate.let_through(3));
  EXPECT_EQ(handling.wait_for(200ms), std::future_status::timeout);

  free_disk();
  EXPECT_THAT(job_runner.renew(worker, {held}), IsEmpty());
  EXPECT_FALSE(job_runner.is_database_full());
  handling.wait();
  EXPECT_EQ(outcome(db::result_of(site(), id).value()), "AC 100");
}

TEST_P(Workers, TakeOnlyJobsWhoseLanguageTheyHave) {
  away().table.tools["gcc"].programs = {"no-such-compiler"};
  const contest::Id in_c = hand_in("int main(void) {}", "c");
  const Worker without(away().workshop, site(), 1);
  EXPECT_THAT(db::queue_state(site(), 0).workers.at(0).profile.languages,
              ElementsAre("cpp", "python", "shell"));
  EXPECT_EQ(outcome(awaited(hand_in(doubler()))), "AC 100");
  EXPECT_EQ(submission(in_c).status, contest::Status::queued);
  EXPECT_EQ(job(in_c, "due"), 0);

  const Worker with(home.workshop, site(), 1);
  EXPECT_EQ(outcome(awaited(in_c)), "WA 0");
}

TEST_P(Workers, LeaveToOthersAProblemWhoseCheckerTheyCannotRun) {
  write_twice("checker: check.sh");
  write("checkers/check.sh", "read got < \"$2\"; read due < \"$3\"; [ $got -ge $due ]\n");
  published();
  away().table.tools["bash"].programs = {"no-such-shell"};
  const Worker without(away().workshop, site(), 1);
  const auto is_declined = [&](contest::Id id) {
    return eventually([&] { return job(id, "length(last_fault)") > 0; });
  };
  const contest::Id first = hand_in(doubler("7001: 99999"));
  ASSERT_TRUE(is_declined(first));
  EXPECT_THAT(db::queue_state(site(), 1).first_jobs.at(0).last_fault,
              AllOf(HasSubstr("check.sh of twice"), HasSubstr("install the package bash")));

  // A worker that kept taking the first job would never reach the second.
  const contest::Id second = hand_in(doubler("7002: 0"));
  ASSERT_TRUE(is_declined(second));
  EXPECT_EQ(job(first, "ticket + faults + lapses"), 0);

  const Worker with(home.workshop, site(), 1);
  EXPECT_EQ(outcome(awaited(first)), "AC 100");
  EXPECT_EQ(outcome(awaited(second)), "WA 40");
}

TEST_P(Workers, LeaveToOthersAProblemThatNamesALanguageUnknownToThem) {
  write_twice("languages: [python, cpp]");
  published();
  std::erase_if(away().table.languages,
                [](const languages::Language& one) { return one.id == "cpp"; });
  const Worker without(away().workshop, site(), 1);
  const contest::Id id = hand_in(doubler());
  ASSERT_TRUE(eventually([&] { return job(id, "length(last_fault)") > 0; }));
  EXPECT_EQ(job(id, "faults"), 0);

  const Worker with(home.workshop, site(), 1);
  EXPECT_EQ(outcome(awaited(id)), "AC 100");
}

TEST_P(Workers, PutTheirJobsBackWhenTheyStop) {
  const contest::Id endless = hand_in(sleeper);
  {
    const Worker one(away().workshop, site(), 1);
    ASSERT_TRUE(starts(endless));
  }
  EXPECT_EQ(job(endless, "faults + lapses"), 0);
  EXPECT_EQ(lease().value().submission, endless);
  EXPECT_THAT(db::queue_state(site(), 0).workers, IsEmpty());
  EXPECT_TRUE(is_empty(away().store.scratch()));
}

TEST_P(Workers, DrainByFinishingWhatRunsAndTakingNoMore) {
  DrainingWorker one(away().workshop, site());
  const Gate gate;
  const contest::Id held = hand_in(gate.code() + doubler());
  const contest::Id next = hand_in(doubler());
  ASSERT_TRUE(gate.is_reached());
  ASSERT_TRUE(one.start_draining());
  ASSERT_TRUE(gate.open_until([&] { return one.has_stopped(); }));
  EXPECT_EQ(outcome(db::result_of(site(), held).value()), "AC 100");
  EXPECT_EQ(submission(next).status, contest::Status::queued);
}

TEST_P(Workers, ASecondStopCutsTheDrainingShort) {
  DrainingWorker one(away().workshop, site());
  const contest::Id endless = hand_in(sleeper);
  ASSERT_TRUE(starts(endless));
  ASSERT_TRUE(one.start_draining());
  // A renewal of the lease shows that the draining worker keeps the job.
  const std::int64_t due = job(endless, "due");
  ASSERT_TRUE(eventually([&] { return job(endless, "due") > due; }));
  EXPECT_FALSE(one.has_stopped());
  one.stop_at_once();
  EXPECT_EQ(submission(endless).status, contest::Status::queued);
}

TEST_P(Workers, ChargeNobodyWhenTheSandboxIsShutDown) {
  const contest::Id endless = hand_in(sleeper);
  const Worker one(away().workshop, site(), 1);
  ASSERT_TRUE(starts(endless));
  away().sandbox.shut_down();
  ASSERT_TRUE(eventually([&] { return submission(endless).status == contest::Status::queued; }));
  EXPECT_EQ(job(endless, "faults + lapses"), 0);
}

TEST_P(Workers, LetNoProgramSeeTheDatabasesUrl) {
  setenv("ARBITRO_DATABASE", url().c_str(), 1);
  const Worker one(away().workshop, site(), 1);
  const contest::Result result = awaited(hand_in("import os\nprint(dict(os.environ))\n"));
  unsetenv("ARBITRO_DATABASE");
  EXPECT_THAT(result.public_previews.at(0).output,
              AllOf(HasSubstr("'PATH'"), HasSubstr("}"), Not(HasSubstr(url()))));
}

class WorkersOnSqlite : public Workers {};
ON_BACKENDS(WorkersOnSqlite, "sqlite");

TEST_P(WorkersOnSqlite, LetNoProgramReadTheDataFolderEvenAmongAToolchainsFiles) {
  away().table.tools["python3"].expose = {scratch.path()};
  const Path beside = scratch.write("beside", "visible");
  // Open up the permissions, so that only the sandbox can keep the program out.
  for (const Path& path : {scratch.path(), scratch / "site", Path(site().description())})
    permissions(path, std::filesystem::perms::all);
  const Worker one(away().workshop, site(), 1);
  const auto read = [&](const Path& file) {
    const contest::Id id = hand_in("try: print(open('" + file.string() +
                                   "', 'rb').read(7))\nexcept OSError: print('refused')\n");
    return std::string(trim(awaited(id).public_previews.at(0).output));
  };
  EXPECT_EQ(read(beside), "b'visible'");
  EXPECT_EQ(read(site().description()), "refused");
}

class WorkersOnPostgres : public Workers {
 protected:
  /// Crashes the database. A durable commit comes first, or the crash could undo the last leases.
  void crash() {
    db::register_worker(site(), db::WorkerProfile{"bystander"});
    server->stop();
  }
};
ON_BACKENDS(WorkersOnPostgres, "postgres");

TEST_P(WorkersOnPostgres, OutlastADatabaseThatGoesAway) {
  const Worker one(away().workshop, site(), 1);
  awaited(hand_in(doubler()));
  const Gate gate;
  const contest::Id under_way = hand_in(gate.code() + doubler());
  ASSERT_TRUE(gate.is_reached());
  const CapturedLog log;
  crash();
  // A renewal fails, and then all three tests run, while the database is away.
  ASSERT_TRUE(eventually([&] { return log.has("error: "); }));
  ASSERT_TRUE(gate.let_through(3));
  server->start();
  EXPECT_EQ(outcome(awaited(under_way)), "AC 100");
  EXPECT_EQ(db::history_of(site(), under_way).size(), 1);

  server->restart();
  EXPECT_EQ(outcome(awaited(hand_in(doubler("7001: 0")))), "WA 60");
}

TEST_P(WorkersOnPostgres, KeepAResultUntilTheDatabaseIsBack) {
  FaultLog faults;
  JobRunner job_runner(away().workshop, site(), faults);
  hand_in(doubler());
  job_runner.handle(lease().value(), {}, {});  // This job fetches the tests.
  const Gate gate;
  const contest::Id id = hand_in(gate.code() + doubler());
  const db::Lease held = lease().value();
  const CapturedLog log;
  const auto handling = std::async(std::launch::async, [&] { job_runner.handle(held, {}, {}); });
  EXPECT_TRUE(gate.is_reached());
  crash();
  // Only the attempt to save the result can log an error here.
  EXPECT_TRUE(gate.open_until([&] { return log.has("error: "); }));
  server->start();
  handling.wait();
  EXPECT_EQ(outcome(db::result_of(site(), id).value()), "AC 100");
  EXPECT_EQ(db::history_of(site(), id).size(), 1);
}

TEST_P(WorkersOnPostgres, CountNoTryForAnOutage) {
  const contest::Id id = hand_in(doubler());
  FaultLog faults;
  JobRunner job_runner(away().workshop, site(), faults);
  const db::Lease held = lease().value();
  const CapturedLog log;
  crash();
  const auto handling = std::async(std::launch::async, [&] { job_runner.handle(held, {}, {}); });
  EXPECT_TRUE(eventually([&] { return log.has("error: "); }));
  EXPECT_EQ(handling.wait_for(0s), std::future_status::timeout);
  server->start();
  handling.wait();
  EXPECT_EQ(job(id, "faults"), 0);
  EXPECT_EQ(lease().value().submission, id);
}

TEST_P(WorkersOnPostgres, StopWhileTheDatabaseIsAway) {
  const contest::Id endless = hand_in(sleeper);
  Worker one(away().workshop, site(), 1);
  ASSERT_TRUE(starts(endless));
  crash();
  one.stop(0s);
  server->start();
  change("UPDATE jobs SET due = 1");
  EXPECT_EQ(lease().value().submission, endless);
}

}  // namespace
}  // namespace arbitro::worker
