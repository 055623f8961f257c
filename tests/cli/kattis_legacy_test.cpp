// These tests cover Kattis packages of the legacy version.

#include "support/package_fixture.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// This validator accepts any number from the answer up, so it notices if the output and the answer
/// are swapped.
constexpr std::string_view kattis_validator = R"(import sys
given, answer = (int(open(name).read()) for name in sys.argv[1:3])
assert answer == 2 * given
open(sys.argv[3] + 'judgemessage.txt', 'w').write(' '.join(['flags:'] + sys.argv[4:]))
sys.exit(42 if int(input()) >= answer else 43)
)";

class KattisLegacy : public PackageFixture {
 protected:
  KattisLegacy() {
    write("problem.yaml", "name: Twice\n");
    write(".timelimit", "5\n");
    write_tests("data/sample", {1});
    write_tests("data/secret/a", {2, 3});
    write_tests("data/secret/b", {4, 5});
  }

  /// Sets up the usual subtasks: a for 30 points and b for 70.
  void use_subtasks(const std::string& more = "") const {
    write("problem.yaml", "type: scoring\n" + more);
    write("data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample\n");
    write("data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted\n");
    write("data/secret/a/testdata.yaml", "on_reject: break\naccept_score: 30\ngrader_flags: min\n");
    write("data/secret/b/testdata.yaml", "on_reject: break\naccept_score: 70\ngrader_flags: min\n");
  }

  double time_limit(std::vector<std::string> options = {}) const {
    return std::stod(submit(doubler(), std::move(options)).at("/time_limit_ms"));
  }
};

TEST_F(KattisLegacy, TheStatementMayBeAtTheTop) {
  write("problem.pdf", "%PDF-1.4\n");
  EXPECT_THAT(show().at("/statements"), HasSubstr("problem.pdf"));
}

TEST_F(KattisLegacy, PassFailIsAllOrNothingAndStopsAtTheFirstRejection) {
  EXPECT_EQ(show().at("/package"), "Kattis legacy");
  EXPECT_EQ(score(doubler()), "AC 100/100");
  const Finished report = submit(doubler("3: 0"));
  EXPECT_EQ(summary(report), "WA 0/100");
  EXPECT_EQ(report.column("/tests", "verdict"), "AC AC WA SKIP SKIP");
  EXPECT_EQ(summary(submit(doubler("1: 0"), {"--all-tests"})), "WA 0/100");
}

TEST_F(KattisLegacy, TestsAreInTheOrderOfTheirNamesAndHiddenOnesAreLeftOut) {
  write_tests("data/secret/a", {10});
  write("data/secret/a/.old.in", "1\n");
  write("data/secret/a/-old.in", "1\n");
  EXPECT_EQ(submit(doubler()).column("/tests", "name"),
            "sample/1 secret/a/10 secret/a/2 secret/a/3 secret/b/4 secret/b/5");
}

TEST_F(KattisLegacy, HalfATestIsAnError) {
  erase("data/secret/a/2.in");
  erase("data/secret/b/4.ans");
  EXPECT_THAT(refusal(), AllOf(HasSubstr("2.ans"), HasSubstr("4.ans")));
}

TEST_F(KattisLegacy, TheDefaultValidatorTakesFlagsFromTheManifestAndTheGroup) {
  write("data/secret/a/2.ans", "Four\n");
  EXPECT_EQ(score(doubler("2: 'fOUR'")), "AC 100/100");
  write("problem.yaml", "validator_flags: case_sensitive\n");
  write("data/secret/b/testdata.yaml", "output_validator_flags: float_absolute_tolerance 0.5\n");
  EXPECT_EQ(submit(doubler("2: 'fOUR', 3: 6.1, 4: 8.4, 5: 10.6"), {"--all-tests"})
                .column("/tests", "verdict"),
            "AC WA WA AC WA");
  write("problem.yaml", "validator_flags: space_change_sensitive\n");
  EXPECT_EQ(submit(doubler("1: '2 '")).at("/tests/0/verdict"), "WA");
}

