// These tests cover Kattis packages of version 2025-09 and of its drafts.

#include "support/package_fixture.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// This validator obeys the output. Each word, such as score=3, tells it what to write. It accepts
/// unless the output says "no".
constexpr std::string_view obedient_validator = R"(read output
for word in $output; do
  case $word in
    *=*) echo "${word#*=}" > "$3${word%=*}.txt" ;;
    no) exit 43 ;;
  esac
done
exit 42
)";

class Kattis2025 : public PackageFixture {
 protected:
  Kattis2025() {
    write_manifest("");
    write_tests("data/sample", {1});
    write_tests("data/secret/a", {2, 3});
    write_tests("data/secret/b", {4, 5});
  }

  void write_manifest(const std::string& more) const {
    write("problem.yaml",
          "problem_format_version: 2025-09\nname: {de: Doppelt, en: Twice}\nuuid: 1\n"
          "limits: {time_limit: 5}\n" +
              more);
  }

  /// Sets up group a for 30 points and group b for 70.
  void use_groups(const std::string& more_for_b = "") const {
    write_manifest("type: scoring\n");
    write("data/secret/a/test_group.yaml", "max_score: 30\n");
    write("data/secret/b/test_group.yaml", "max_score: 70\n" + more_for_b);
  }

  void use_obedient_validator() const { write("output_validator/obey.sh", obedient_validator); }
};

TEST_F(Kattis2025, PassFailNeedsTheSamplesToo) {
  EXPECT_EQ(show().at("/title"), "Twice");
  EXPECT_EQ(score(doubler()), "AC 100/100");
  EXPECT_EQ(score(doubler("1: 0")), "WA 0/100");
  EXPECT_EQ(score(doubler("5: 0")), "WA 0/100");
}

TEST_F(Kattis2025, FoldersWithoutSettingsAreNoGroupsAndSamplesNeverScore) {
  write_manifest("type: scoring\n");
  EXPECT_EQ(score(doubler("1: 0, 2: 0")), "WA 75/100");
}

TEST_F(Kattis2025, AGroupPassesOrFailsUnlessItSaysOtherwise) {
  use_groups();
  EXPECT_EQ(score(doubler("4: 0")), "WA 30/100");
  use_groups("score_aggregation: sum\n");
  EXPECT_EQ(score(doubler("4: 0")), "WA 65/100");
  write("data/secret/test_group.yaml", "score_aggregation: min\n");
  EXPECT_EQ(submit(doubler()).at("/score"), "30");
  EXPECT_EQ(submit(doubler("2: 0")).at("/score"), "0");
  write("data/secret/test_group.yaml", "score_aggregation: pass-fail\n");
  EXPECT_EQ(score(doubler("4: 0")), "WA 0/100");
}

TEST_F(Kattis2025, AValidatorGivesPointsOrAMultiplier) {
  use_obedient_validator();
  use_groups("score_aggregation: sum\n");
  EXPECT_EQ(score(doubler("4: 'score=10', 5: 'score_multiplier=0.2'")), "PA 47/100");
  use_groups("score_aggregation: min\n");
  EXPECT_EQ(score(doubler("4: 'score=10', 5: 'score_multiplier=0.2'")), "PA 40/100");
}

TEST_F(Kattis2025, AScoreThatTheFormatForbidsIsAJudgeError) {
  use_obedient_validator();
  use_groups("score_aggregation: sum\n");
  for (const char* said : {"4: 'score=36'", "4: 'score=-1'", "4: 'score=much'",
                           "4: 'score_multiplier=1.5'", "4: 'score=1 score_multiplier=1'",
                           "4: 'score=1 no'", "2: 'score=30'", "2: 'score_multiplier=0.5'"}) {
    EXPECT_EQ(score(doubler(said)), "JE 0/100") << said;
  }
}

TEST_F(Kattis2025, GroupsThatExceedSecretsMaximumAreAJudgeError) {
  use_groups();
  edit("data/secret/a/test_group.yaml", "30", "40");
  EXPECT_THAT(submit(doubler()).at("/message"), HasSubstr("110 points"));
}

