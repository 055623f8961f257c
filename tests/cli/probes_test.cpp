// These tests cover the flaws that `verify` finds in a package on its own.

#include <filesystem>

#include "base/text/text.hpp"
#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view checker_start = R"(import sys
output, answer = (open(name, 'rb').read().split() for name in sys.argv[2:])
)";

class Probes : public Workspace {
 protected:
  /// Verifies a package with this checker. The package's answers are "3 x" and "50 x".
  Finished verify_with_checker(const std::string& body) const {
    write_sum_problem("checker: checker.py");
    files.write("sum/testcases/1.ans", "3 x\n");
    files.write("sum/testcases/2.ans", "50 x\n");
    files.write("sum/checkers/checker.py", std::string(checker_start) + body);
    return arbitro({"verify", "sum", "--json"});
  }

  Finished verify_with_validator(const std::string& name, const std::string& source,
                                 const std::string& settings = "") const {
    write_sum_problem("validator: " + name + "\n" + settings);
    files.write("sum/generators/" + name, source);
    return arbitro({"verify", "sum", "--json"});
  }

  static std::string faults(const Finished& verified) {
    return verified.column("/problems/0/faults", "message");
  }
  static std::string warnings(const Finished& verified) {
    return verified.column("/problems/0/warnings", "message");
  }
};

TEST_F(Probes, ACheckerMustNotRewardEmptyTruncatedOrJunkOutputs) {
  EXPECT_EQ(verify_with_checker("sys.exit(output != answer)").status, 0);
  const Finished prefix =
      verify_with_checker("sys.exit(any(a != b for a, b in zip(output, answer)))");
  EXPECT_EQ(prefix.status, 1);
  EXPECT_THAT(faults(prefix), AllOf(HasSubstr("full marks to an empty output, on tests 1, 2"),
                                    HasSubstr("full marks to the first half of the answer"),
                                    Not(HasSubstr("junk"))));
  EXPECT_THAT(faults(verify_with_checker("pass")), HasSubstr("full marks to junk bytes"));
}

TEST_F(Probes, ACheckerMustNotCrash) {
  const Finished verified = verify_with_checker("sys.exit(int(output[0]) < 0 or output != answer)");
  EXPECT_EQ(verified.status, 1);
  EXPECT_THAT(faults(verified), AllOf(HasSubstr("given an empty output on test 1, the checker"),
                                      HasSubstr("IndexError"), HasSubstr("given junk bytes")));
}

TEST_F(Probes, ACheckerMustNotTrustANumberAsAnIndex) {
  write_sum_problem("checker: checker.py");
  files.write("sum/checkers/checker.py", std::string(checker_start) + R"(
if len(output) != 1 or not output[0].isdigit(): sys.exit(1)
sys.exit(range(100)[int(output[0])] != int(answer[0])))");
  EXPECT_THAT(faults(arbitro({"verify", "sum", "--json"})), HasSubstr("huge numbers"));
}

TEST_F(Probes, AnEmptyOutputMayBeRight) {
  EXPECT_EQ(faults(verify_with_checker(
                "sys.exit(output != answer and (output != [] or answer[0] != b'3'))")),
            "");
  files.write("sum/checkers/checker.py", std::string(checker_start) + "sys.exit(output != answer)");
  files.write("sum/testcases/1.ans", "\n");
  files.write("sum/testcases/2.ans", "");
  EXPECT_EQ(faults(arbitro({"verify", "sum", "--json"})), "");
}