TEST_F(KattisLegacy, AFlagThatTheDefaultValidatorDoesNotKnowIsAnError) {
  write("problem.yaml", "validator_flags: float_tolerence 1\n");
  EXPECT_THAT(refusal(), HasSubstr("'float_tolerence'"));
}

TEST_F(KattisLegacy, AValidatorGetsTheOutputOnStdinAndTheFlagsInOrder) {
  write("output_validators/check/check.py", kattis_validator);
  EXPECT_THAT(refusal(), HasSubstr("validation: custom"));
  write("problem.yaml", "validation: custom\nvalidator_flags: all\n");
  write("data/secret/b/testdata.yaml", "output_validator_flags: only b\n");
  const Finished over = submit(printing("2 * n + 1"));
  EXPECT_EQ(summary(over), "AC 100/100");
  EXPECT_EQ(over.at("/tests/1/message"), "flags: all");
  EXPECT_EQ(over.at("/tests/3/message"), "flags: all only b");
  EXPECT_EQ(score(printing("2 * n - 1")), "WA 0/100");
  erase("output_validators");
  erase("data/secret/b/testdata.yaml");
  write("problem.yaml", "validation: custom\n");
  EXPECT_THAT(refusal(), HasSubstr("needs an output validator"));
}

TEST_F(KattisLegacy, AValidatorThatExitsWithZeroIsAJudgeError) {
  write("problem.yaml", "validation: custom\n");
  write("output_validators/check.sh", "exit 0\n");
  const Finished report = submit(doubler());
  EXPECT_EQ(summary(report), "JE 0/100");
  EXPECT_THAT(report.at("/tests/0/message"), HasSubstr("42 or 43"));
}

TEST_F(KattisLegacy, AValidatorMayBringBuildAndRunScripts) {
  write("problem.yaml", "validation: custom\n");
  write("output_validators/check/build", "#!/bin/sh\necho 6 > wanted\n");
  write("output_validators/check/run", R"(#!/bin/sh
read wanted < "${0%/*}/wanted"; read output
[ "$output" = "$wanted" ] && exit 42
exit 43
)");
  const Finished report = submit(doubler(), {"--all-tests"});
  ASSERT_EQ(summary(report), "WA 0/100");
  EXPECT_EQ(report.column("/tests", "verdict"), "WA WA AC WA WA");
}

TEST_F(KattisLegacy, AnInteractiveValidatorsRejectionOutranksTheCrashThatFollows) {
  write("problem.yaml", "validation: custom interactive\n");
  write("output_validators/talk.sh", R"(read n < "$1"; echo $n; read reply
[ "$reply" = $((2 * n)) ] && exit 42
exit 43
)");
  EXPECT_EQ(score(doubler()), "AC 100/100");
  EXPECT_EQ(score(printing("0, flush=True") + "input()\n"), "WA 0/100");
  EXPECT_EQ(score(printing("2 * n, flush=True") + "raise SystemExit(1)\n"), "RTE 0/100");
}

TEST_F(KattisLegacy, SubtasksAreGroupsWithAnAcceptScore) {
  use_subtasks();
  const Finished report = submit(doubler("2: 0"));
  EXPECT_EQ(summary(report), "WA 70/100");
  EXPECT_EQ(report.at("/package_verdict"), "AC");
  EXPECT_EQ(report.column("/subtasks", "name"), "sample a b");
  EXPECT_EQ(report.column("/subtasks", "score"), "0 0 70");
  EXPECT_EQ(report.column("/tests", "verdict"), "AC WA SKIP AC AC");
  EXPECT_EQ(submit(doubler("1: 0")).at("/score"), "100");
  EXPECT_EQ(submit(printing("0")).at("/package_verdict"), "WA");
  EXPECT_EQ(summary(submit(doubler(), {"--subtask", "a"})), "AC 30/30");
}

TEST_F(KattisLegacy, WithNoSettingsEachTestIsAPointAndOneRejectionCostsAll) {
  write("problem.yaml", "type: scoring\n");
  EXPECT_EQ(score(doubler()), "AC 5/5");
  EXPECT_EQ(score(doubler("5: 0")), "WA 0/5");
}