TEST_F(Kattis2025, AnUnboundedScoreNeedsScoreTxt) {
  use_obedient_validator();
  write_manifest("type: scoring\n");
  write("data/secret/test_group.yaml", "max_score: unbounded\n");
  const Finished report = submit(printing("f'score={100 * n}'"));
  EXPECT_EQ(report.at("/score"), "1400");
  EXPECT_EQ(report.at("/unbounded"), "true");
  for (const char* output : {"n", "'score_multiplier=1'", "'score=-1'"})
    EXPECT_EQ(submit(printing(output)).at("/verdict"), "JE") << output;
}

TEST_F(Kattis2025, RequirePassSkipsAGroup) {
  use_groups("require_pass: secret/a\n");
  const Finished report = submit(doubler("3: 0"));
  EXPECT_EQ(summary(report), "WA 0/100");
  EXPECT_EQ(report.column("/tests", "verdict"), "AC AC WA SKIP SKIP");
  EXPECT_EQ(report.at("/subtasks/2/unmet_requirement"), "a");
  EXPECT_EQ(summary(submit(doubler("3: 0"), {"--all-tests"})), "WA 0/100");
  use_groups("require_pass: [sample]\n");
  EXPECT_EQ(score(doubler("1: 0")), "WA 30/100");
  write("data/secret/test_group.yaml", "require_pass: sample\n");
  EXPECT_EQ(score(doubler("1: 0")), "WA 0/100");
}

TEST_F(Kattis2025, UnsoundGroupsAreRefused) {
  use_groups("require_pass: secret/c\n");
  EXPECT_THAT(refusal(), HasSubstr("not an earlier group"));
  use_groups("accept_score: 3\n");
  EXPECT_THAT(refusal(), HasSubstr("not of version 2025-09"));
  write("data/secret/b/test_group.yaml", "score_aggregation: sum\n");
  EXPECT_THAT(refusal(), HasSubstr("needs a max_score"));
  use_groups();
  write_tests("data/secret", {6});
  EXPECT_THAT(refusal(), HasSubstr("both groups and tests"));
}

TEST_F(Kattis2025, PointsInAPassFailProblemAreAWarning) {
  use_groups();
  write_manifest("");
  EXPECT_THAT(show().column("/warnings", "remedy"), HasSubstr("type: scoring"));
}

TEST_F(Kattis2025, UnknownKeysAndStaticValidatorsAreRefused) {
  write_manifest("tipe: scoring\n");
  EXPECT_THAT(refusal(), HasSubstr("'tipe'"));
  write_manifest("");
  write("static_validator/style.py", "pass\n");
  EXPECT_THAT(refusal(), HasSubstr("static validator"));
}

TEST_F(Kattis2025, ATestHasArgumentsAndFiles) {
  write("data/secret/test_group.yaml", "args: ['0']\n");
  write("data/secret/b/5.yaml", "args: ['7', two words]\n");
  write("data/secret/b/5.files/extra.txt", "100\n");
  write("data/secret/b/5.ans", "117\n");
  EXPECT_EQ(score(R"(import os, sys
n = int(input())
assert len(sys.argv) == {1: 1, 5: 3}.get(n, 2)
extra = int(open('extra.txt').read()) if os.path.exists('extra.txt') else 0
print(2 * n + extra + sum(map(int, sys.argv[1:2])))
)"),
            "AC 100/100");
}

TEST_F(Kattis2025, ConstantsFillThePackagesProgramsButNotTestsOrAContestantsSource) {
  write_manifest("constants: {factor: 2, slack: 0.5}\n");
  write("data/secret/test_group.yaml",
        "output_validator_args: [float_absolute_tolerance, '{{slack}}']\n");
  write("data/sample/1.ans", "{{factor}}\n");
  write("include/default/factor.py", "FACTOR = {{factor}}\n");
  write("submissions/accepted/right.py", printing("'{' '{factor}}' if n == 1 else {{factor}} * n"));
  EXPECT_EQ(score("from factor import FACTOR\n" +
                  printing("'{{factor}}' if n == 1 else FACTOR * n + 0.4")),
            "AC 100/100");
  EXPECT_EQ(verify().status, 0);
}

