// These tests run `generate`, `verify`, `validate`, `check`, `run` and `show` on a small problem
// that has all its programs.

#include <filesystem>
#include <list>

#include "base/text/text.hpp"
#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr std::string_view setter_manifest = R"(validator: validator.py
subtasks:
  - name: small
    points: 40
    validator_args: "100"
    tests: [{file: "*.in"}]
  - name: large
    points: 60
    includes: [small]
    tests:
      - generate: first.c {seed}
        count: 3
      - generate: second.py
solutions:
  right.c: AC
  short.c: {score: 40, subtasks: {small: AC, large: WA}}
)";

class Setter : public Workspace {
 protected:
  Setter() {
    write_sum_problem(std::string(setter_manifest));
    files.write("sum/generators/validator.py", R"(import re, sys
pair = re.fullmatch(rb'(\d+) (\d+)\n', sys.stdin.buffer.read())
if not pair: sys.exit('not two numbers')
if sys.argv[1:] and int(pair[1]) > int(sys.argv[1]): sys.exit('too large'))");
    files.write("sum/checkers/first.h", "#define FIRST 1000\n");
    files.write("sum/generators/first.c", R"(#include <stdio.h>
#include "first.h"
int main(int count, char** words) { printf("%d %.6s\n", FIRST, words[1]); })");
    files.write("sum/generators/second.py", "print(500, 500)");
    files.write("sum/reference/right.c", sum_in_c);
    files.write("sum/reference/short.c", replace_all(sum_in_c, "a + b", "(a + b) % 256"));
  }

  void edit(const std::string& name, std::string_view from, std::string_view to) const {
    files.write(name, replace_all(files.read(name), from, to));
  }

  /// Runs a command, and returns the actions that really ran instead of coming from the cache.
  std::vector<std::string> work_of(std::vector<std::string> arguments) const {
    arguments.emplace_back("-v");
    std::vector<std::string> labels;
    for (const std::string& line : split(arbitro(arguments).err, '\n')) {
      const std::size_t at = line.find("ran: ");
      if (at != std::string::npos) labels.push_back(split(line.substr(at + 5), ':')[0]);
    }
    return labels;
  }
};

TEST_F(Setter, GeneratingTwiceGivesIdenticalBytesAndLeavesThePackageAlone) {
  const auto listing = [&] {
    return std::vector<Path>(std::filesystem::recursive_directory_iterator(files / "sum"), {});
  };
  const std::vector<Path> before = listing();
  ASSERT_EQ(arbitro({"generate", "sum", "--out", "a"}).status, 0);
  ASSERT_EQ(arbitro({"generate", "sum", "--out", "b", "--fresh"}).status, 0);
  EXPECT_EQ(file_names_in(files / "a").size(), 12);
  for (const std::string& name : file_names_in(files / "a")) {
    EXPECT_EQ(files.read("a/" + name), files.read("b/" + name));
  }
  EXPECT_EQ(files.read("a/large-04.ans"), "1000\n");
  EXPECT_EQ(listing(), before);
}

TEST_F(Setter, AnEditRedoesOnlyWhatDependsOnIt) {
  ASSERT_EQ(arbitro({"verify", "sum"}).status, 0);
  EXPECT_THAT(work_of({"verify", "sum"}), IsEmpty());
  edit("sum/generators/second.py", "500)", "501)");
  EXPECT_THAT(work_of({"generate", "sum"}),
              testing::ElementsAre("compile second.py", "generate test large-04", "validator.py",
                                   "answer test large-04"));
  edit("sum/checkers/first.h", "1000", "1000 /* the same program */");
  EXPECT_THAT(work_of({"generate", "sum"}), testing::ElementsAre("compile first.c"));
  EXPECT_THAT(work_of({"verify", "sum", "--fresh"}), testing::Contains("compile short.c"));
}

TEST_F(Setter, VerifyPointsAtSurprises) {
  EXPECT_THAT(arbitro({"verify", "sum"}).out, HasSubstr("sum: ok (6 tests, 2 solutions)"));
  edit("sum/problem.yaml", "large: WA", "large: TLE");
  edit("sum/problem.yaml", "score: 40", "score: 41");
  const Finished verified = arbitro({"verify", "sum"});
  EXPECT_EQ(verified.status, 1);
  EXPECT_THAT(verified.out,
              AllOf(HasSubstr("WA!"), HasSubstr("problem.yaml:17: short.c gets 40 points, not 41"),
                    HasSubstr("gets WA in large, not TLE (test large-01")));
}

