// These tests cover transcripts, passes, protocols and scorings in a native manifest, and mistakes
// in their keys.

#include <algorithm>

#include "support/gate.hpp"
#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* sum_in_shell = "read a b; echo $((a + b))\n";

class TaskTypes : public Workspace {
 protected:
  /// Writes the problem `sum`, with a Python program in checkers/ as its `role`.
  void write_judged_by(const std::string& role, const std::string& settings,
                       const std::string& code) const {
    write_sum_problem(role + ": judge.py\n" + settings);
    files.write("sum/checkers/judge.py", "import os, sys\n" + code);
  }

  /// Grades a shell script, and returns its verdict and message on the first test.
  std::string result_of(const std::string& script) const {
    const Finished graded = grade("a.sh", script);
    return graded.at("/tests/0/verdict") + ": " + graded.at("/tests/0/message");
  }

  /// Returns the first test's transcript, and expects `run` and `grade` to agree on it.
  std::string transcript_of(const std::string& script) const {
    grade("a.sh", script, {"--transcript", "said"});
    arbitro({"run", "sum", "a.sh", "-i", "sum/testcases/1.in", "--transcript", "run.txt"});
    EXPECT_EQ(files.read("run.txt"), files.read("said/1.txt"));
    return files.read("run.txt");
  }
};

TEST_F(TaskTypes, AnInteractiveTranscriptHasBothSidesEvenOfARejection) {
  write_judged_by("interactor", "type: interactive\n", R"(
a, b = map(int, open(sys.argv[1]).read().split())
print(a, b, flush=True)
if input() != str(a + b): sys.exit('no')
print('thanks', end='')
)");
  EXPECT_EQ(transcript_of(sum_in_shell), "< 1 2\n> 3\n< thanks\n");
  EXPECT_EQ(files.read("said/2.txt"), "< 20 30\n> 50\n< thanks\n");
  EXPECT_EQ(transcript_of("read a b; echo 4; read more; exit 1"), "< 1 2\n> 4\n");
  EXPECT_EQ(
      grade("a.sh", "read a b; echo 4; read more; exit 1", {"--transcript", "said"}).at("/verdict"),
      "WA");
}

TEST_F(TaskTypes, ATranscriptNeverReplacesTheSourceOrTheInput) {
  write_sum_problem();
  files.write("a.sh", sum_in_shell);
  files.write("my.in", "1 2\n");
  for (const char* name : {"./a.sh", "my.in"}) {
    const Finished refused = arbitro({"run", "sum", "a.sh", "-i", "my.in", "--transcript", name});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("also names it for something else"));
  }
  EXPECT_EQ(files.read("a.sh"), sum_in_shell);
  EXPECT_EQ(files.read("my.in"), "1 2\n");
}