TEST_F(Kattis2025, OnlyTheListedLanguagesAreTaken) {
  write_manifest("languages: [c, cpp]\n");
  EXPECT_THAT(score(doubler()), HasSubstr("does not take Python"));
}

TEST_F(Kattis2025, AnInteractiveProblemMayScore) {
  write_manifest("type: [interactive, scoring]\n");
  write("output_validator/talk.sh", "read n < \"$1\"; echo $n\n" + std::string(obedient_validator));
  EXPECT_EQ(score(doubler("2: 'no', 3: 'score=5'")), "WA 55/100");
}

TEST_F(Kattis2025, MultiPassKeepsTheFeedbackFolderAndCountsThePasses) {
  write_manifest("type: multi-pass\n");
  write("output_validator/again.sh", R"(read output; read answer < "$2"
if [ ! -e "$3seen" ]; then : > "$3seen"; echo $output > "$3nextpass.in"; exit 42; fi
[ $output = $((2 * answer)) ] && exit 42
exit 43
)");
  EXPECT_EQ(score(doubler()), "AC 100/100");
  EXPECT_THAT(submit(doubler("10: 0")).at("/tests/4/message"), HasSubstr("in pass 2"));
  for (const std::string status : {"42", "43"}) {
    write("output_validator/again.sh", "echo 1 > \"$3nextpass.in\"; exit " + status);
    EXPECT_EQ(score(doubler()), "JE 0/100") << status;
  }
}

TEST_F(Kattis2025, SubmitAnswerTakesOutputs) {
  write_manifest("type: [submit-answer, scoring]\n");
  files.write("mine/2.out", "4\n");
  EXPECT_EQ(summary(arbitro({"check", "p", "--outputs", "mine", "--json"})), "WA 25/100");
}

TEST_F(Kattis2025, ADerivedTimeLimitIsAMultipleOfTheResolution) {
  edit("problem.yaml", "time_limit: 5", "time_resolution: 7");
  write("submissions/accepted/right.sh", "read n; echo $((2 * n))\n");
  EXPECT_EQ(std::stod(verify().at("/problems/0/derived_time_limit_ms")), 7000);
}

TEST_F(Kattis2025, AFolderPermitsOnlyItsOwnFailure) {
  const std::string mixed = "n = int(input())\nassert n != 5\nprint(0 if n == 2 else 2 * n)\n";
  write("submissions/rejected/mixed.py", mixed);
  EXPECT_EQ(verify().status, 0);
  write("submissions/wrong_answer/mixed.py", mixed);
  EXPECT_THAT(verify().out, HasSubstr("wrong_answer/mixed.py gets RTE, not AC or WA"));
  write("submissions/submissions.yaml", "wrong_answer: {permitted: [AC, WA, RTE]}\n");
  EXPECT_EQ(verify().status, 0);
}

TEST_F(Kattis2025, SubmissionsYamlClaimsScoresGroupsAndMessages) {
  use_groups();
  write("submissions/partial/small.py", doubler("4: 0"));
  const std::string rules = R"(partial/{small,tiny}.*:
  score: [25, 35]
  message: expected '8'
  secret/a: {permitted: [AC], score: 30}
  secret/b: {required: [WA]}
)";
  write("submissions/submissions.yaml", rules);
  const Finished held = verify();
  EXPECT_EQ(held.status, 0) << held;
  for (const auto& [from, to] :
       {std::pair("25", "31"), {"'8'", "'9'"}, {"score: 30", "score: 29"}, {"[WA]", "[RTE]"}}) {
    write("submissions/submissions.yaml", replace_all(rules, from, to));
    EXPECT_EQ(verify().status, 1) << to;
  }
}

TEST_F(Kattis2025, VerifyRunsTheExamplesOfInvalidData) {
  write("input_validators/small.sh", "read n; [ $n -le 9 ] && exit 42\nexit 43\n");
  write("data/invalid_input/large.in", "10\n");
  write_tests("data/invalid_output", {6});
  write("data/invalid_output/6.out", "11\n");
  const Finished held = verify();
  EXPECT_EQ(held.status, 0) << held;
  write("data/invalid_input/large.in", "9\n");
  write("data/invalid_output/6.out", "12\n");
  EXPECT_THAT(verify().column("/problems/0/faults", "message"),
              AllOf(HasSubstr("large should be rejected"), HasSubstr("6 should be rejected")));
}

