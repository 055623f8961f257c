#include <unistd.h>

#include <csignal>
#include <future>

#include "sandbox/host/self_check.hpp"
#include "support/command.hpp"
#include "support/sandbox_fixture.hpp"

namespace arbitro::sandbox {
namespace {

using namespace test;

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

class Lifetime : public SandboxTest {
 protected:
  /// Starts a program that sleeps for a minute, with a command line that no other process has.
  std::future<RunResult> start_sleeper(const std::stop_token& stop = {}) {
    auto result = std::async(std::launch::async, [this, stop] {
      return sandbox->run(request_for("sleep", "60000 " + mark), stop);
    });
    EXPECT_TRUE(eventually([&] { return !programs_with(mark).empty(); }));
    return result;
  }

  std::string mark = files.path().filename();
};

TEST_P(Lifetime, ADaemonDoesNotOutliveTheRun) {
  request.trusted = true;
  EXPECT_TRUE(run("daemon", mark).succeeded());
  EXPECT_THAT(programs_with(mark), IsEmpty());
}

TEST_P(Lifetime, ARunCanBeCancelledAndTheNextIsSound) {
  std::stop_source stop;
  auto sleeper = start_sleeper(stop.get_token());
  stop.request_stop();
  EXPECT_THROW(sleeper.get(), Cancelled);
  EXPECT_THAT(programs_with(mark), IsEmpty());
  EXPECT_EQ(run("print", 3).printed, "xxx");
}

TEST_P(Lifetime, ShuttingDownEndsEveryRunBeforeItReturns) {
  auto sleeper = start_sleeper();
  sandbox->shut_down();
  EXPECT_THAT(programs_with(mark), IsEmpty());
  EXPECT_THROW(sleeper.get(), Cancelled);
}

TEST_P(Lifetime, AKilledHelperIsAHostFaultAndTakesItsProgramAlong) {
  auto sleeper = start_sleeper();
  kill(parent_of(parent_of(programs_with(mark).at(0))), SIGKILL);
  EXPECT_THROW(sleeper.get(), HostFault);
  EXPECT_TRUE(eventually([&] { return programs_with(mark).empty(); }));
  EXPECT_TRUE(run("exit", 0).succeeded());
  // The next sandbox to start removes the files that the killed helper left.
  EXPECT_TRUE(eventually([&] {
    const Sandbox next({build_folder() / "bin" / "arbitro-sandbox", files / "scratch", 1,
                        GetParam().isolation, GetParam().accounting});
    return sandbox.reset(), is_empty(files / "scratch");
  }));
}

TEST_P(Lifetime, OnlyRegularFilesComeBack) {
  request.outputs = {"out"};
  for (const Result& result : {run("leave-link", files.write("answer", "42")), run("leave-fifo")}) {
    EXPECT_FALSE(result.outputs.at("out"));
  }
  const Result device = run("leave-device");
  EXPECT_TRUE(device.outputs.empty() || !device.outputs.at("out"));
  EXPECT_EQ(read_start(run("leave-locked").outputs.at("out").get(), 100), "xxxxx");
}

TEST_P(Lifetime, ACommandThatCannotStartIsAHostFault) {
  request.command = {"./absent"};
  EXPECT_THAT([&] { sandbox->run(request); },
              ThrowsMessage<HostFault>(HasSubstr("execute ./absent: No such file")));
  EXPECT_TRUE(run("exit", 0).succeeded());
}

TEST_P(Lifetime, AFullDiskIsAHostFaultAndNotAVerdict) {
  const Descriptor full = open_file("/dev/full", O_WRONLY);
  request.standard_output = full.get();
  EXPECT_THAT([&] { sandbox->run(request_for("print", "10")); },
              ThrowsMessage<HostFault>(HasSubstr("No space left on device")));
  EXPECT_EQ(run("print", 3).printed, "xxx");
}

TEST_P(Lifetime, AGreedyNeighbourChangesNothing) {
  auto neighbour = std::async(std::launch::async, [&] {
    return std::pair(run("touch", 300).ending, run("spin-in-threads", 100).ending);
  });
  const Result quiet = run("spin", 200);
  EXPECT_TRUE(quiet.succeeded());
  EXPECT_LT(quiet.cpu, 400ms);
  EXPECT_LT(quiet.memory, 16 * mebibyte);
  EXPECT_EQ(neighbour.get(), std::pair(Ending::memory_limit, Ending::exited));
}

TEST_P(Lifetime, AJuryThatWritesToAnAbsentContestantIsNotHurt) {
  const Dialogue dialogue =
      sandbox->run_dialogue(request_for("print", "500000"), {request_for("exit", "0")});
  EXPECT_TRUE(dialogue.jury.outcome.succeeded()) << dialogue.jury.outcome.ending;
  EXPECT_TRUE(dialogue.contestants[0].outcome.succeeded());
}

TEST_P(Lifetime, ADialogueKnowsWhoEndedFirst) {
  const Dialogue rejected =
      sandbox->run_dialogue(request_for("exit", "1"), {request_for("sleep", "60000")});
  EXPECT_TRUE(rejected.contestants[0].outlived_jury);
  EXPECT_EQ(rejected.contestants[0].outcome.ending, Ending::cancelled);
  const Dialogue crashed =
      sandbox->run_dialogue(request_for("count-stdin"), {request_for("abort")});
  EXPECT_FALSE(crashed.contestants[0].outlived_jury);
  EXPECT_EQ(crashed.contestants[0].outcome.ending, Ending::signalled);
}

TEST_P(Lifetime, WaitingForAJuryThatIsWorkingIsNotIdleness) {
  RunRequest waiting = request_for("count-stdin");
  waiting.limits.wall = 100ms;
  const Outcome outcome =
      sandbox->run_dialogue(request_for("spin", "400"), {waiting}).contestants[0].outcome;
  EXPECT_TRUE(outcome.succeeded()) << outcome.ending;
}

TEST_P(Lifetime, TheSelfTestPasses) {
  const auto results =
      self_test(*sandbox, build_folder() / "bin" / "arbitro-probe", files / "scratch");
  EXPECT_EQ(results.size(), GetParam().isolation == Isolation::none ? 6 : 9);
  for (const SelfTestResult& result : results) {
    EXPECT_TRUE(result.passed) << result.name << ": " << result.detail;
  }
}

INSTANTIATE_TEST_SUITE_P(, Lifetime, every_tier(), tier_name);

}  // namespace
}  // namespace arbitro::sandbox