TEST_F(Setter, VerifyCatchesAChecksumThatNoLongerHolds) {
  ASSERT_EQ(arbitro({"generate", "sum", "--update-checksums"}).status, 0);
  EXPECT_EQ(arbitro({"verify", "sum", "--json"}).at("/problems/0/warnings"), "[]");
  edit("sum/generators/second.py", "500)", "501)");
  const Finished verified = arbitro({"verify", "sum"});
  EXPECT_EQ(verified.status, 1);
  EXPECT_THAT(verified.out, HasSubstr("the checksum no longer holds for 1 test: large-04"));
  EXPECT_THAT(grade("a.c", sum_in_c).err, HasSubstr("warning: "));
}

TEST_F(Setter, VerifyCatchesAStoredAnswerThatTheCheckerNeverReads) {
  files.write("sum/checkers/checker.py", R"(import sys
sys.exit(sum(map(int, open(sys.argv[1]).read().split())) != int(open(sys.argv[2]).read())))");
  write_sum_problem(std::string(setter_manifest) + "checker: checker.py");
  files.write("sum/testcases/2.ans", "51\n");
  const Finished verified = arbitro({"verify", "sum"});
  EXPECT_EQ(verified.status, 1);
  EXPECT_THAT(verified.out, HasSubstr("2.ans: the stored answer does not hold"));
}

TEST_F(Setter, ATestMustBeValidForEverySubtaskThatHoldsIt) {
  edit("sum/problem.yaml", "includes: [small]", "includes: [small]\n    validator_args: '10'");
  const Finished verified = arbitro({"verify", "sum"});
  EXPECT_EQ(verified.status, 1);
  EXPECT_THAT(verified.out, HasSubstr("test 2 is not valid for subtask large: too large"));
  EXPECT_EQ(grade("a.c", sum_in_c).status, 2);
}

TEST_F(Setter, AProgramThatFailsIsNamedOnceWithItsStderr) {
  files.write("sum/generators/first.c",
              "#include <stdio.h>\nint main(void) { fputs(\"oops\", stderr); return 4; }");
  const Finished failed = arbitro({"generate", "sum"});
  EXPECT_EQ(failed.status, 3);
  EXPECT_THAT(failed.err,
              AllOf(HasSubstr("problem.yaml:12: for test large-01, the generator 'first.c"),
                    HasSubstr("status 4:\noops"), Not(HasSubstr("large-02"))));
  files.write("sum/generators/first.c", "not C");
  files.write("sum/generators/second.py", "not Python at all");
  const Finished broken = arbitro({"generate", "sum"});
  EXPECT_EQ(broken.status, 2);
  EXPECT_THAT(broken.err, AllOf(HasSubstr("first.c does not compile"),
                                HasSubstr("second.py does not compile")));
}

TEST_F(Setter, ValidateIsStrictAndSaysWhichSubtasksAreSatisfied) {
  files.write("in", "500 1\n");
  const Finished legal = arbitro({"validate", "sum", "in", "--json"});
  EXPECT_EQ(legal.status, 0);
  EXPECT_EQ(legal.column("/subtasks", "satisfied"), "false true");
  EXPECT_EQ(arbitro({"validate", "sum", "in", "--subtask", "small"}).status, 1);
  const Finished windows = arbitro({"validate", "sum", files.write("in", "5 1\r\n")});
  EXPECT_EQ(windows.status, 1);
  EXPECT_EQ(windows.out, "invalid: not two numbers\n");
}

TEST_F(Setter, AValidatorMayRejectByAssertionButNotByCrashing) {
  files.write("sum/generators/validator.py", "import os\nos.abort()");
  EXPECT_EQ(arbitro({"validate", "sum", "sum/testcases/1.in"}).status, 1);
  files.write("sum/generators/validator.py", "import signal\nsignal.raise_signal(signal.SIGSEGV)");
  EXPECT_EQ(arbitro({"validate", "sum", "sum/testcases/1.in"}).status, 3);
}

