// These tests cover a CMS task's manifest, the sources of its tests, and its score types.

#include "support/package_fixture.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view task_header =
    "name: twice\ntitle: Twice\ntime_limit: 5\nmemory_limit: 256\n";

class Cms : public PackageFixture {
 protected:
  Cms() {
    write_manifest("");
    write("gen/GEN", "#ST: 40\n1\n2\n#ST: 60\n3\n4\n");
    write("gen/generatore.sh", "echo $1\n");
    write("sol/soluzione.sh", "read n; echo $((2 * n))\n");
  }

  void write_manifest(const std::string& more) const {
    write("task.yaml", std::string(task_header) + "infile: ''\noutfile: ''\n" + more);
  }

  void use_task_maker(const std::string& more = "") const {
    write("task.yaml.orig", std::string(task_header) + more);
  }

  /// Sets the score type, with a checker that takes the solution's output as the test's outcome.
  void use_score_type(const std::string& type, const std::string& parameters) const {
    write("check/checker.sh", "read outcome < \"$3\"; echo $outcome\n");
    write_manifest("n_input: 4\nscore_type: " + type + "\nscore_type_parameters: " + parameters);
  }

  std::string score_of_outcomes(const std::string& four) const {
    return score(printing("[" + four + "][n - 1]"));
  }

  void store(int index, const std::string& input, const std::string& answer) const {
    write("input/input" + std::to_string(index) + ".txt", input);
    write("output/output" + std::to_string(index) + ".txt", answer);
  }

  std::string generated_inputs() const {
    const Finished made = arbitro({"generate", "p", "--out", "made", "--json"});
    if (made.status != 0) return made.out;
    std::string inputs;
    for (const std::string& name : words_of(made.column("/tests", "name")))
      inputs += files.read("made/" + name + ".in");
    return inputs;
  }
};

TEST_F(Cms, ASubtaskIsWorthItsWorstTest) {
  EXPECT_EQ(score(doubler()), "AC 100/100");
  const Finished report = submit(doubler("3: 0"));
  EXPECT_EQ(summary(report), "WA 40/100");
  EXPECT_EQ(report.column("/tests", "name"), "000 001 002 003");
  EXPECT_EQ(report.column("/tests", "verdict"), "AC AC WA SKIP");
}

TEST_F(Cms, ReadsTheItalianKeysAndTheManifestBesideTheFolder) {
  erase("task.yaml");
  files.write("p.yaml", "nome_breve: doppio\nnome: Il doppio\ntimeout: 1.5\nmemlimit: 64\n");
  const Finished shown = show();
  EXPECT_EQ(shown.at("/package"), "CMS") << shown;
  EXPECT_EQ(shown.at("/name"), "doppio");
  EXPECT_EQ(shown.at("/title"), "Il doppio");
  EXPECT_EQ(std::stod(shown.at("/limits/time_ms")), 1500);
  EXPECT_EQ(shown.at("/limits/memory_kib"), "65536");
  EXPECT_THAT(arbitro({"show", "p"}).out, AllOf(HasSubstr("Il doppio"), HasSubstr("input.txt")));
}

TEST_F(Cms, GenMayHaveAnyLineEnds) {
  write("gen/GEN", "#ST: 40\r1\r\n2\r#ST: 60\n3\r");
  EXPECT_EQ(generated_inputs(), "1\n2\n3\n");
}

TEST_F(Cms, AGeneratorRunsInAFolderThatIsLikeTheTasks) {
  write("testo/twice.txt", "7\n");
  write("gen/generatore.sh", "cat testo/${PWD##*/}.txt\n");
  EXPECT_EQ(generated_inputs(), "7\n7\n7\n7\n");
}

TEST_F(Cms, WithNoSubtasksAValidatorMayWantANumberOrNone) {
  write("gen/GEN", "1\n");
  for (const auto& [count, status] : {std::pair("1", 0), {"2", 0}, {"3", 1}}) {
    write("gen/valida.sh", std::string("[ $# = ") + count + " ]\n");
    EXPECT_EQ(verify().status, status) << count;
  }
}

