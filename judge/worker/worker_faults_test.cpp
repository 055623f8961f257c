// What a worker does when its host, its cache or the disk fails.

#include <future>

#include "support/captured_log.hpp"
#include "support/gate.hpp"
#include "worker/job_runner.hpp"
#include "worker/queue_fixture.hpp"

namespace arbitro::worker {
namespace {

using namespace test;
using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::IsEmpty;

class WorkersWithFaults : public QueueFixture {};
ON_BOTH_BACKENDS(WorkersWithFaults);

TEST_P(WorkersWithFaults, TryAgainAfterAHostFault) {
  store_last_answer("14005\n");
  const contest::Id id = hand_in(doubler());
  const Worker one(away().workshop, site(), 1);
  ASSERT_TRUE(eventually([&] { return job(id, "faults") > 0; }));
  store_last_answer("14004\n");
  EXPECT_EQ(outcome(awaited(id)), "AC 100");
  EXPECT_EQ(db::history_of(site(), id).size(), 1);
}

TEST_P(WorkersWithFaults, EndWithAJudgeErrorIfTheFaultStays) {
  store_last_answer("14005\n");
  const contest::Id id = hand_in(doubler());
  const Worker one(away().workshop, site(), 1);
  ASSERT_TRUE(eventually([&] { return job(id, "faults") == db::most_tries - 1; }));
  change("UPDATE jobs SET due = 1 WHERE ticket = 0");  // Skip the pause before the next try.
  const contest::Result result = awaited(id);
  EXPECT_EQ(outcome(result), "JE 0");
  EXPECT_THAT(result.report.fault, HasSubstr("7002.ans is damaged"));
}

TEST_P(WorkersWithFaults, MendADamagedOrDeletedCacheWithoutChargingATry) {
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

TEST_P(WorkersWithFaults, KeepAJobWaitingWhileItsCompilerIsBroken) {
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

TEST_P(WorkersWithFaults, SaveAFinishedResultOnceTheDiskHasRoom) {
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

TEST_P(WorkersWithFaults, KeepAResultWhoseLeaseExpiredBecauseTheDiskWasFull) {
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

}  // namespace
}  // namespace arbitro::worker
