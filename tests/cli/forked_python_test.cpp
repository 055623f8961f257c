// These tests check, for Python from a fork server, the sandbox guarantees that need a problem.

#include <csignal>

#include "base/text/text.hpp"
#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class ForkedPython : public Workspace {
 protected:
  void SetUp() override {
    limit("time: 5s, memory: 64, output: 1");
    const Finished probe = grade("a.py", "import os; print(os.getpid())");
    if (probe.at("/sandbox/isolation") != "namespaces" ||
        probe.at("/sandbox/accounting") == "polling")
      GTEST_SKIP() << "this tier has no fork servers";
    ASSERT_EQ(probe.at("/verdict"), "AC") << "a forked process has the id 3, which is the answer";
  }

  void limit(const std::string& limits, const std::string& more = "") const {
    write_sum_problem("limits: {" + limits + "}\n" + more);
    for (const char* name : {"2.in", "2.ans"}) remove(files / "sum/testcases" / name);
  }

  std::string result_of(const std::string& source) const {
    const Finished graded = grade("a.py", "import os, sys, time\n" + source + "\n");
    return graded.at("/verdict") + ": " + graded.at("/tests/0/message");
  }
};

TEST_F(ForkedPython, EachFailureHasItsVerdict) {
  EXPECT_THAT(result_of("while True: print(3)"), StartsWith("OLE"));
  EXPECT_THAT(result_of("a = b'x' * (100 << 20)"), StartsWith("MLE"));
  EXPECT_THAT(result_of("a = [0] * 10**13"), StartsWith("MLE"));
  EXPECT_THAT(result_of("print(3); sys.exit(2)"),
              StartsWith("RTE: the program exited with status 2"));
  EXPECT_THAT(result_of("print(3); 1 / 0"), StartsWith("RTE"));
  EXPECT_THAT(result_of("print(3"), StartsWith("CE"));
  EXPECT_THAT(result_of("print(open('" + (files / "sum/testcases/1.ans").string() + "').read())"),
              StartsWith("RTE"));
  limit("time: 100ms");
  EXPECT_THAT(result_of("while True: pass"), StartsWith("TLE"));
  EXPECT_THAT(result_of("time.sleep(100)"), AllOf(StartsWith("TLE"), HasSubstr("idle")));
}

TEST_F(ForkedPython, ANearMissOfTheTimeLimitIsRunAgain) {
  limit("time: 1s");
  files.write("a.py", "import time\nwhile time.process_time() < 1.02: sum(range(9999))\n");
  EXPECT_THAT(arbitro({"grade", "sum", "a.py"}).out,
              AllOf(HasSubstr("TLE"), HasSubstr("the best of 3 runs counts")));
}

TEST_F(ForkedPython, TalksToAnInteractorWhoseRejectionComesFirst) {
  files.write("sum/checkers/interactor.py",
              "print('1 2', flush=True)\nif input() != '3': raise SystemExit('wrong sum')\n");
  limit("time: 5s", "type: interactive\ninteractor: interactor.py");
  EXPECT_EQ(result_of("assert not sys.stdin.seekable(); input(); print(os.getpid())"), "AC: ");
  EXPECT_EQ(result_of("input(); print(4); input()"), "WA: wrong sum");
}

TEST_F(ForkedPython, NothingOutlivesAJudgeThatIsStoppedOrKilled) {
  const std::string mark = files.path().filename().string() + " asleep";
  limit("time: 60s");
  files.write("a.py",
              "import os\nos.execv('/bin/sh', ['sh', '-c', 'sleep 100; :', '" + mark + "'])");
  for (const int signal : {SIGINT, SIGKILL}) {
    Running judge(launch({"grade", "sum", "a.py"}));
    ASSERT_TRUE(eventually([&] { return !processes_with(mark).empty(); }));
    const pid_t helper = parent_of(parent_of(processes_with(mark).at(0)));
    const std::string id = std::to_string(helper);
    const auto children = words_of(try_read("/proc/" + id + "/task/" + id + "/children").value());
    ASSERT_EQ(children.size(), 2) << "the helper has the fork server and init";
    kill(judge.id(), signal);
    judge.wait();
    for (const std::string& child : children) {
      EXPECT_TRUE(
          eventually([&] { return try_read("/proc/" + child + "/cmdline").value_or("").empty(); }));
    }
    EXPECT_TRUE(eventually([&] { return processes_with(mark).empty(); }));
  }
}

}  // namespace
}  // namespace arbitro::test