TEST_F(Probes, AValidatorMustRejectJunkAndNotCrashOnIt) {
  EXPECT_THAT(faults(verify_with_validator("lax.py", "pass")), HasSubstr("accepts junk bytes"));
  EXPECT_THAT(faults(verify_with_validator("frail.py", R"(import signal, sys
if not sys.stdin.buffer.read(1).isdigit(): signal.raise_signal(signal.SIGSEGV))")),
              HasSubstr("given junk bytes, the validator frail.py"));
  const Finished hasty = verify_with_validator(
      "hasty.py", "import sys\nsys.exit(not sys.stdin.buffer.read(1).isdigit())");
  EXPECT_EQ(hasty.status, 0);
  EXPECT_THAT(warnings(hasty), HasSubstr("accepts test 1 with junk bytes after it"));
  const Finished any_text =
      verify_with_validator("text.py", "import sys\nsys.exit(0 in sys.stdin.buffer.read())");
  EXPECT_THAT(faults(any_text) + warnings(any_text), Not(HasSubstr("junk")));
}

TEST_F(Probes, ASubtasksBoundDoesNotStandForThatOfTheWholeProblem) {
  const Finished verified = verify_with_validator("validator.cpp", R"(#include "run_validator.hpp"
int main(int argc, char** argv) {
  return arbitro::run_validator(argc, argv, {"most"}, [](const auto& arguments, auto& input) {
    input.read_integer("a", 1, 20);
    input.read_space();
    input.read_integer("b", 2, arguments.integer("most", 2, 99, 99));
    input.read_newline();
  });
})",
                                                  R"(subtasks:
  - {validator_args: --most 2, tests: [{file: 1.in}]}
  - {tests: [{file: 2.in}]}
)");
  EXPECT_EQ(verified.status, 0) << verified;
  EXPECT_THAT(warnings(verified), HasSubstr("no test reaches the upper bound of 'b' the tests of"));
}

TEST_F(Probes, OnlyAValidatorThatKnowsTestlibsFlagIsGivenIt) {
  const Finished verified = verify_with_validator("validator.py", R"(import sys
if sys.argv[1:2] == ['--testOverviewLogFileName']:
    open(sys.argv[2], 'w').write('"n": max-value-hit\n"m":\nfeature "tree":\n')
sys.exit(0 in sys.stdin.buffer.read()))");
  EXPECT_THAT(warnings(verified),
              testing::EndsWith("no test reaches either bound of 'm', the lower bound of 'n'"));
  const Finished plain = verify_with_validator("plain.py", R"(import sys
if sys.argv[1:]: open(sys.argv[-1], 'w').write('"n":\n')
sys.exit(0 in sys.stdin.buffer.read()))");
  EXPECT_THAT(warnings(plain), Not(HasSubstr("bound")));
}

TEST_F(Probes, ADuplicateCountsIfItAddsNothingToASubtask) {
  write_sum_problem();
  files.write("sum/testcases/3.in", "1 2\r\n");
  files.write("sum/testcases/3.ans", "3\n");
  EXPECT_THAT(warnings(arbitro({"verify", "sum", "--json"})), HasSubstr("duplicate tests: 1 = 3"));
  write_sum_problem("subtasks: [{tests: [{file: '[12].in'}]}, {tests: [{file: 3.in}]}]");
  EXPECT_THAT(warnings(arbitro({"verify", "sum", "--json"})), Not(HasSubstr("duplicate")));
}

TEST_F(Probes, ARightSolutionCloseToTheLimitIsNamed) {
  write_sum_problem("limits: {time: 300ms}\ntime_multipliers: {c: 2}\nsolutions: {steady.c: AC}");
  files.write("sum/reference/steady.c",
              "#include <time.h>\n" +
                  replace_all(sum_in_c, "printf",
                              "while (a > 1 && clock() < CLOCKS_PER_SEC * 0.33); printf"));
  EXPECT_THAT(
      warnings(arbitro({"verify", "sum", "--json"})),
      testing::ContainsRegex("steady.c is close to the time limit: .* of 600 ms on test 2"));
  EXPECT_EQ(warnings(arbitro({"verify", "sum", "--json", "--time-limit", "5s"})), "");
}

TEST_F(Probes, AnotherJudgesPackageGetsWarningsAndMayLinkItsTests) {
  files.write("other/problem.yaml", "name: Sum\nvalidation: custom\n");
  files.write("other/output_validators/lax.py", "raise SystemExit(42)");
  files.write("other/input_validators/lax.py", "raise SystemExit(42)");
  files.write("other/submissions/accepted/right.c", sum_in_c);
  for (const std::string extension : {".in", ".ans"}) {
    create_symlink(files.write("other/data/secret/1" + extension, "1 2\n").filename(),
                   files / ("other/data/secret/2" + extension));
  }
  const Finished verified = arbitro({"verify", "other", "--json"});
  EXPECT_EQ(verified.status, 0) << verified;
  EXPECT_THAT(warnings(verified),
              AllOf(HasSubstr("full marks to junk bytes"), HasSubstr("accepts junk bytes"),
                    Not(HasSubstr("duplicate"))));
}

}  // namespace
}  // namespace arbitro::test