TEST_F(Cms, OnlyTheReferenceMayUseTheStreamsWhenNoFilesAreNamed) {
  write("task.yaml", task_header);
  const Finished verified = verify();
  EXPECT_EQ(verified.status, 0) << verified;
  EXPECT_THAT(verified.out, HasSubstr("only on stdin and stdout"));
  EXPECT_EQ(summary(arbitro({"grade", "p", "p/sol/soluzione.sh", "--json"})), "WA 0/100");
  EXPECT_EQ(score("open('output.txt', 'w').write(str(2 * int(open('input.txt').read())))"),
            "AC 100/100");
}

TEST_F(Cms, OnlyThePackagesOwnProgramsMayBeWrittenForAnOldCompiler) {
  erase("sol/soluzione.sh");
  write("sol/soluzione.cpp",
        "#include <stdio.h>\nint concept;\nint main() { scanf(\"%d\", &concept); printf(\"%d\\n\", "
        "2 * concept); }\n");
  EXPECT_EQ(verify().status, 0);
  EXPECT_EQ(summary(arbitro({"grade", "p", "p/sol/soluzione.cpp", "--json"})), "CE 0/100");
}

TEST_F(Cms, ALabelCoversTheTestsOfASubtasksDependencies) {
  use_task_maker();
  write("gen/GEN", "#ST: 40\n#STNAME: a\n1\n#ST: 60\n#STNAME: b\n#STDEP: a\n2\n");
  write("sol/half.sh", "# @check-wrong-answer: a b\necho 4\n");
  const Finished verified = verify();
  EXPECT_EQ(verified.status, 0) << verified;
  EXPECT_EQ(verified.at("/problems/0/solutions/1/report/score"), "0");
}

TEST_F(Cms, AMissingLimitIsAWarning) {
  edit("task.yaml", "time_limit: 5\n", "");
  EXPECT_THAT(warnings(), HasSubstr("no time limit"));
}

TEST_F(Cms, InputAndOutputAreFilesUnlessTheManifestSaysOtherwise) {
  write("task.yaml", task_header);
  write("sol/soluzione.sh", "read n < input.txt; echo $((2 * n)) > output.txt\n");
  const std::string reading = "n = int(open('input.txt').read())\n";
  EXPECT_EQ(score(reading + "print(2 * n, file=open('output.txt', 'w'))"), "AC 100/100");
  EXPECT_THAT(submit(reading + "print(2 * n)").at("/tests/0/message"),
              HasSubstr("did not write output.txt"));
  EXPECT_EQ(score(doubler()), "RTE 0/100");
}

TEST_F(Cms, TheReferenceWritesAnswersWithoutEvalExceptForTaskMaker) {
  erase("sol");
  write("sol/soluzione.c", R"(#include <stdio.h>
int main(void) {
  int n, factor = 2;
#ifdef EVAL
  factor = 3;
#endif
  if (scanf("%d", &n) == 1) printf("%d\n", factor * n);
})");
  EXPECT_EQ(score(doubler()), "AC 100/100");
  EXPECT_EQ(summary(arbitro({"grade", "p", "p/sol/soluzione.c", "--json"})), "WA 0/100");
  const Finished verified = verify();
  EXPECT_EQ(verified.status, 0) << verified;
  EXPECT_THAT(verified.out, HasSubstr("only when built without -DEVAL"));
  use_task_maker();
  EXPECT_EQ(score(printing("3 * n")), "AC 100/100");
}

TEST_F(Cms, WithoutACheckerLinesAndCaseMatterButSpacesDoNot) {
  erase("gen");
  store(0, "1\n", "a b\nc\n");
  EXPECT_EQ(score(R"(print(' a \t b \r\nc\n\n'))"), "AC 100/100");
  for (const std::string output : {R"(a b c)", R"(a b\n\nc)", R"(A b\nc)"})
    EXPECT_EQ(score("print('" + output + "')"), "WA 0/100") << output;
}

TEST_F(Cms, WithoutSubtasksEachTestHasItsShareOfTotalValue) {
  write("gen/GEN", "1\n2\n3\n4\n");
  EXPECT_EQ(score(doubler("1: 0")), "WA 75/100");
  write_manifest("total_value: 20\n");
  EXPECT_EQ(score(doubler("1: 0")), "WA 15/20");
  write_manifest("total_value: -20\n");
  EXPECT_THAT(arbitro({"show", package}).err, HasSubstr("a number from 0 up"));
}

