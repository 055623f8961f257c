// These tests cover how `verify` compares each subtask's tests with the subtask's constraints.

#include "support/package_fixture.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Accepts one number from 1 to the first argument. With "even" as the second, it must be even.
constexpr std::string_view logging_validator = R"(import os, sys
most = int(sys.argv[1]) if sys.argv[1:] else 1000
text = sys.stdin.buffer.read().strip()
if not text.isdigit(): sys.exit('not a number')
n = int(text)
if not 1 <= n <= most: sys.exit(f'n is {n}, outside 1 to {most}')
if sys.argv[2:] and n % 2: sys.exit('odd')
if 'ARBITRO_BOUNDS' in os.environ:
    with open(os.environ['ARBITRO_BOUNDS'], 'w') as log:
        print('"n":', 'min-value-hit' * (n == 1), 'max-value-hit' * (n == most), file=log)
)";

class VerifySubtasks : public PackageFixture {
 protected:
  void SetUp() override {
    write("generators/validator.py", logging_validator);
    write("reference/s.py", doubler());
    for (const int n : {1, 6, 20, 50, 1000})
      write("testcases/n/" + std::to_string(n) + ".in", std::to_string(n) + "\n");
  }

  std::string warnings_with(const std::string& subtasks) const {
    write("problem.yaml",
          "format: 1\nvalidator: validator.py\nsolutions: {s.py: AC}\nsubtasks:\n" + subtasks);
    const Finished verified = verify();
    EXPECT_EQ(verified.status, 0) << verified;
    return verified.column("/problems/0/warnings", "message");
  }
};

TEST_F(VerifySubtasks, EachMustReachItsOwnBounds) {
  EXPECT_EQ(
      warnings_with(R"(
  - {name: small, validator_args: 20, tests: [{file: n/6.in}]}
  - {name: even, validator_args: 1000 even, includes: small, tests: [{file: n/50.in}]}
  - {name: full, includes: even, tests: [{file: n/1.in}, {file: n/1000.in}]})"),
      "the tests of subtask small do not reach the upper bound of 'n' (they stop at 6 of 20), "
      "the lower bound of 'n' (test n-1 would) "
      "the tests of subtask even do not reach the upper bound of 'n' (they stop at 50 of 1000)");
}

TEST_F(VerifySubtasks, ABoundMayBeIgnoredByItsRightName) {
  const std::string subtasks = R"(
  - {name: small, validator_args: 19, ignore_bounds: NAME, tests: [{file: 'n/[16].in'}]}
  - {name: full, includes: small, tests: [{file: n/1000.in}]})";
  EXPECT_EQ(warnings_with(replace_all(subtasks, "NAME", "n")), "");
  EXPECT_THAT(warnings_with(replace_all(subtasks, "NAME", "m")),
              AllOf(HasSubstr("6 of 19"), HasSubstr("ignores the bounds of 'm', but")));
}

TEST_F(VerifySubtasks, OneThatAdmitsAnEarlierOneMustHoldIt) {
  const std::string start = R"(
  - {name: sample, points: 0, public: true, tests: [{file: n/50.in}]}
  - {name: small, points: 1, validator_args: 20, tests: [{file: n/1.in}, {file: n/20.in}]}
  - {name: even, points: 1, validator_args: 6 even, tests: [{file: n/6.in}]}
  - {name: full, points: 1, tests: [{file: n/1000.in}], )";
  EXPECT_THAT(warnings_with(start + "}"),
              AllOf(HasSubstr("subtask full does not hold the tests of small, even, although"),
                    Not(HasSubstr("subtask even"))));
  EXPECT_EQ(warnings_with(start + "includes: small, requires: even}"), "");
  EXPECT_EQ(warnings_with(start + "omits: [small, even]}"), "");
  EXPECT_THAT(warnings_with(start + "scoring: sum}"), Not(HasSubstr("does not hold")));
  EXPECT_THAT(warnings_with(start + "public: true}"), Not(HasSubstr("does not hold")));
}

TEST_F(VerifySubtasks, RequirementsAndCopiesCountAsHolding) {
  write("testcases/n/copy.in", "20\n");
  EXPECT_EQ(warnings_with(R"(
  - {name: a, validator_args: 1, tests: [{file: n/1.in}]}
  - {name: b, validator_args: 20, requires: a, tests: [{file: n/20.in}]}
  - {name: c, validator_args: 50, requires: a, tests: [{file: n/copy.in}, {file: n/50.in}]}
  - {name: d, requires: c, tests: [{file: n/1000.in}]})"),
            "");
}

TEST_F(VerifySubtasks, ABoundThatDependsOnTheInputIsLeftToTheWholeProblem) {
  write("generators/validator.cpp", R"(#include "run_validator.hpp"
int main(int argc, char** argv) {
  return arbitro::run_validator(argc, argv, {"most"}, [](const auto& arguments, auto& input) {
    const int n = input.read_integer("the size", 1, arguments.integer("most", 1, 1000, 1000));
    input.read_newline();
    input.read_integer("node", 1, n);
    input.read_space();
    input.read_integer("weight", 1, 9);
    input.read_newline();
  });
})");
  write("testcases/a.in", "6\n2 1\n");
  write("testcases/b.in", "1000\n1000 9\n");
  write("problem.yaml", R"(format: 1
validator: validator.cpp
solutions: {s.py: AC}
subtasks: [{validator_args: --most 20, tests: {file: a.in}}, {tests: {file: '*.in'}}]
)");
  EXPECT_EQ(
      verify().at("/problems/0/warnings/1/message"),
      "the tests of subtask subtask1 do not reach the upper bound of 'the size' (they stop at "
      "6 of 20), the upper bound of 'weight'");
}

}  // namespace
}  // namespace arbitro::test
