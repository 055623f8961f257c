// What becomes of a worker's jobs when it stops.

#include <future>
#include <set>

#include "support/gate.hpp"
#include "worker/queue_fixture.hpp"

namespace arbitro::worker {
namespace {

using namespace test;
using namespace std::chrono_literals;
using testing::IsEmpty;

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

class StoppingWorkers : public QueueFixture {};
ON_BOTH_BACKENDS(StoppingWorkers);

TEST_P(StoppingWorkers, PutTheirJobsBackWhenTheyStop) {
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

TEST_P(StoppingWorkers, DrainByFinishingWhatRunsAndTakingNoMore) {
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

TEST_P(StoppingWorkers, ASecondStopCutsTheDrainingShort) {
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

TEST_P(StoppingWorkers, ChargeNobodyWhenTheSandboxIsShutDown) {
  const contest::Id endless = hand_in(sleeper);
  const Worker one(away().workshop, site(), 1);
  ASSERT_TRUE(starts(endless));
  away().sandbox.shut_down();
  ASSERT_TRUE(eventually([&] { return submission(endless).status == contest::Status::queued; }));
  EXPECT_EQ(job(endless, "faults + lapses"), 0);
}

}  // namespace
}  // namespace arbitro::worker