TEST_F(Cms, GenHasCommentsCopiesAndNoQuoting) {
  write("testo/example.txt", "7\r\n");
  write("gen/generatore.sh", "echo $#\n");
  write("gen/GEN",
        "\xEF\xBB\xBF# a note\r\n#ST: 0\r\n#COPY: testo/example.txt\r\n\r\n#ST: 100\r\n"
        "'a b' c # not an argument\r\n");
  EXPECT_EQ(generated_inputs(), "7\n3\n");
}

TEST_F(Cms, ASpacedSubtaskLineCountsInCmsAndNotInTaskMaker) {
  edit("gen/GEN", "#ST: 60", "# ST: 60");
  EXPECT_EQ(show().column("/subtasks", "points"), "40 60");
  use_task_maker();
  EXPECT_EQ(show().column("/subtasks", "points"), "40");
}

TEST_F(Cms, ALoneSubtaskIsAllOrNothingInCmsAndASumInTaskMaker) {
  write("gen/GEN", "#ST: 100\n1\n2\n");
  EXPECT_EQ(score(doubler("2: 0")), "WA 0/100");
  use_task_maker();
  EXPECT_EQ(score(doubler("2: 0")), "WA 50/100");
  use_task_maker("score_type: min\n");
  EXPECT_EQ(score(doubler("2: 0")), "WA 0/100");
}

TEST_F(Cms, TaskMakersOwnScoreTypeNeedsNoParameters) {
  use_task_maker("score_type: sum\n");
  EXPECT_EQ(score(doubler("3: 0")), "WA 70/100");
}

TEST_F(Cms, PointsThatCmsWouldRefuseAreAWarning) {
  edit("gen/GEN", "60", "50");
  EXPECT_THAT(warnings(), HasSubstr("90 points"));
}

TEST_F(Cms, MistakesInGenAreNamed) {
  write_manifest("n_input: 5\n");
  EXPECT_THAT(refusal(), HasSubstr("n_input is 5, but GEN has 4 tests"));
  write_manifest("");
  write("gen/GEN", "#ST: lots\n1\n");
  EXPECT_THAT(refusal(), AllOf(HasSubstr("GEN:1"), HasSubstr("'lots'")));
  files.write("secret.txt", "1\n");
  write("gen/GEN", "#COPY: ../secret.txt\n");
  EXPECT_THAT(refusal(), HasSubstr("leads out of the package"));
}

TEST_F(Cms, TheValidatorGetsTheFileAndTheSubtaskFromOne) {
  write("gen/valida.py", R"(import os, sys
n = int(open(sys.argv[1]).read())
assert int(os.environ['TM_SUBTASK']) + 1 == int(sys.argv[2])
if n > 2 * int(sys.argv[2]): sys.exit('too large')
)");
  EXPECT_EQ(generated_inputs(), "1\n2\n3\n4\n");
  edit("gen/GEN", "2\n", "3\n");
  EXPECT_THAT(generated_inputs(), HasSubstr("test 001 is not valid: too large"));
}

TEST_F(Cms, StrengthenSurvivesAValidatorThatCrashesOnAnotherSubtasksTest) {
  write("gen/valida.sh", "read n < \"$1\"; [ $n -le $((2 * $2)) ] || kill -SEGV $$\n");
  const Finished run = arbitro({"strengthen", "p", "--count", "4"});
  EXPECT_EQ(run.status, 0) << run;
  EXPECT_THAT(run.err, testing::Not(HasSubstr("not searched")));
}

TEST_F(Cms, StoredTestsAreUsedOnlyIfAllAreThere) {
  for (const int index : {0, 1, 2}) store(index, "9\n", "18\n");
  EXPECT_THAT(warnings(), HasSubstr("generated anew"));
  EXPECT_EQ(generated_inputs(), "1\n2\n3\n4\n");
  store(3, "9\n", "5\n");
  EXPECT_EQ(score(doubler()), "WA 40/100");
}

TEST_F(Cms, OfTwoGeneratorsTheScriptIsUsedAndThatIsSaid) {
  write("gen/generatore.cpp", "this does not compile");
  EXPECT_THAT(warnings(), HasSubstr("not generatore.cpp"));
  EXPECT_EQ(generated_inputs(), "1\n2\n3\n4\n");
}

