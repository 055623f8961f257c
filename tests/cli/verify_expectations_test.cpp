// These tests cover what a manifest can tell `verify` to expect, and `verify`'s own options.

#include <csignal>

#include "support/package_fixture.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class VerifyExpectations : public PackageFixture {
 protected:
  void SetUp() override {
    write("reference/s.py", doubler());
    write_tests("testcases", {1});
  }

  void write_manifest(const std::string& rest, const std::string& solutions = "s.py: AC") const {
    write("problem.yaml", "format: 1\nsolutions: {" + solutions + "}\n" + rest);
  }
  std::string faults() const { return verify().column("/problems/0/faults", "message"); }
};

TEST_F(VerifyExpectations, TheValidatorMustRejectTheListedInputs) {
  write("generators/v.py", R"(import sys
text = sys.stdin.buffer.read()
if not text[:-1].isdigit(): sys.exit('not a number')
if int(text) > int((sys.argv + [99])[1]): sys.exit('too large'))");
  write("generators/echo.py", "import sys\nprint(sys.argv[1])");
  write("testcases/bad.in", "x\n");
  const std::string start = R"(validator: v.py
subtasks: [{name: small, validator_args: 9, tests: [{file: 1.in}]}]
invalid_inputs:
  - file: bad*.in
)";
  write_manifest(start + R"(
  - {text: "", message: not a number}
  - text: "1\r\n"
  - {generate: "echo.py {n}", for: {n: [10, 99]}, subtask: small, message: large})");
  EXPECT_EQ(arbitro({"verify", "p", "--strict"}).status, 0) << verify();
  EXPECT_EQ(verify().at("/problems/0/tests"), "1");

  write_manifest(start + R"(  - text: "10\n"
  - {text: "x\n", message: large})");
  EXPECT_EQ(faults(),
            "the input '10' should be rejected, but is not "
            "the input 'x' should get a message with 'large', but gets: not a number");
  EXPECT_EQ(verify().column("/problems/0/faults", "line"), "7 8");

  edit("generators/v.py", "(sys.argv + [99])", "sys.argv");
  EXPECT_THAT(faults(), HasSubstr("'10' is rejected, but with these arguments so is every test"));
}

TEST_F(VerifyExpectations, TheCheckerMustJudgeTheListedOutputs) {
  write("checkers/c.py", R"(import sys
output, answer = (open(name, 'rb').read().strip() for name in sys.argv[2:])
if output == b'crash': sys.exit(3)
if output == b'-' + answer:
    print('points 0.5 wrong sign', file=sys.stderr)
    sys.exit(7)
sys.exit(output.lstrip(b'+') != answer))");
  write("testcases/plus.out", "+2\n");
  write_manifest(R"(checker: c.py
valid_outputs:
  - {test: 1, file: p*.out}
  - {input: "21\n", text: "-42", score: 0.5, message: sign}
invalid_outputs: [{test: 1, text: ""}, {input: "21\n", text: "2"}])");
  EXPECT_EQ(arbitro({"verify", "p", "--strict"}).status, 0) << verify();

  write_manifest(R"(checker: c.py
valid_outputs: [{test: 1, text: "3"}, {test: 1, text: "-2"}]
invalid_outputs: [{test: 1, file: plus.out}, {test: 1, text: "-2"}, {test: 1, text: crash}])");
  EXPECT_THAT(faults(), AllOf(HasSubstr("'3' for test 1 should be accepted, but is not"),
                              HasSubstr("should score 1, but scores 0.5"),
                              HasSubstr("plus.out for test 1 should be rejected, but is not"),
                              HasSubstr("should be rejected, but scores 0.5"),
                              HasSubstr("given the output 'crash' for test 1, the checker")));
}

TEST_F(VerifyExpectations, AnyOfSeveralVerdictsWillDo) {
  write("reference/wrong.py", "print(0)");
  write_manifest("", "s.py: AC, wrong.py: {verdict: WA or TLE, subtasks: {all: [RTE, WA]}}");
  EXPECT_EQ(verify().status, 0) << verify();
  EXPECT_EQ(show().at("/solutions/1/expected/verdicts"), R"(["WA","TLE"])");
  EXPECT_THAT(arbitro({"show", "p"}).out, HasSubstr("WA or TLE"));
  write("reference/wrong.py", doubler());
  EXPECT_EQ(verify().column("/problems/0/solutions/1/surprises", "message"),
            "wrong.py gets AC, not WA or TLE wrong.py gets AC in all, not WA or RTE");
}

TEST_F(VerifyExpectations, TheModelSolutionOrAStoredAnswerMayBeWrong) {
  write("reference/model.py", "print(3)");
  write_manifest("", "model.py: AC, s.py: AC");
  EXPECT_THAT(faults(), AllOf(HasSubstr("model.py disagree, and either may be wrong"),
                              HasSubstr("the stored answer agrees with s.py")));

  // This checker fails when an output is better than the answer, whichever side that is.
  write("checkers/c.py", R"(import sys
output, answer = (open(name, 'rb').read().strip() for name in sys.argv[2:])
sys.exit(1 if not output.isdigit() else 3 if int(output) < int(answer) else output != answer))");
  write_manifest("checker: c.py", "model.py: AC");
  EXPECT_THAT(faults(), HasSubstr("either may be wrong"));
  write("reference/model.py", "print(1)");
  EXPECT_THAT(verify().at("/error/message"), HasSubstr("either may be wrong"));
}

TEST_F(VerifyExpectations, StrictFailsOnAWarning) {
  write_manifest("");
  write("testcases/stray.ans", "");
  EXPECT_EQ(verify().status, 0);
  const Finished strict = arbitro({"verify", "p", "--strict", "--json", "--junit", "j.xml"});
  EXPECT_EQ(strict.status, 1);
  EXPECT_EQ(strict.at("/ok"), "false");
  EXPECT_THAT(strict.at("/problems/0/warnings/0/message"), HasSubstr("stray.ans"));
  EXPECT_THAT(files.read("j.xml"), AllOf(HasSubstr(R"(failures="1")"), HasSubstr("stray.ans")));
}

TEST_F(VerifyExpectations, WatchVerifiesAgainAfterEachChange) {
  EXPECT_EQ(arbitro({"verify", "absent", "--watch"}).status, 2);
  write_manifest("titel: Twice");
  Running run(launch({"verify", "p", "--watch", "--junit", "p/j.xml"}));
  const auto waits_after = [&](const std::string& text) {
    return eventually([&] {
      const std::string said = run.err_so_far();
      return said.find("waiting for a change", said.find(text)) != std::string::npos;
    });
  };
  ASSERT_TRUE(waits_after("titel"));
  write_manifest("");
  ASSERT_TRUE(waits_after("problem.yaml\n"));
  write("reference/.s.py.swp", "");
  write("reference/s.py", "print(0)");
  ASSERT_TRUE(waits_after("s.py\n"));
  kill(run.id(), SIGTERM);
  const Finished stopped = run.wait();
  EXPECT_EQ(stopped.status, 143);
  EXPECT_THAT(stopped.out, testing::ContainsRegex("p: BROKEN.*p: ok.*p: FAILED"));
  EXPECT_THAT(stopped.err, AllOf(Not(HasSubstr("j.xml")), Not(HasSubstr(".swp"))));
}

}  // namespace
}  // namespace arbitro::test