TEST_F(KattisLegacy, GroupsNestAndInheritEachKey) {
  use_subtasks();
  write("data/secret/b/testdata.yaml",
        "accept_score: 10\nreject_score: 2\ngrader_flags: always_accept avg\n");
  write_tests("data/secret/b/deep", {6, 7});
  write("data/secret/b/deep/testdata.yaml", "grader_flags: always_accept sum\n");
  EXPECT_EQ(score(doubler("4: 0, 7: 0")), "WA 38/43.333333");  // 30 + (2 + 10 + (10 + 2)) / 3
}

TEST_F(KattisLegacy, ThePackagesVerdictIsTheWorstOrTheFirst) {
  const std::string solution = "n = int(input())\nassert n != 4\nprint(0 if n == 2 else 2 * n)\n";
  write("data/testdata.yaml", "on_reject: continue\n");
  EXPECT_EQ(submit(solution).at("/package_verdict"), "RTE");
  write("data/testdata.yaml", "on_reject: continue\ngrader_flags: first_error\n");
  EXPECT_EQ(submit(solution).at("/package_verdict"), "WA");
}

TEST_F(KattisLegacy, ACustomGraderRescales) {
  use_subtasks();
  write("data/secret/b/testdata.yaml", "grading: custom\ngrader_flags: 35\nrange: 0 70\n");
  EXPECT_THAT(refusal(), HasSubstr("needs one grader"));
  write("graders/count.py",
        "import sys\nprint('AC', sys.stdin.read().count('AC 1') * int(sys.argv[1]))\n");
  EXPECT_EQ(score(doubler("4: 0")), "WA 65/100");
  edit("data/secret/b/testdata.yaml", "35", "36");
  const Finished over = submit(doubler());
  EXPECT_EQ(summary(over), "JE 0/100");
  EXPECT_THAT(over.at("/message"), HasSubstr("72 points"));
  write("graders/count.py", "print('fine')\n");
  EXPECT_THAT(submit(doubler()).at("/message"), HasSubstr("printed 'fine'"));
}

TEST_F(KattisLegacy, ScoreTxtIsATestsPointsAndMustBeAskedFor) {
  use_subtasks("validation: custom score\n");
  write("output_validators/score.sh", "read output; echo $output > \"$3score.txt\"; exit 42\n");
  const Finished report = submit(printing("n + 0.5"));
  EXPECT_EQ(report.at("/score"), "7");
  EXPECT_EQ(report.at("/unbounded"), "true");
  EXPECT_EQ(report.at("/tests/1/points"), "2.5");
  use_subtasks("validation: custom\n");
  EXPECT_EQ(submit(doubler()).at("/verdict"), "JE");
  use_subtasks("validation: custom score\n");
  for (const char* validator : {"exit 42\n", "echo 1 > \"$3score.txt\"; exit 43\n"}) {
    write("output_validators/score.sh", validator);
    EXPECT_EQ(submit(doubler()).at("/verdict"), "JE") << validator;
  }
}

TEST_F(KattisLegacy, ALinkedTestIsRunOnceAndScoredByEachGroup) {
  use_subtasks();
  link("data/secret/b/2.in", "../a/2.in");
  link("data/secret/b/2.ans", "../a/2.ans");
  EXPECT_EQ(score(doubler()), "AC 100/100");
  const Finished report = submit("import os\nprint(os.urandom(8).hex())\n", {"-j", "1"});
  EXPECT_EQ(report.at("/tests/3/name"), "secret/b/2");
  EXPECT_EQ(report.at("/tests/3/message"), report.at("/tests/1/message"));
  EXPECT_NE(report.at("/tests/0/message"), report.at("/tests/1/message"));
  erase("data/secret/a/2.in");
  EXPECT_THAT(refusal(), HasSubstr("a link to a file that is missing"));
}

TEST_F(KattisLegacy, IncludedFilesJoinTheSubmissionsOfTheirLanguage) {
  write("include/python3/helper.py", "def twice(n): return 2 * n\n");
  write("include/c/helper.py", "def twice(n): return 0\n");
  EXPECT_EQ(score("import helper\n" + printing("helper.twice(n)")), "AC 100/100");
}

