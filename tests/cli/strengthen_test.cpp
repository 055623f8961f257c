#include "base/text/text.hpp"
#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view distance_manifest = R"(format: 1
validator: validator.c
solutions: {right.c: AC}
subtasks:
  - name: small  # Easy ones.
    validator_args: "10"
    tests:
      - generate: echo.c 7 3
  - name: large
    includes: [small]
    tests:
      - generate: echo.c 90 20
)";

constexpr std::string_view distance_in_c = R"(#include <stdio.h>
#include <stdlib.h>
int main(void) {
  int a, b;
  return !scanf("%d %d", &a, &b) || !printf("%d\n", abs(a - b));
}
)";

/// The answer is the distance between two numbers, but in no test is the first the lesser.
class Strengthen : public Workspace {
 protected:
  Strengthen() {
    files.write("gap/problem.yaml", distance_manifest);
    files.write("gap/reference/right.c", distance_in_c);
    files.write("gap/generators/echo.c", R"(#include <stdio.h>
int main(int count, char** words) { printf("%s %s\n", words[1], words[2]); })");
    files.write("gap/generators/validator.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(int count, char** words) {
  int a, b, most = count > 1 ? atoi(words[1]) : 100;
  return scanf("%d %d", &a, &b) != 2 || a < 1 || b < 1 || a > most || b > most;
})");
  }

  Finished strengthen(std::vector<std::string> options = {}) const {
    options.insert(options.begin(), {"strengthen", "gap", "--json", "--count", "40"});
    return arbitro(std::move(options));
  }

  void edit_manifest(std::string_view part, std::string_view replacement) const {
    files.write("gap/problem.yaml", replace_all(distance_manifest, part, replacement));
  }

  std::string manifest() const { return files.read("gap/problem.yaml"); }

  /// Returns each gap as "solution|change|subtask".
  static std::vector<std::string> gaps_in(const Finished& run) {
    std::vector<std::string> gaps;
    for (std::size_t index = 0; index < words_of(run.column("/gaps", "verdict")).size(); ++index) {
      const std::string gap = "/gaps/" + std::to_string(index);
      gaps.push_back(join(
          {run.at(gap + "/solution"), run.at(gap + "/change"), run.at(gap + "/subtask")}, "|"));
    }
    return gaps;
  }
};

TEST_F(Strengthen, ReportsValidFailingInputsAndRepeatsFromItsSeed) {
  const Finished run = strengthen();
  ASSERT_EQ(run.status, 1) << run.err;
  EXPECT_THAT(gaps_in(run),
              testing::IsSupersetOf({"right.c|line 5: `abs(a - b)` becomes `(a - b)`|small",
                                     "right.c|line 5: `abs(a - b)` becomes `(a - b)`|large"}));
  for (std::size_t index = 0; index < gaps_in(run).size(); ++index) {
    const std::string gap = "/gaps/" + std::to_string(index);
    const std::vector<std::string> words = words_of(run.at(gap + "/input"));
    EXPECT_GE(std::stoi(words.at(0)), 1);
    EXPECT_LT(std::stoi(words.at(0)), std::stoi(words.at(1)));
    EXPECT_LE(std::stoi(words.at(1)), run.at(gap + "/subtask") == "small" ? 10 : 100);
  }
  EXPECT_EQ(strengthen({"-j1"}).out, run.out);
  EXPECT_EQ(manifest(), distance_manifest);
}

TEST_F(Strengthen, SavesTestsThatCloseTheGapsOnlyOnce) {
  EXPECT_EQ(strengthen({"--save"}).status, 1);
  const std::string saved = manifest();
  EXPECT_THAT(saved, HasSubstr("file: stress-1.in"));
  EXPECT_EQ(strengthen({"--save"}).status, 0);
  EXPECT_EQ(manifest(), saved);
  files.write("wrong.c", replace_all(distance_in_c, "abs(", "("));
  EXPECT_EQ(arbitro({"grade", "gap", "wrong.c", "--json"}).at("/score"), "0");
}