TEST_F(Cms, ALinkToEchoPrintsTheLine) {
  link("gen/generatore.sh", "/bin/echo");
  link("gen/valida.sh", "/bin/true");
  link("gen/generatore", "generatore.sh");
  write("gen/valida.py", "pass\n");
  EXPECT_EQ(warnings(), "");
  EXPECT_EQ(generated_inputs(), "1\n2\n3\n4\n");
}

TEST_F(Cms, ADependencyAddsTestsAndNeedsTaskMakersManifest) {
  write("gen/GEN",
        "#ST: 10\n#STNAME: a\n1\n#ST: 20\n#STNAME: b\n#STDEP: a\n2\n#ST: 30\n#STDEP: b\n3\n"
        "#ST: 40\n4\n");
  EXPECT_THAT(refusal(), HasSubstr("task.yaml.orig"));
  use_task_maker();
  EXPECT_EQ(score(doubler("1: 0")), "WA 40/100");
  edit("gen/GEN", "#STDEP: b", "#STDEP: c");
  EXPECT_THAT(refusal(), HasSubstr("no subtask is named 'c'"));
}

TEST_F(Cms, AStarDependsOnLaterSubtasksToo) {
  use_task_maker();
  write("gen/GEN", "#ST: 10\n1\n#ST: 20\n#STDEP: *\n2\n#ST: 70\n3\n");
  EXPECT_EQ(score(doubler("3: 0")), "WA 10/100");
}

TEST_F(Cms, CasesGenOverrulesGen) {
  write("gen/tens.sh", "echo ${1}0\n");
  write("gen/count.sh", "echo $#\n");
  write("example.txt", "7\n");
  write_manifest("score_precision: 1\n");
  write("gen/cases.gen", R"(: GEN tens gen/tens.sh
: GEN default gen/generatore.sh N
: GEN count gen/count.sh
: SUBTASK 12.5 small
: COPY example.txt
1
: GEN tens
2
: SUBTASK 87.5 large # the choice ends here
3
: RUN count 'a b' c
)");
  EXPECT_EQ(generated_inputs(), "7\n1\n20\n3\n2\n");
  EXPECT_EQ(score(doubler("3: 0")), "WA 12.5/100");
}

TEST_F(Cms, CasesGenValidatesWithItsFirstValidatorFromSubtaskZero) {
  write("gen/limit.py", "import sys\nsys.exit(int(open(sys.argv[1]).read()) > int(sys.argv[2]))\n");
  write("gen/cases.gen",
        ": GEN g gen/generatore.sh\n: VAL v gen/limit.py\n: SUBTASK 40\n0\n: SUBTASK 60\n1\n");
  EXPECT_EQ(generated_inputs(), "0\n1\n");
  edit("gen/cases.gen", "\n0\n", "\n1\n");
  EXPECT_THAT(generated_inputs(), HasSubstr("test 000 is not valid"));
}

TEST_F(Cms, SumGivesSoMuchForEachTest) {
  use_score_type("Sum", "5");
  EXPECT_EQ(score_of_outcomes("1, 0.5, 0, 1"), "PA 12/20");
}

TEST_F(Cms, GroupMinTakesCountsOrPatterns) {
  use_score_type("GroupMin", "[[10, 1], [90, 3]]");
  EXPECT_EQ(score_of_outcomes("1, 0.5, 0.8, 1"), "PA 55/100");
  use_score_type("GroupMin", "[[10, '00[03]'], [90, '000|002']]");
  EXPECT_EQ(score_of_outcomes("1, 0.5, 0.8, 1"), "PA 82/100");
  use_score_type("GroupMin", "[[100, '3']]");
  EXPECT_THAT(refusal(), HasSubstr("not the task's"));
}

TEST_F(Cms, GroupMulMultiplies) {
  use_score_type("GroupMul", "[[40, 2], [60, 2]]");
  EXPECT_EQ(score_of_outcomes("0.5, 0.5, 1, 0.1"), "PA 16/100");
}

TEST_F(Cms, GroupThresholdWantsEveryOutcomeAboveZeroAndWithinTheBound) {
  use_score_type("GroupThreshold", "[[40, 2, 0.5], [60, 2, 7]]");
  EXPECT_EQ(score_of_outcomes("0.1, 0.5, 7, 3"), "AC 100/100");
  EXPECT_EQ(score_of_outcomes("0.1, 0.6, 7, 3"), "WA 60/100");
  EXPECT_EQ(score_of_outcomes("0.1, 0.5, 0, 3"), "WA 40/100");
}