TEST_F(KattisLegacy, TheTimeLimitIsDerivedFromTheSlowestRunOfAnyGroup) {
  erase(".timelimit");
  EXPECT_THAT(score(doubler()), HasSubstr("there are none"));
  EXPECT_EQ(time_limit({"--time-limit", "3s"}), 3000);
  use_subtasks("limits: {time_multiplier: 20}\n");
  write("submissions/accepted/slow.py",
        doubler() + "import time\nwhile n == 5 and time.process_time() < 0.3: pass\n");
  const double whole = time_limit();
  EXPECT_GE(whole, 6000);
  EXPECT_EQ(static_cast<int>(whole) % 1000, 0);
  EXPECT_EQ(time_limit({"--subtask", "a"}), whole);
  EXPECT_EQ(show().at("/limits/time_ms"), "null");
}

TEST_F(KattisLegacy, DomjudgesLimitsAreRead) {
  erase(".timelimit");
  write("domjudge-problem.ini", "name = 'Twice'\ntimelimit = '2.5'\n");
  write(".memlimit", "100\n");
  const Finished shown = show();
  EXPECT_EQ(std::stod(shown.at("/limits/time_ms")), 2500);
  EXPECT_EQ(shown.at("/limits/memory_kib"), "102400");
}

TEST_F(KattisLegacy, VerifyHoldsSubmissionsToTheirFolders) {
  write("submissions/accepted/right.py", doubler());
  write("submissions/wrong_answer/off.py", doubler("3: 0"));
  write("submissions/run_time_error/crash.sh", "exit 1\n");
  write("submissions/accepted/either.sh", "# @EXPECTED_RESULTS@: WRONG-ANSWER\necho 0\n");
  write("submissions/accepted/exotic.b98", "@\n");
  write("submissions/notes/idea.py", doubler());
  write("input_validators/format.ctd", "INT(1, 5) NEWLINE\n");
  const Finished held = verify();
  EXPECT_EQ(held.status, 0) << held;
  EXPECT_THAT(held.column("/problems/0/warnings", "message"),
              AllOf(HasSubstr("Checktestdata"), HasSubstr("exotic.b98 was not tried"),
                    HasSubstr("no meaning")));
  write("submissions/wrong_answer/off.py", doubler());
  const Finished broken = verify();
  EXPECT_EQ(broken.status, 1);
  EXPECT_THAT(broken.out, HasSubstr("wrong_answer/off.py gets AC, not WA"));
}

TEST_F(KattisLegacy, InputValidatorsSay42AndGetTheirGroupsFlags) {
  write("input_format_validators/most.sh", "read n; [ $n -le ${1:-9} ] && exit 42\nexit 0\n");
  write("data/secret/a/testdata.yaml", "input_validator_flags: 3\n");
  EXPECT_EQ(verify().status, 0);
  write("data/secret/a/testdata.yaml", "input_validator_flags: 2\n");
  EXPECT_THAT(verify().column("/problems/0/faults", "message"),
              HasSubstr("test secret/a/3 is not valid"));
}

TEST_F(KattisLegacy, WhatIsNotUnderstoodIsSaid) {
  write("data/secret/testdata.yaml", "grader_flags: minimum\nmax_score: 50\n");
  write_tests("data/extra", {9});
  EXPECT_THAT(warnings(), AllOf(HasSubstr("ignores 'minimum'"), HasSubstr("folder is not used"),
                                HasSubstr("max_score")));
  write("data/secret/testdata.yaml", "acept_score: 5\n");
  EXPECT_THAT(refusal(), HasSubstr("did you mean 'accept_score'"));
}

TEST_F(KattisLegacy, TheRevisionCoversTheCheckersLimitsAndTheObjective) {
  const std::string before = submit(doubler()).at("/revision");
  for (const char* manifest : {"limits: {validation_time: 5}\n", "grading: {objective: min}\n"}) {
    write("problem.yaml", manifest);
    EXPECT_NE(submit(doubler()).at("/revision"), before) << manifest;
  }
}

}  // namespace
}  // namespace arbitro::test
