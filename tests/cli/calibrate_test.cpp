#include "base/text/text.hpp"
#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view calibrated_subtasks = R"(limits: {time: 100ms}
subtasks:
  - {name: small, tests: [{file: 1.in}]}
  - {name: large, includes: [small], tests: [{file: 2.in}]}
)";

class Calibrate : public Workspace {
 protected:
  Calibrate() {
    files.write("sum/reference/right.c", sum_in_c);
    files.write("sum/reference/endless.c", endless);
    // This solution spins until it has used 120 ms of CPU time, however busy the machine is.
    files.write(
        "sum/reference/steady.c",
        "#include <time.h>\n" + replace_all(sum_in_c, "int a, b;",
                                            "int a, b; while (clock() < CLOCKS_PER_SEC * 0.12);"));
  }

  /// This solution loops for ever on the second test.
  const std::string endless =
      replace_all(sum_in_c, "printf", "while (a > 10); if (a <= 10) printf");
};

TEST_F(Calibrate, MeasuresEachSolutionWhereItMattersAndStopsAnEndlessOne) {
  write_sum_problem(std::string(calibrated_subtasks) + R"(time_multipliers: {c: 0.1}
solutions:
  right.c: AC
  endless.c: {subtasks: {small: AC, large: TLE}}
)");
  const Finished measured = arbitro({"calibrate", "sum", "--json"});
  ASSERT_EQ(measured.status, 0) << measured;
  EXPECT_THAT(words_of(measured.column("/right", "solution")),
              testing::UnorderedElementsAre("right.c", "endless.c"));
  EXPECT_EQ(measured.column("/slow", "subtask") + " " + measured.column("/slow", "test"),
            "large 2");
  EXPECT_EQ(measured.at("/slow/0/more_than"), "true");
  EXPECT_EQ(measured.at("/proposed/slow_margin"), "2.0");
  EXPECT_THAT(arbitro({"calibrate", "sum"}).out,
              AllOf(HasSubstr("too slow in large"), HasSubstr("more than "), HasSubstr(" fits\n")));
}

TEST_F(Calibrate, DividesByTheLanguagesMultiplier) {
  write_sum_problem(std::string(calibrated_subtasks) +
                    "time_multipliers: {c: 0.2}\nsolutions: {steady.c: AC}");
  const Finished measured = arbitro({"calibrate", "sum", "--json"});
  EXPECT_GE(std::stod(measured.at("/right/0/cpu_ms")), 550) << measured;
  EXPECT_GE(std::stod(measured.at("/proposed/time_ms")), 2000);
  EXPECT_EQ(measured.at("/present/fit"), "too-tight");
}

TEST_F(Calibrate, NamesTheTwoSolutionsThatNoLimitSeparates) {
  write_sum_problem(std::string(calibrated_subtasks) +
                    "solutions: {steady.c: AC, right.c: {subtasks: {small: TLE}}}");
  const Finished measured = arbitro({"calibrate", "sum", "-q"});
  EXPECT_EQ(measured.status, 1);
  EXPECT_THAT(measured.out, testing::ContainsRegex(
                                "no time limit separates .*: steady.c takes .* on test [12] .* "
                                "but right.c takes .* on test 1"));
}

TEST_F(Calibrate, NeedsARightSolution) {
  write_sum_problem("solutions: {endless.c: TLE}");
  const Finished refused = arbitro({"calibrate", "sum"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("no right solution"));
}

TEST_F(Calibrate, GoesByTheFoldersOfAKattisPackage) {
  files.write("other/problem.yaml", "name: Sum\n");
  files.write("other/data/secret/1.in", "20 30\n");
  files.write("other/data/secret/1.ans", "50\n");
  files.write("other/submissions/accepted/right.c", sum_in_c);
  files.write("other/submissions/wrong_answer/silent.c", "int main(void) {}");
  files.write("other/submissions/time_limit_exceeded/endless.c", endless);
  const Finished measured = arbitro({"calibrate", "other", "--json"});
  EXPECT_EQ(measured.column("/right", "solution"), "accepted/right.c") << measured;
  EXPECT_EQ(measured.column("/slow", "solution"), "time_limit_exceeded/endless.c");
  EXPECT_EQ(measured.at("/present/fit"), "safe");
}

}  // namespace
}  // namespace arbitro::test