TEST_F(Kattis2025, ADraftMayHaveTheOldFoldersAndAScoringMap) {
  write("problem.yaml",
        "problem_format_version: 2023-07-draft\ntype: scoring\nsource_url: none\n"
        "limits: {time_limit: 4.5}\n");
  write("output_validators/obey/obey.sh", obedient_validator);
  write("data/secret/a/testdata.yaml", "scoring: {score: 30, aggregation: min}\n");
  write("data/secret/b/testdata.yaml", "scoring: {score: 70, aggregation: min}\n");
  const Finished report = submit(doubler("2: 'anything', 5: 'no'"));
  EXPECT_EQ(summary(report), "WA 30/100");
  EXPECT_EQ(std::stod(report.at("/time_limit_ms")), 4500);
}

TEST_F(Kattis2025, AFileWithAForbiddenNameIsIgnoredAloud) {
  write("data/secret/a/2 (copy).in", "2\n");
  write("data/secret/a/2 (copy).ans", "0\n");
  write("data/secret/old tests/9.in", "9\n");
  write("submissions/accepted/a+b.py", "print(0)\n");
  const Finished report = submit(doubler());
  EXPECT_EQ(summary(report), "AC 100/100");
  EXPECT_THAT(report.err, AllOf(HasSubstr("2 (copy).in"), HasSubstr("old tests")));
  EXPECT_EQ(show().at("/solutions"), "[]");
  EXPECT_THAT(warnings(), HasSubstr("a+b.py"));
}

TEST_F(Kattis2025, ALanguageWithALibraryCountsAsThePlainOne) {
  write_manifest("languages: [python3numpy, cppgmp]\n");
  write("include/python3numpy/helper.py", "factor = 2\n");
  const Finished report = submit("import helper\n" + printing("helper.factor * n"));
  EXPECT_EQ(summary(report), "AC 100/100");
  EXPECT_EQ(report.at("/language"), "python");
}

TEST_F(Kattis2025, CppIsCpp23) {
  write("output_validator/v.cpp", "int main() { return __cplusplus > 202002L ? 42 : 43; }\n");
  files.write("a.cpp", "int main() {}\n");
  const Finished report = arbitro({"grade", "p", "a.cpp", "--json"});
  EXPECT_EQ(summary(report), "AC 100/100");
  EXPECT_EQ(report.at("/language"), "cpp23");
}

TEST_F(Kattis2025, PythonRunsInPyPyIfThatIsInstalled) {
  const auto define_pypy = [&](const std::string& program) {
    environment["ARBITRO_LANGUAGES"] =
        files.write("table.yaml", "tools: {pypy3: {programs: [" + program + "]}}\n");
  };
  // CPython stands in for PyPy, so that the test runs on any host.
  define_pypy("python3");
  EXPECT_EQ(submit(doubler()).at("/language"), "pypy");
  EXPECT_EQ(submit(doubler(), {"--language", "python"}).at("/language"), "python");
  EXPECT_EQ(submit("if False: import numpy\n" + doubler()).at("/language"), "python");
  write("include/python2/helper.py", "factor = 0\n");
  write("include/python3/helper.py", "factor = 2\n");
  EXPECT_EQ(
      summary(submit("import helper\n" + printing("helper.factor * n"), {"--language", "pypy"})),
      "AC 100/100");
  write("submissions/accepted/right.py", doubler());
  EXPECT_EQ(verify().at("/problems/0/solutions/0/report/language"), "pypy");
  define_pypy("no-such-pypy");
  const Finished verified = verify();
  EXPECT_EQ(verified.at("/problems/0/solutions/0/report/language"), "python");
  EXPECT_THAT(verified.out, HasSubstr("as pypy, which is not installed"));
}

}  // namespace
}  // namespace arbitro::test
