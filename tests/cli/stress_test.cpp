#include <filesystem>

#include "base/text/text.hpp"
#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view programs = R"(validator: validator.c
solutions: {right.c: AC}
stress: pair.c {0..5000} {seed}
)";

constexpr std::string_view two_subtasks = R"(subtasks:
  - name: small  # Easy ones.
    validator_args: "100"
    tests: [{file: "*.in"}]
  - name: large
    includes: [small]
    tests:
      - generate: pair.c 200 1

# The end.
)";

/// wrong.c fails if the first number is 300 or more, and the second is odd.
class Stress : public Workspace {
 protected:
  Stress() {
    write_sum_problem(std::string(programs));
    files.write("sum/generators/pair.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(int count, char** words) {
  if (atoi(words[1]) < 0) return fputs("negative", stderr), 1;
  printf("%s %d\n", words[1], atoi(words[2]) % 10);
})");
    files.write("sum/generators/validator.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(int count, char** words) {
  int a, b;
  if (scanf("%d %d ", &a, &b) != 2 || getchar() != EOF) return 1;
  if (a > (count > 1 ? atoi(words[1]) : 4000)) return fputs("too large", stderr), 1;
})");
    files.write("sum/reference/right.c", sum_in_c);
    files.write("wrong.c", replace_all(sum_in_c, "a + b", "a + b + (a >= 300 && b % 2)"));
  }

  Finished stress(std::vector<std::string> options = {}) const {
    options.insert(options.begin(), {"stress", "sum", "wrong.c", "--json"});
    return arbitro(std::move(options));
  }

  /// Runs `stress --save` with a narrow recipe, so that shrinking has few inputs to try.
  Finished save(std::vector<std::string> options = {}) const {
    options.insert(options.end(), {"--save", "--recipe", "pair.c {300..301} 1"});
    return stress(std::move(options));
  }

  std::size_t files_in(const std::string& folder) const {
    return files_beneath(files / folder, 100'000).size();
  }
};

TEST_F(Stress, ShrinksToTheLeastFailureWhateverTheThreads) {
  const Finished found = stress({"--seed", "7", "--duration", "5min", "-j", "1"});
  EXPECT_EQ(found.status, 1) << found;
  EXPECT_THAT(found.at("/failure/input/text"), testing::MatchesRegex("300 [13579]\n"));
  EXPECT_EQ(found.at("/failure/verdict"), "WA");
  EXPECT_EQ(std::stoi(found.at("/failure/output/text")),
            std::stoi(found.at("/failure/model_output/text")) + 1);
  const std::size_t cached = files_in("cache");
  EXPECT_EQ(stress({"--seed", "7", "--duration", "5min", "-j", "3"}).out, found.out);
  const Finished other = stress({"--seed", "8", "--duration", "5min"});
  EXPECT_EQ(other.status, 1) << other;
  EXPECT_NE(other.at("/failure/first_command"), found.at("/failure/first_command"));
  EXPECT_EQ(files_in("cache"), cached);
}

TEST_F(Stress, ShowsTheCommandTheInputAndBothOutputs) {
  const Finished found = arbitro({"stress", "sum", "wrong.c", "--recipe", "pair.c 305 {0..1}"});
  EXPECT_THAT(found.out, AllOf(HasSubstr("wrong.c gets WA on pair.c 305 1\n"),
                               HasSubstr("input\n305 1\n"), HasSubstr("solution's output\n306\n"),
                               HasSubstr("submission's output\n307\n\nWA: ")));
}

TEST_F(Stress, IsBoundedAndCountsWhatItPassesOver) {
  const Finished counted = arbitro({"stress", "sum", "sum/reference/right.c", "--json", "--count",
                                    "60", "--recipe", "pair.c {-900..5000} {seed}"});
  EXPECT_EQ(counted.status, 0) << counted;
  EXPECT_EQ(counted.at("/failure"), "null");
  EXPECT_GT(std::stoi(counted.at("/passed_over")), 0);
  EXPECT_EQ(std::stoi(counted.at("/tried")) + std::stoi(counted.at("/passed_over")), 60);
  EXPECT_EQ(stress({"--duration", "1ms", "--recipe", "pair.c 1 {seed}"}).at("/out_of_time"),
            "true");
}

TEST_F(Stress, TakesMinutesWrittenAsM) {
  const Finished counted =
      stress({"--duration", "5m", "--count", "20", "--recipe", "pair.c 1 {seed}"});
  ASSERT_EQ(counted.status, 0) << counted;
  EXPECT_EQ(counted.at("/out_of_time"), "false");
}

TEST_F(Stress, KeepsToASubtask) {
  write_sum_problem(std::string(programs).append(two_subtasks));
  EXPECT_EQ(stress({"--subtask", "small", "--count", "60"}).status, 0);
  EXPECT_THAT(stress({"--subtask", "smal"}).err, HasSubstr("did you mean 'small'?"));
}

TEST_F(Stress, SaysWhyItCannotSearch) {
  const auto refusal = [&](const std::string& recipe) {
    const Finished refused = stress({"--count", "5", "--recipe", recipe});
    EXPECT_EQ(refused.status, 2) << refused;
    return refused.err;
  };
  EXPECT_THAT(refusal("pair.c {4001..5000} {seed}"),
              AllOf(HasSubstr("no valid input in 5 attempts"), HasSubstr("too large")));
  EXPECT_THAT(refusal("pair.c -1 {seed}"), HasSubstr("status 1:\nnegative"));
  EXPECT_THAT(refusal("pair.c {9..1}"), HasSubstr("'{9..1}' in the recipe"));
  EXPECT_THAT(refusal("par.c"), HasSubstr("did you mean 'pair.c'?"));
  write_sum_problem();
  EXPECT_THAT(stress().err, HasSubstr("sum has no stress recipe"));
  EXPECT_THAT(refusal("pair.c 1 1"), HasSubstr("no right solution"));
}

