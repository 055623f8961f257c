// How workers share their slots among users and rejudges.

#include <unistd.h>

#include <fmt/core.h>

#include "db/rejudges.hpp"
#include "support/gate.hpp"
#include "worker/queue_fixture.hpp"

namespace arbitro::worker {
namespace {

using namespace test;

class BusyWorkers : public QueueFixture {
 protected:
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
};
ON_BOTH_BACKENDS(BusyWorkers);

TEST_P(BusyWorkers, StopARejudgeForANewSubmissionAndTakeItUpAgain) {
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

TEST_P(BusyWorkers, YieldOneOfAUsersSlotsAndPartOfTheSandboxToAnotherUser) {
  const Worker one(away().workshop, site(), 2);
  expect_a_slot_to_be_yielded();
}

TEST_P(BusyWorkers, CountAUsersSlotsOnAllHostsTogether) {
  const Worker one(home.workshop, site(), 1);
  const Worker other(away().workshop, site(), 1);
  expect_a_slot_to_be_yielded();
}

TEST_P(BusyWorkers, GiveEveryFifthJobToARejudge) {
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

TEST_P(BusyWorkers, LetARejudgeFinishOnceItHasMadeWayForFourSubmissions) {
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

}  // namespace
}  // namespace arbitro::worker