TEST_F(Setter, CheckReadsAnUntidyInputButNotAnInvalidOne) {
  files.write("in",
              "\xEF\xBB\xBF"
              "4 5 \r\n\r\n");
  files.write("nine", "9");
  files.write("ten", "10");
  EXPECT_EQ(arbitro({"check", "sum", "in", "nine"}).out, "AC\n");
  EXPECT_EQ(arbitro({"check", "sum", "in", "ten", "--json"}).at("/verdict"), "WA");
  EXPECT_EQ(arbitro({"check", "sum", "in", "ten", "ten"}).status, 0);
  const Finished invalid = arbitro({"check", "sum", "ten", "nine"});
  EXPECT_EQ(invalid.status, 2);
  EXPECT_THAT(invalid.err, HasSubstr("ten is not a valid input: not two numbers"));
}

TEST_F(Setter, CheckScoresAFolderOfOutputs) {
  files.write("outputs/1.out", "3\r\n");
  files.write("outputs/2.out", "50");
  create_symlink(files / "outputs/1.out", files / "outputs/large-02.out");
  const Finished checked =
      arbitro({"check", "sum", "--outputs", "outputs", "--all-tests", "--json"});
  EXPECT_EQ(checked.status, 1);
  EXPECT_EQ(checked.at("/score"), "40");
  EXPECT_EQ(checked.at("/tests/2/message"), "large-01.out is missing");
  EXPECT_EQ(checked.at("/tests/3/message"), "large-02.out is not a regular file");
}

TEST_F(Setter, RunKeepsStdoutForTheProgram) {
  Launch piped = launch({"run", "sum", "sum/reference/right.c", "--input", "-"});
  piped.input = "7 8\n";
  const Finished ran = Running(piped).wait();
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.out, "15\n");
  EXPECT_THAT(ran.err, AllOf(HasSubstr("time "), HasSubstr("memory ")));
  const Finished slow =
      arbitro({"run", "sum", files.write("a.c", "int main(void) { for (;;); }"), "--input",
               "sum/testcases/1.in", "--time-limit", "50ms", "--json"});
  EXPECT_EQ(slow.status, 1);
  EXPECT_EQ(slow.at("/verdict"), "TLE");
}

TEST_F(Setter, ShowTellsWhatWasUnderstood) {
  EXPECT_THAT(arbitro({"show", "sum"}).out,
              AllOf(HasSubstr("256 MiB"), HasSubstr("first.c, second.py")));
  EXPECT_EQ(arbitro({"show", "sum", "--json"}).column("/subtasks", "points"), "40 60");
}

TEST_F(Setter, TheCacheSurvivesKillsAndSeveralProcessesAtOnce) {
  for (const std::size_t actions_before_kill : {1, 4, 8, 14}) {
    const Running doomed(launch({"verify", "sum", "--fresh", "-v"}));
    ASSERT_TRUE(
        eventually([&] { return split(doomed.err_so_far(), '\n').size() >= actions_before_kill; }));
  }
  std::list<Running> rivals;
  for (int i = 0; i < 3; ++i) rivals.emplace_back(launch({"verify", "sum"}));
  for (Running& rival : rivals) EXPECT_EQ(rival.wait().status, 0);
  EXPECT_THAT(work_of({"verify", "sum"}), IsEmpty());
}

TEST_F(Setter, TheCacheCanBeShownPrunedAndCleared) {
  const auto cached_bytes = [&] { return std::stoll(arbitro({"cache", "--json"}).at("/bytes")); };
  EXPECT_EQ(cached_bytes(), 0);
  arbitro({"generate", "sum"});
  EXPECT_GT(cached_bytes(), mebibyte);
  arbitro({"cache", "prune", "--size", "1"});
  EXPECT_THAT(cached_bytes(), AllOf(testing::Gt(0), testing::Le(mebibyte)));
  environment["ARBITRO_CACHE_SIZE"] = "100KiB";
  EXPECT_EQ(arbitro({"verify", "sum"}).status, 0);
  EXPECT_LE(cached_bytes(), 100 * kibibyte);
  arbitro({"cache", "clear"});
  EXPECT_EQ(cached_bytes(), 0);
}

}  // namespace
}  // namespace arbitro::test