TEST_F(Stress, AModelSolutionThatCrashesIsAJudgeError) {
  files.write("sum/reference/right.c", "int main(void) { return 9; }");
  const Finished broken = stress({"--recipe", "pair.c 5 6"});
  EXPECT_EQ(broken.status, 3);
  EXPECT_THAT(broken.err, HasSubstr("with pair.c 5 6, on that input, the model solution right.c"));
}

TEST_F(Stress, ShowsBothDialoguesOfAnInteractiveProblem) {
  write_sum_problem(std::string(programs) + "type: interactive\ninteractor: interactor.c\n");
  files.write("sum/checkers/interactor.c", R"(#include <stdio.h>
int main(int count, char** words) {
  int a, b, sum;
  if (fscanf(fopen(words[1], "r"), "%d %d", &a, &b) != 2) return 3;
  printf("%d %d\n", a, b);
  fflush(stdout);
  return scanf("%d", &sum) != 1 || sum != a + b;
})");
  const Finished found = stress({"--recipe", "pair.c {290..310} 1"});
  EXPECT_EQ(found.at("/failure/output/text"), "< 300 1\n> 302\n") << found;
  EXPECT_EQ(found.at("/failure/model_output/text"), "< 300 1\n> 301\n");
}

TEST_F(Stress, SavesWithNoEditWhereAGlobTakesTheTest) {
  const std::string manifest = files.read("sum/problem.yaml");
  files.write("sum/testcases/stress-1.ans", "left over\n");
  EXPECT_EQ(save().at("/saved/edited_manifest"), "false");
  EXPECT_EQ(files.read("sum/testcases/stress-2.in"), "300 1\n");
  EXPECT_EQ(files.read("sum/problem.yaml"), manifest);
  EXPECT_EQ(arbitro({"grade", "sum", "wrong.c", "--json"}).column("/tests", "verdict"), "AC AC WA");
  EXPECT_EQ(arbitro({"verify", "sum"}).status, 0);
  EXPECT_THAT(save().err, HasSubstr("it is test stress-2 already"));
}

TEST_F(Stress, SavesOutOfReachOfAGlobWhoseSubtaskItDoesNotSatisfy) {
  write_sum_problem(replace_all(std::string(programs).append(two_subtasks), "\n", "\r\n"));
  ASSERT_EQ(arbitro({"generate", "sum", "--update-checksums"}).status, 0);
  const std::string manifest = files.read("sum/problem.yaml");
  EXPECT_EQ(save().at("/saved/subtasks"), R"(["large"])");
  EXPECT_EQ(files.read("sum/problem.yaml"),
            replace_all(manifest, "200 1\r\n", "200 1\r\n      - file: stress/1.in\r\n"));
  EXPECT_EQ(arbitro({"grade", "sum", "wrong.c", "--json"}).column("/subtasks", "verdict"), "AC WA");
  const Finished verified = arbitro({"verify", "sum", "--json"});
  EXPECT_EQ(verified.status, 0) << verified;
  EXPECT_EQ(verified.at("/problems/0/warnings"), "[]");
}

TEST_F(Stress, ASaveThatDoesNotTakeLeavesThePackageAsItWas) {
  // Only one subtask fits the input, and a subtask that does not fit includes that one.
  write_sum_problem(std::string(programs) + R"(subtasks:
  - {name: any, tests: [{file: 1.in}, {file: 2.in}]}
  - {name: small, validator_args: "100", includes: [any]}
)");
  const std::string manifest = files.read("sum/problem.yaml");
  const Finished refused = save();
  EXPECT_EQ(refused.status, 2);
  EXPECT_EQ(refused.at("/failure/command"), "pair.c 300 1");
  EXPECT_THAT(refused.err, HasSubstr("the input was not saved"));
  EXPECT_EQ(files.read("sum/problem.yaml"), manifest);
  EXPECT_EQ(files_in("sum/testcases"), 4);
  EXPECT_FALSE(exists(files / "sum/testcases/stress"));
}

TEST_F(Stress, SearchesAKattisPackageButDoesNotSaveToIt) {
  files.write("other/problem.yaml", "name: Sum\n");
  files.write("other/data/secret/1.in", "1 2\n");
  files.write("other/data/secret/1.ans", "3\n");
  files.write("other/submissions/accepted/right.c", sum_in_c);
  files.write("other/generators/pair.c", files.read("sum/generators/pair.c"));
  std::vector<std::string> command{"stress", "other", "wrong.c", "--recipe", "pair.c {1..999} 1",
                                   "-q"};
  EXPECT_EQ(arbitro(command).out, "other: wrong.c gets WA on pair.c 300 1\n");
  command.emplace_back("--save");
  EXPECT_THAT(arbitro(command).err, HasSubstr("--save writes to the package"));
}

using StressOfBundled = Workspace;

TEST_F(StressOfBundled, FindsACastleOfAtMostTwelveModules) {
  share_bundled_cache();
  const Finished found =
      arbitro({"stress", "castle", "--json", "--duration", "5min",
               build_folder() / "share/arbitro/reference/castle/grows_largest_room.cpp"});
  ASSERT_EQ(found.status, 1) << found;
  const std::vector<std::string> numbers = words_of(found.at("/failure/input/text"));
  EXPECT_LE(std::stoi(numbers.at(0)) * std::stoi(numbers.at(1)), 12) << found;
}

}  // namespace
}  // namespace arbitro::test