TEST_F(TaskTypes, ATranscriptHasWhatNobodyRead) {
  const auto let_the_solution_end_first = [&](const std::vector<std::string>& arguments) {
    const Gate solution;
    const Gate interactor;
    write_judged_by("interactor", "type: interactive\nlimits: {time: 200s}\n", interactor.code());
    for (const char* name : {"2.in", "2.ans"}) remove(files / "sum/testcases" / name);
    // The output is more than the interactor's pipe holds, but the solution can still write it all.
    files.write("a.py", solution.code() + "print('0' * 130000, end='')\n");
    Running judge(launch(arguments));
    ASSERT_TRUE(solution.let_through(1));
    ASSERT_TRUE(interactor.let_through(1));
    judge.wait();
  };
  let_the_solution_end_first({"grade", "sum", "a.py", "--transcript", "said"});
  let_the_solution_end_first(
      {"run", "sum", "a.py", "-i", "sum/testcases/1.in", "--transcript", "run.txt"});
  EXPECT_EQ(std::ranges::count(files.read("run.txt"), '0'), 130'000);
  EXPECT_EQ(files.read("run.txt"), files.read("said/1.txt"));
}

class Passes : public TaskTypes {
 protected:
  /// Writes a problem whose second pass must add 100 to the sum from the first pass.
  void write_two_passes() const {
    write_judged_by("checker", "type: multi-pass\n", R"(
said = open(sys.argv[2]).read().strip()
if os.path.exists('feedback/first'):
  if said != str(int(open('feedback/first').read()) + 100): sys.exit('second: ' + said)
else:
  if int(said) != sum(map(int, open(sys.argv[1]).read().split())): sys.exit('first: ' + said)
  open('feedback/first', 'w').write(said)
  open('feedback/nextpass.in', 'w').write(said + ' 100\n')
)");
  }
};

TEST_F(Passes, TheCheckerLeadsFromOneToTheNextAndKeepsItsFeedback) {
  write_two_passes();
  EXPECT_EQ(grade("a.sh", sum_in_shell).at("/score"), "100");
  EXPECT_EQ(transcript_of(sum_in_shell), "< 1 2\n> 3\n---\n< 3 100\n> 103\n");
  EXPECT_EQ(result_of("echo 4"), "WA: in pass 1: first: 4");
  EXPECT_EQ(result_of("echo 3"), "WA: in pass 2: second: 3");
  EXPECT_EQ(result_of("read a b; echo $((a + b)); [ $b != 100 ]"),
            "RTE: in pass 2: the program exited with status 1");
}

TEST_F(Passes, TheFirstOnesOutputAloneEarnsNothing) {
  write_two_passes();
  const Finished refused = arbitro({"check", "sum", "--outputs", "sum/testcases"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("cannot be judged alone"));
}

TEST_F(Passes, TheSubmissionKeepsNothingAndSeesNoFeedback) {
  write_two_passes();
  EXPECT_EQ(result_of("[ -e note -o -e \"$TMPDIR/other\" -o -e feedback ] && exit 1\n"
                      ": >note && : >\"$TMPDIR/other\" || exit 2\n" +
                      std::string(sum_in_shell)),
            "AC: ");
}

TEST_F(Passes, AskingForTooManyOrAfterARejectionIsAJudgeError) {
  const std::string ask = "open('feedback/nextpass.in', 'w').write('5 5\\n')\n";
  write_judged_by("checker", "type: multi-pass\npasses: 3\n", ask);
  EXPECT_THAT(result_of(sum_in_shell), AllOf(StartsWith("JE: "), HasSubstr("the 3 passes")));
  EXPECT_EQ(transcript_of(sum_in_shell), "< 1 2\n> 3\n---\n< 5 5\n> 10\n---\n< 5 5\n> 10\n");
  write_judged_by("checker", "type: multi-pass\n", ask + "sys.exit(1)\n");
  EXPECT_THAT(result_of(sum_in_shell), AllOf(StartsWith("JE: "), HasSubstr("wrote nextpass.in")));
}

TEST_F(Passes, AnInteractorOrAManagerCanAskForThemToo) {
  const std::string talk = R"(
a, b = map(int, open('input').read().split())
print(a, b, flush=True)
if input() != str(a + b): sys.exit('no')
if not os.path.exists('feedback/asked'):
  open('feedback/asked', 'w')
  open('feedback/nextpass.in', 'w').write('4 5\n')
)";
  const auto expect_two_passes = [&] {
    EXPECT_EQ(result_of(sum_in_shell), "AC: ");
    EXPECT_EQ(transcript_of(sum_in_shell), "< 1 2\n> 3\n---\n< 4 5\n> 9\n");
    EXPECT_EQ(result_of("echo 3"), "WA: in pass 2: no");
  };
  write_judged_by("interactor", "type: interactive\npasses: 2\n", talk);
  expect_two_passes();
  write_judged_by("manager", "type: communication\npasses: 2\n",
                  "sys.stdin, sys.stdout = open(sys.argv[1]), open(sys.argv[2], 'w')" + talk);
  expect_two_passes();
}

TEST_F(TaskTypes, UnderProtocolCmsTheAnswerComesBeforeTheOutputAndTheScoreIsPrinted) {
  write_judged_by("checker", "protocol: cms\nvalidator: validator.py\n", R"(
answer, output = (int(open(name).read()) for name in sys.argv[2:4])
print(1 if output == answer else 0.25 if output < answer else 0)
print('translate:partial' if output < answer else 'compared', file=sys.stderr)
)");
  files.write("sum/generators/validator.py",
              "import sys\nsys.exit(len(open(sys.argv[1]).read().split()) != 2)\n");
  EXPECT_EQ(grade("a.sh", sum_in_shell).at("/score"), "100");
  EXPECT_EQ(result_of("echo 1"), "PA: Output is partially correct");
  EXPECT_EQ(grade("a.sh", "echo 4").column("/tests", "score"), "0 0.25");
  EXPECT_EQ(arbitro({"validate", "sum", "sum/testcases/1.in"}).status, 0);
  EXPECT_EQ(arbitro({"validate", "sum", "sum/testcases/1.ans"}).status, 1);

  write_judged_by("manager", "protocol: cms\ntype: communication\n",
                  "print(open(sys.argv[1]).read())\n");
  EXPECT_EQ(grade("a.sh", "echo 0.5").at("/score"), "50");
  EXPECT_THAT(result_of("echo half"), AllOf(StartsWith("JE: "), HasSubstr("not a score")));
}

TEST_F(TaskTypes, UnderProtocolKattisTheOutputIsOnStdinAndTheStatusIs42Or43) {
  write_judged_by("checker", "protocol: kattis\nvalidator: validator.py\n", R"(
output, answer = int(input()), int(open(sys.argv[2]).read())
open(sys.argv[3] + 'judgemessage.txt', 'w').write(f'{output} for {answer}')
if output < answer: open(sys.argv[3] + 'score_multiplier.txt', 'w').write('0.5')
sys.exit(0 if output == 0 else 42 if output <= answer else 43)
)");
  files.write("sum/generators/validator.py",
              "import sys\nsys.exit(42 if len(input().split()) == 2 else 0)\n");
  EXPECT_EQ(result_of(sum_in_shell), "AC: 3 for 3");
  EXPECT_EQ(grade("a.sh", "echo 4").column("/tests", "score"), "0 0.5");
  EXPECT_THAT(result_of("echo 0"), AllOf(StartsWith("JE: "), HasSubstr("42 or 43")));
  EXPECT_EQ(arbitro({"validate", "sum", "sum/testcases/1.in"}).status, 0);
  EXPECT_EQ(arbitro({"validate", "sum", "sum/testcases/1.ans"}).status, 1);

  write_judged_by("interactor", "protocol: kattis\ntype: interactive\n",
                  "sys.exit(42 if input() + '\\n' == open(sys.argv[2]).read() else 43)\n");
  EXPECT_EQ(grade("a.sh", "echo 3").column("/tests", "verdict"), "AC WA");
}

TEST_F(TaskTypes, EachScoringCombinesPartialScoresInItsOwnWay) {
  std::string subtasks = "subtasks:\n- {name: min, points: 100, tests: [file: '*.in']}\n";
  for (const std::string scoring : {"sum", "product", "all"})
    subtasks += "- {name: " + scoring + ", scoring: " + scoring + ", points: 100, includes: min}\n";
  write_judged_by("checker", subtasks,
                  "print('points', open(sys.argv[2]).read(), file=sys.stderr)\nsys.exit(7)\n");
  EXPECT_EQ(
      grade("a.sh", "read a b; [ $a = 1 ] && echo 0.5 || echo 0.8").column("/subtasks", "score"),
      "50 65 40 0");
  EXPECT_EQ(grade("a.sh", "echo 1").at("/score"), "400");
}

TEST_F(TaskTypes, AProgramOrASolutionMayBeAFolder) {
  write_sum_problem("checker: compare/\nsolutions: {split/: AC, three/: {score: 50}}\n");
  files.write("sum/checkers/compare/files.py",
              "def number(name):\n  return open(name).read().strip()\n");
  files.write(
      "sum/checkers/compare/main.py",
      "import sys, files\nsys.exit(files.number(sys.argv[2]) != files.number(sys.argv[3]))\n");
  files.write("sum/reference/split/adding.py", "add = sum\n");
  files.write("sum/reference/split/main.py",
              "from adding import add\nprint(add(map(int, input().split())))\n");
  files.write("sum/reference/three/three.sh", "echo 3\n");
  const Finished verified = arbitro({"verify", "sum", "--json"});
  EXPECT_EQ(verified.column("/problems/0/solutions", "ok"), "true true") << verified;
}

TEST_F(TaskTypes, AMistakeInTheirKeysIsRefusedWithItsLine) {
  for (const char* file :
       {"checkers/j.py", "reference/grader.c", "reference/stub.c", "reference/lib/a.h"})
    files.write(std::string("sum/") + file, "x");
  const std::string managed = "type: communication\nmanager: j.py\n";
  for (const auto& [settings, line, message] :
       std::vector<std::tuple<std::string, int, std::string>>{
           {"type: multipass", 2, "did you mean 'multi-pass'?"},
           {"type: communication", 2, "needs a manager"},
           {"type: interactive", 2, "needs an interactor"},
           {"type: multi-pass", 2, "needs a checker"},
           {"manager: j.py", 2, "only a communication problem"},
           {"processes: 2", 2, "only a communication problem"},
           {"process_io: fifos", 2, "only a communication problem"},
           {"passes: 2", 2, "add 'type: multi-pass'"},
           {managed + "interactor: j.py", 4, "only an interactive problem"},
           {managed + "processes: 0", 4, "from 1 to 32"},
           {managed + "processes: 33", 4, "from 1 to 32"},
           {managed + "process_io: fifo", 4, "did you mean 'fifos'?"},
           {managed + "passes: 1", 4, "from 2 to 1000"},
           {managed + "io: {input: a.txt}", 4, "remove 'io'"},
           {"protocol: domjudge", 2, "kattis"},
           {"type: interactive\ninteractor: j.py\nprotocol: cms", 4, "with a manager"},
           {"grader: grader.cc", 2, "no file 'grader.cc'"},
           {"grader: ../checkers/j.py", 2, "leads out of its folder"},
           {"grader: [grader.c, stub.c]", 2, "the same language"},
           {"grader: lib/", 2, "lib is a folder"},
           {"languages: {c: yes}", 2, "plain value"},
           {"subtasks: [{scoring: max, tests: [file: 1.in]}]", 2, "'scoring' cannot be 'max'"}}) {
    write_sum_problem(settings + "\n");
    const Finished refused = arbitro({"show", "sum"});
    EXPECT_EQ(refused.status, 2) << settings;
    EXPECT_THAT(refused.err,
                AllOf(HasSubstr("problem.yaml:" + std::to_string(line) + ":"), HasSubstr(message)));
  }
}

}  // namespace
}  // namespace arbitro::test
