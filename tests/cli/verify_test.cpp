// These tests cover how `verify` reports a run over several problems, or one that tries nothing.

#include <csignal>

#include "support/gate.hpp"
#include "support/package_fixture.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Verify : public PackageFixture {
 protected:
  void write_problem(const std::string& name, const std::string& solution,
                     const std::string& more = "") const {
    files.write(name + "/problem.yaml",
                "format: 1\nlimits: {time: 100s}\nsolutions: {s.py: AC}\n" + more);
    files.write(name + "/reference/s.py", solution);
    write_doubling_tests(files, name + "/testcases", {1});
  }
};

TEST_F(Verify, GoesOnPastABrokenProblem) {
  write_problem("typo", doubler(), "titel: Twice\n");
  write_problem("right", doubler());
  write_problem("wrong", "print(0)\n");
  const Finished run =
      arbitro({"verify", "typo", "absent", "right", "wrong", "--json", "--junit", "j.xml"});
  EXPECT_EQ(run.status, 2);
  EXPECT_EQ(run.column("/problems", "problem"), "typo absent right wrong");
  EXPECT_EQ(run.column("/problems", "ok"), "false false true false");
  EXPECT_EQ(run.at("/problems/1/error/code"), "usage");
  EXPECT_THAT(run.at("/error/message"), HasSubstr("titel"));
  EXPECT_THAT(files.read("j.xml"), HasSubstr(R"(tests="6" failures="2" errors="2")"));

  write_problem("crash", doubler(), "checker: check.sh\n");
  files.write("crash/checkers/check.sh", "exit 3\n");
  const Finished text = arbitro({"verify", "crash", "typo", "right"});
  EXPECT_EQ(text.status, 3);
  EXPECT_THAT(text.out, AllOf(HasSubstr("crash: BROKEN"), HasSubstr("right: ok")));
  EXPECT_THAT(text.err, AllOf(HasSubstr("check.sh"), HasSubstr("titel")));
}

TEST_F(Verify, WarnsWhenNoSolutionIsTried) {
  const auto said = [&] { return verify().column("/problems/0/warnings", "message"); };
  write("problem.yaml", "limits: {time_limit: 5}\n");
  write_tests("data/secret", {1});
  EXPECT_THAT(said(), HasSubstr("no solution is listed"));
  write("submissions/accepted/right.a68", "print(2)\n");
  EXPECT_THAT(said(), HasSubstr("no solution can run here"));
}

TEST_F(Verify, SaysWhereItWasStopped) {
  const Gate gate;
  write_problem("first", doubler());
  write_problem("slow", gate.code() + doubler());
  write_problem("last", doubler());
  Running run(launch({"verify", "first", "slow", "last", "--junit", "j.xml"}));
  ASSERT_TRUE(gate.is_reached());
  kill(run.id(), SIGTERM);
  const Finished stopped = run.wait();
  EXPECT_EQ(stopped.status, 143);
  EXPECT_THAT(stopped.out, HasSubstr("first: ok"));
  EXPECT_THAT(stopped.err,
              HasSubstr("slow: stopped while checking stored answers; not begun: last"));
  EXPECT_THAT(files.read("j.xml"), HasSubstr(R"(tests="4" failures="0" errors="2")"));
}

}  // namespace
}  // namespace arbitro::test