TEST_F(Strengthen, LeavesThePackageWholeIfItCannotSave) {
  files.write("gap/testcases", "This file is in the way of the folder.");
  const Finished run = strengthen({"--save"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("not saved"));
  EXPECT_EQ(manifest(), distance_manifest);
}

TEST_F(Strengthen, WritesTestsToAFolder) {
  const Path input = files / strengthen({"--save-to", "new"}).at("/saved/0/file");
  const std::vector<std::string> words = words_of(read_file(input, kibibyte));
  EXPECT_EQ(std::stoi(read_file(Path(input).replace_extension(".ans"), kibibyte)),
            std::stoi(words.at(1)) - std::stoi(words.at(0)));
  EXPECT_EQ(manifest(), distance_manifest);
}

TEST_F(Strengthen, TriesSubmissionsAndReportsOnlyThoseThatPassTheTests) {
  files.write("work/ann/signed.c", replace_all(distance_in_c, "abs(", "("));
  files.write("work/right.c", distance_in_c);
  files.write("work/sum.c", sum_in_c);
  files.write("work/broken.c", "int main(");
  const Finished run = strengthen({"--from", "work"});
  EXPECT_THAT(gaps_in(run), Contains("ann/signed.c||large"));
  EXPECT_THAT(gaps_in(run), Not(Contains(testing::ContainsRegex("^(sum.c|right.c\\|\\|)"))));
  EXPECT_THAT(run.err, HasSubstr("broken.c does not compile"));
}

TEST_F(Strengthen, UsesNoInputOnWhichARightSolutionFails) {
  files.write("gap/reference/also.c", replace_all(distance_in_c, "abs(", "("));
  edit_manifest("right.c: AC", "right.c: AC, also.c: AC");
  const Finished run = strengthen();
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.err, HasSubstr("also.c is listed as right, but gets WA on echo.c"));
}

TEST_F(Strengthen, SkipsASubtaskWhoseConstraintsAreNotChecked) {
  edit_manifest("    validator_args: \"10\"\n", "");
  const Finished run = strengthen();
  EXPECT_THAT(gaps_in(run), testing::Each(testing::EndsWith("|large")));
  EXPECT_THAT(run.err, HasSubstr("does not tell them from large: small"));
}

TEST_F(Strengthen, MutatesPython) {
  files.write("gap/reference/right.py", "a, b = map(int, input().split())\nprint(abs(a - b))\n");
  edit_manifest("right.c", "right.py");
  EXPECT_THAT(gaps_in(strengthen()),
              Contains("right.py|line 2: `abs(a - b)` becomes `(a - b)`|large"));
}

TEST_F(Strengthen, ReportsAFailureByTime) {
  files.write("work/endless.c",
              replace_all(distance_in_c, "!printf", "({ while (a < b) {} 0; }) || !printf"));
  const Finished run = strengthen({"--from", "work", "--time-limit", "100ms"});
  EXPECT_EQ(run.at("/gaps/0/solution"), "endless.c") << run;
  EXPECT_EQ(run.at("/gaps/0/verdict"), "TLE");
}

TEST_F(Strengthen, AddsALargerTestWhereTheTestsStopFarShortOfTheLimit) {
  edit_manifest("echo.c 90 20", "echo.c 20 15");
  files.write("small_only.c", replace_all(distance_in_c, "!printf", "a > 39 || !printf"));
  EXPECT_EQ(arbitro({"grade", "gap", "small_only.c", "--json"}).at("/score"), "100");
  const Finished run = strengthen({"--save"});
  EXPECT_EQ(run.column("/untested_sizes", "subtask"), "large") << run;
  EXPECT_EQ(run.at("/untested_sizes/0/tested"), "20");
  EXPECT_EQ(arbitro({"grade", "gap", "small_only.c", "--json"}).at("/score"), "50");
  EXPECT_EQ(strengthen().column("/untested_sizes", "subtask"), "");
}

TEST_F(Strengthen, NeedsAValidator) {
  files.write("gap/problem.yaml",
              "format: 1\nsolutions: {right.c: AC}\nsubtasks: [{tests: [generate: echo.c 2 1]}]\n");
  const Finished run = strengthen();
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("no validator"));
}

}  // namespace
}  // namespace arbitro::test