TEST_F(Cms, AScoreTypeWithoutNInputIsIgnoredAloud) {
  write_manifest("score_type: Sum\nscore_type_parameters: 5\n");
  EXPECT_THAT(warnings(), HasSubstr("this is ignored"));
  EXPECT_EQ(show().at("/max_score"), "100");
}

TEST_F(Cms, OtherDialectsAreRefusedByName) {
  write("check/controller.py", "pass\n");
  EXPECT_THAT(refusal(), HasSubstr("controllers"));
  write("gen/gen.toml", "");
  EXPECT_THAT(refusal(), HasSubstr("TOML"));
  erase("gen");
  write("managers/generator.py", "pass\n");
  EXPECT_THAT(refusal(), HasSubstr("Terry"));
}

TEST_F(Cms, OnlyMaxSubtaskRoundsEachSubtask) {
  const std::string groups = "[[30, 1], [30, 1], [40, 2]]\n";
  const std::string outcomes = "0.348, 0.348, 0.261, 1";
  use_score_type("GroupMin", groups);
  const Finished usual = submit(printing("[" + outcomes + "][n - 1]"));
  EXPECT_EQ(summary(usual), "PA 31/100");
  use_score_type("GroupMin", groups + "score_mode: max_subtask\n");
  const Finished each = submit(printing("[" + outcomes + "][n - 1]"));
  EXPECT_EQ(summary(each), "PA 30/100");
  EXPECT_EQ(each.column("/subtasks", "score"), "10 10 10");
  EXPECT_NE(each.at("/revision"), usual.at("/revision"));
  use_score_type("GroupMin", groups + "score_mode: max\nscore_precision: 1\n");
  EXPECT_EQ(score_of_outcomes(outcomes), "PA 31.3/100");
}

TEST_F(Cms, FullMarksAreRoundedLikeAnyScore) {
  use_task_maker();
  write("gen/GEN", "#ST: 33.4\n1\n#ST: 33.3\n2\n#ST: 33.3\n3\n");
  EXPECT_EQ(score(doubler()), "AC 99/99");
  EXPECT_EQ(verify().status, 0);
}

TEST_F(Cms, AScoreModeThatCannotBeFollowedIsAWarning) {
  write_manifest("score_mode: max_tokened_last\n");
  EXPECT_THAT(warnings(), HasSubstr("last submission counts"));
  write_manifest("score_mode: best\n");
  EXPECT_THAT(warnings(), HasSubstr("'best' is ignored"));
}

TEST_F(Cms, WithItsOwnScoreTypeAStoredTaskNeedsNoGen) {
  for (const int index : {0, 1, 2}) store(index, std::to_string(index), std::to_string(2 * index));
  write_manifest("n_input: 3\nscore_type: GroupMin\nscore_type_parameters: [[30, 1], [70, 2]]\n");
  for (const char* gen : {"1\n2\n", "#ST: lots\n1\n", "#ST: 5\n1\n#ST: 5\n#STDEP: *\n2\n3\n"}) {
    write("gen/GEN", gen);
    EXPECT_EQ(score(doubler("2: 0")), "WA 30/100") << gen;
  }
  write("gen/GEN", "1\n2\n");
  erase("input/input2.txt");
  EXPECT_THAT(refusal(), HasSubstr("n_input is 3, but GEN has 2 tests"));
}

TEST_F(Cms, ATomlTaskIsReadOnceItIsBuilt) {
  erase("gen");
  write("task.toml", "");
  write("gen/gen.toml", "");
  write_manifest(
      "n_input: 1\nscore_type: GroupMin\noutput_only: null\n"
      "score_type_parameters: [{max_score: 100.0, testcases: ['000']}]\n");
  EXPECT_THAT(refusal(), HasSubstr("build the task with task-maker"));
  store(0, "1\n", "2\n");
  EXPECT_EQ(score(doubler()), "AC 100/100");
}

TEST_F(Cms, TheCheckersFilesHaveTheNamesThatCmsGivesThem) {
  write("check/checker.sh",
        "read n < input.txt; read due < correct_output.txt; read got < user_output.txt\n"
        "echo $((got == due && due == 2 * n))\n");
  EXPECT_EQ(score(doubler("3: 0")), "WA 40/100");
}

}  // namespace
}  // namespace arbitro::test
