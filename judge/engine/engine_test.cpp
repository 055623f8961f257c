#include "engine/engine.hpp"

#include <sched.h>

#include <csignal>
#include <future>
#include <set>
#include <thread>

#include <gtest/gtest.h>

#include "base/os/parallel.hpp"
#include "support/command.hpp"
#include "support/scratch.hpp"

namespace arbitro::engine {
namespace {

using namespace test;

using namespace std::chrono_literals;

class Actions : public testing::Test {
 protected:
  /// Returns an action that prints something new each time that it really runs.
  static Action random_bytes() {
    return {.command = {"/usr/bin/head", "-c", "16", "/dev/urandom"}, .toolchain = "one"};
  }
  std::string printed(const Action& action, Caching caching = Caching::reuse) {
    return engine.run(action, caching).standard_output.read(100);
  }
  static Action spinning(int milliseconds) {
    return {.command = {"./misbehave", "spin", std::to_string(milliseconds)},
            .inputs = {{"misbehave", File(open_regular_file(build_folder() / "tests/misbehave"))}},
            .limits = {2s, 60s},
            .judged = true};
  }

  Scratch files;
  Store store{files.path(), gibibyte};
  sandbox::Sandbox sandbox{{build_folder() / "bin/arbitro-sandbox", store.scratch(), 2}};
  Engine engine{store, sandbox};
};

TEST_F(Actions, RunAgainOnlyWhenSomethingThatMattersChanges) {
  std::vector<Action> actions(7, random_bytes());
  actions[1].toolchain = "two";
  actions[2].inputs["a"] = store.put("1");
  actions[3].inputs["a"] = store.put("2");
  actions[4].standard_input = store.put("1");
  actions[5].limits.memory *= 2;
  actions[6].environment = {"A=1"};
  std::set<std::string> results;
  for (int round = 0; round < 2; ++round) {
    for (Action& action : actions) {
      action.label = std::to_string(round);
      results.insert(printed(action));
    }
  }
  EXPECT_EQ(results.size(), actions.size());
}

TEST_F(Actions, RunOnceForAllThreadsThatAskAtOnce) {
  std::vector<std::string> results(8);
  parallel_for(8, 8, [&](std::size_t index) { results[index] = printed(random_bytes()); });
  EXPECT_EQ(std::set(results.begin(), results.end()).size(), 1);
}

TEST_F(Actions, CanBeRefreshedOrRunPastTheCache) {
  const std::string first = printed(random_bytes());
  EXPECT_NE(printed(random_bytes(), Caching::bypass), first);
  EXPECT_EQ(printed(random_bytes()), first);
  const std::string second =
      Engine(store, sandbox, true).run(random_bytes()).standard_output.read(100);
  EXPECT_NE(second, first);
  EXPECT_EQ(printed(random_bytes()), second);
  EXPECT_NE(printed(random_bytes(), Caching::refresh), second);
}

TEST_F(Actions, RunAgainIfAFileOfTheirResultWasPruned) {
  const File first = engine.run(random_bytes()).standard_output;
  std::filesystem::remove(first.path());
  EXPECT_EQ(printed(random_bytes()).size(), 16);
}

TEST_F(Actions, AreNotRememberedWhenALimitStopsOneOfTheJurys) {
  const Action sleeper{.command = {"/usr/bin/sleep", "60"}, .limits = {1s, 20ms}};
  EXPECT_NE(engine.run(sleeper).outcome.wall, engine.run(sleeper).outcome.wall);
}

TEST_F(Actions, ThatJustMissTheTimeLimitAreRunThreeTimes) {
  // A near miss uses between 2 s and 2.2 s. That is CPU time, which a busy host does not stretch.
  const ActionResult near = engine.run(spinning(2030));
  EXPECT_EQ(near.outcome.ending, sandbox::Ending::cpu_limit);
  EXPECT_EQ(near.runs, 3);
  EXPECT_EQ(engine.run(spinning(20'000)).runs, 1);
  EXPECT_EQ(engine.run(spinning(1)).runs, 1);
}

TEST_F(Actions, RunAgainIfTheHelperIsKilledButNotIfTheProgramIs) {
  Action sleeper = spinning(0);
  const std::string mark = files.path().filename();
  sleeper.command = {"./misbehave", "sleep", "60000 " + mark};
  auto result = std::async(std::launch::async, [&] { return engine.run(sleeper); });
  pid_t program = 0;
  const auto starts_anew = [&] {
    const std::vector<pid_t> found = processes_with(mark);
    return !found.empty() && std::exchange(program, found[0]) != found[0];
  };
  ASSERT_TRUE(eventually(starts_anew));
  kill(parent_of(parent_of(program)), SIGKILL);
  ASSERT_TRUE(eventually(starts_anew));
  kill(program, SIGKILL);
  EXPECT_EQ(result.get().outcome.code, SIGKILL);
}

TEST_F(Actions, AreNotChargedElapsedTimeWhileOthersHaveTheProcessor) {
  // Threads and processes inherit the one processor, so the program gets at most half of it.
  cpu_set_t original;
  cpu_set_t one{};
  sched_getaffinity(0, sizeof original, &original);
  CPU_SET(sched_getcpu(), &one);
  ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
  sandbox::Sandbox crowded{{build_folder() / "bin/arbitro-sandbox", store.scratch(), 1}};
  const std::jthread rival([](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
    }
  });
  Action napper = spinning(1000);
  napper.command[1] = "spin-then-sleep";
  napper.limits.wall = 1700ms;
  const sandbox::Outcome outcome = Engine(store, crowded).run(napper).outcome;
  sched_setaffinity(0, sizeof original, &original);
  EXPECT_TRUE(outcome.succeeded()) << describe(outcome, napper.limits);
}

}  // namespace
}  // namespace arbitro::engine
