// What a worker does while the database is away.

#include <future>

#include "support/captured_log.hpp"
#include "support/gate.hpp"
#include "worker/job_runner.hpp"
#include "worker/queue_fixture.hpp"

namespace arbitro::worker {
namespace {

using namespace test;
using namespace std::chrono_literals;

class WorkersOnPostgres : public QueueFixture {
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
