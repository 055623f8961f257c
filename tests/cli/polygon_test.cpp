// These tests cover packages exported from Polygon.

#include "support/package_fixture.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view descriptor = R"(<?xml version="1.0" encoding="utf-8"?>
<problem short-name="twice">
<names><name language="russian" value="Dvazhdy"/><name language="english" value="Twice"/></names>
<judging input-file="" output-file="">
<testset name="tests">
<time-limit>4500</time-limit><memory-limit>268435456</memory-limit><test-count>4</test-count>
<input-path-pattern>tests/%02d</input-path-pattern>
<answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests>
<test method="manual" sample="true"/>
<test method="generated" cmd="gen 2"/>
<test method="generated" cmd="gen 3"/>
<test method="generated" cmd="gen 4"/>
</tests>
<groups/>
</testset>
</judging>
<files><executables>
<executable><source path="files/gen.sh" type="bash"/></executable>
</executables></files>
<assets>
<checker type="testlib"><source path="files/check.sh"/></checker>
<validators/>
<solutions><solution tag="main"><source path="solutions/main.sh"/></solution>
</solutions>
</assets>
</problem>
)";

/// This checker accepts any number from the answer up, so it notices if its two files are swapped.
/// An output such as "exit 7 points 3" tells the checker how to exit.
constexpr std::string_view polygon_checker =
    R"(read given < "$1"; read output status message < "$2"; read answer < "$3"
if [ "$output" = exit ]; then echo "$message" >&2; exit $status; fi
[ $answer = $((2 * given)) ] || exit 3
[ $output -ge $answer ]
)";

class Polygon : public PackageFixture {
 protected:
  Polygon() {
    write("problem.xml", replace_all(descriptor, "\n", "\r\n"));
    write("tests/01", "1\r\n");
    write("files/gen.sh", "echo $1\r\n");
    write("files/check.sh", polygon_checker);
    write("solutions/main.sh", "read n; echo $((2 * n))\n");
  }

  void change(std::string_view from, std::string_view to) const { edit("problem.xml", from, to); }

  /// Test 1 is group 0, tests 2 and 3 are group 1, and test 4 is group 2.
  void use_groups(const std::string& groups) const {
    change(R"(sample="true")", R"(sample="true" group="0" points="0")");
    change(R"("gen 2")", R"("gen 2" group="1" points="10")");
    change(R"("gen 3")", R"("gen 3" group="1" points="20.0")");
    change(R"("gen 4")", R"("gen 4" group="2" points="70")");
    change("<groups/>", "<groups>" + groups + "</groups>");
  }

  void add_solution(const std::string& tag, const std::string& source) const {
    write("solutions/" + tag + ".py", source);
    change("<solutions>", R"(<solutions><solution tag=")" + tag + R"("><source path="solutions/)" +
                              tag + R"(.py" type="python.3"/></solution>)");
  }
};

TEST_F(Polygon, ShowGivesTheNamesAndTheLimits) {
  const Finished shown = show();
  EXPECT_EQ(shown.at("/package"), "Polygon") << shown;
  EXPECT_EQ(shown.at("/title"), "Twice");
  EXPECT_EQ(std::stod(shown.at("/limits/time_ms")), 4500);
  EXPECT_EQ(shown.at("/limits/memory_kib"), "262144");
  EXPECT_THAT(arbitro({"show", "p/problem.xml"}).out, HasSubstr("check.sh"));
}

TEST_F(Polygon, TheCheckerGetsInputOutputAnswerAndWithoutPointsItIsPassOrFail) {
  EXPECT_EQ(score(printing("2 * n + 1")), "AC 100/100");
  EXPECT_EQ(score(doubler("4: 7")), "WA 0/100");
}

TEST_F(Polygon, TheCheckersExitStatusIsTheVerdict) {
  EXPECT_EQ(score(doubler("2: 'exit 2'")), "WA 0/100");
  for (const char* said : {"2: 'exit 3'", "2: 'exit 0 partially correct (0)'",
                           "2: 'exit 7 points 0.5'", "2: 'exit 4'"}) {
    EXPECT_EQ(score(doubler(said)), "JE 0/100") << said;
  }
}

TEST_F(Polygon, StoredTestsAndAnswersAreUsedAsTheyAre) {
  write("tests/03", "30\n");
  write("tests/03.a", "60\n");
  write("solutions/main.sh", "read n; echo $((2 * n % 60))\n");
  EXPECT_EQ(score(doubler("3: 0")), "AC 100/100");
  EXPECT_EQ(submit(doubler("30: 0")).at("/tests/2/verdict"), "WA");
}

TEST_F(Polygon, AGeneratorMayWriteFiles) {
  write("files/gen.sh", "echo 8 > 2; echo 9 > 03; echo $1\n");
  change(R"("gen 2")", R"("gen 0" from-file="2")");
  change(R"("gen 3")", R"("gen 0" from-file="3")");
  ASSERT_EQ(arbitro({"generate", "p", "--out", "made"}).status, 0);
  EXPECT_EQ(files.read("made/02.in") + files.read("made/03.in") + files.read("made/04.in"),
            "8\n9\n4\n");
}

TEST_F(Polygon, ThePackagesOwnTestlibIsTheOneIncluded) {
  write("files/testlib.h", "#define VERDICT 1\r\n");
  write("check.cpp", "#include \"testlib.h\"\r\nint main() { return VERDICT; }\r\n");
  change(R"("files/check.sh")", R"("check.cpp" type="cpp.g++17")");
  EXPECT_EQ(score(doubler()), "WA 0/100");
}

TEST_F(Polygon, AValidatorSeesUnixLinesAndItsGroup) {
  use_groups("");
  write("files/val.py", R"(import sys
assert sys.argv[1:4] == ['--testset', 'tests', '--group']
line = sys.stdin.buffer.read()
sys.exit(line not in {'0': [b'1\n'], '1': [b'2\n', b'3\n'], '2': [b'4\n']}[sys.argv[4]])
)");
  change("<validators/>",
         R"(<validators><validator><source path="files/val.py" type="python.3"/></validator>
            </validators>)");
  const Finished held = verify();
  EXPECT_EQ(held.status, 0) << held;
  write("tests/01", "2\r\n");
  EXPECT_THAT(verify().column("/problems/0/faults", "message"), HasSubstr("test 01 is not valid"));
}

TEST_F(Polygon, EachTestPaysForItselfUnlessItsGroupMustBeComplete) {
  use_groups(R"(<group name="1" points-policy="each-test"/>)");
  EXPECT_EQ(score(doubler("2: 0")), "WA 90/100");
  change("each-test", "complete-group");
  EXPECT_EQ(score(doubler("2: 0")), "WA 70/100");
}

TEST_F(Polygon, AGroupNeedsThoseThatItDependsOn) {
  use_groups(R"(<group name="2"><dependencies><dependency group="1"/></dependencies></group>)");
  const Finished report = submit(doubler("2: 0"));
  EXPECT_EQ(summary(report), "WA 20/100");
  EXPECT_EQ(report.at("/subtasks/2/unmet_requirement"), "1");
  EXPECT_EQ(score(doubler("1: 0")), "WA 100/100");
  change(R"(<dependency group="1")", R"(<dependency group="2")");
  EXPECT_THAT(refusal(), HasSubstr("cycle"));
  change(R"(<dependency group="2")", R"(<dependency group="9")");
  EXPECT_THAT(refusal(), HasSubstr("no group is named '9'"));
}

TEST_F(Polygon, ACheckersPointsAreAbsoluteOrPercent) {
  use_groups("");
  EXPECT_EQ(score(doubler("4: 'exit 7 points 50 fair'")), "PA 80/100");
  EXPECT_THAT(score(doubler("4: 'exit 7 points 71'")), HasSubstr("JE"));
  change("<testset ", R"(<testset treat-points-from-checker-as-percent="true" )");
  EXPECT_EQ(score(doubler("4: 'exit 7 points 50 fair'")), "PA 65/100");
}

TEST_F(Polygon, TheCheckerJudgesWhatTheInteractorWrote) {
  write("files/talk.sh", R"(read n < "$1"; echo $n; read reply
[ "$reply" = rude ] && exit 1
echo $reply > "$2"
)");
  change("<validators/>", R"(<interactor><source path="files/talk.sh"/></interactor>)");
  EXPECT_EQ(score(printing("2 * n + 1")), "AC 100/100");
  EXPECT_EQ(score(doubler("3: 5")), "WA 0/100");
  EXPECT_EQ(score(doubler("3: 'rude'")), "WA 0/100");
}

TEST_F(Polygon, NamedFilesReplaceTheStreams) {
  change(R"(input-file="" output-file="")", R"(input-file="twice.in" output-file="twice.out")");
  const std::string solution =
      "print(2 * int(open('twice.in').read()), file=open('twice.out', 'w'))\n";
  write("solutions/main.sh", "read n < twice.in; echo $((2 * n)) > twice.out\n");
  EXPECT_EQ(score(solution), "AC 100/100");
  EXPECT_EQ(score(doubler()), "RTE 0/100");
}

TEST_F(Polygon, VerifyHoldsSolutionsToTheirTags) {
  add_solution("wrong-answer", doubler("3: 0"));
  add_solution("rejected", "raise SystemExit(1)\n");
  add_solution("do-not-run", "nonsense(\n");
  const Finished held = verify();
  EXPECT_EQ(held.status, 0) << held;
  EXPECT_EQ(held.at("/problems/0/solutions/0/name"), "main.sh");
  EXPECT_THAT(held.column("/problems/0/warnings", "message"), HasSubstr("do-not-run.py"));
  add_solution("accepted", doubler("4: 0"));
  add_solution("time-limit-exceeded", doubler());
  EXPECT_THAT(verify().out, AllOf(HasSubstr("accepted.py gets WA"), HasSubstr("gets no TLE")));
}

TEST_F(Polygon, VerifyRunsTheCheckersOwnTests) {
  change("</checker>", R"(<testset><input-path-pattern>own/%02d</input-path-pattern>
<output-path-pattern>own/%02d.o</output-path-pattern>
<answer-path-pattern>own/%02d.a</answer-path-pattern>
<tests><test verdict="wrong-answer"/><test verdict="ok"/></tests></testset></checker>)");
  write("own/01", "1\n");
  write("own/01.o", "2\n");
  write("own/01.a", "2\n");
  const Finished verified = verify();
  EXPECT_THAT(verified.column("/problems/0/faults", "message"),
              HasSubstr("checker test 1 should be rejected"));
  EXPECT_THAT(verified.column("/problems/0/warnings", "message"),
              HasSubstr("checker test 2 is not run"));
}

TEST_F(Polygon, WhatIsLeftOutIsSaid) {
  use_groups(R"(<group name="3" points="5" points-policy="complete-group"/>)");
  change("</judging>", R"(<testset name="pretests"/></judging>)");
  EXPECT_THAT(warnings(), AllOf(HasSubstr("'pretests' is not used"), HasSubstr("has no tests")));
}

TEST_F(Polygon, AllMistakesAreNamedAtOnce) {
  erase("tests/01");
  change("gen 3", "other 3");
  change("<test-count>4", "<test-count>5");
  change("files/check.sh", "../check.sh");
  EXPECT_THAT(refusal(), AllOf(HasSubstr("problem.xml:10"), HasSubstr("test 01 is missing"),
                               HasSubstr("no generator named 'other'"),
                               HasSubstr("test-count is 5"), HasSubstr("leads out")));
  write("problem.xml", descriptor.substr(0, 300));
  EXPECT_THAT(refusal(), HasSubstr("not valid XML"));
}

TEST_F(Polygon, ACompleteGroupNeedsFullPointsOnATestThatIsWorthNothing) {
  use_groups(R"(<group name="1" points="20" points-policy="complete-group"/>)");
  change(R"(points="10")", R"(points="0")");
  EXPECT_EQ(score(doubler("2: 'exit 7 points 0.01'")), "PA 70/90");
  EXPECT_EQ(score(doubler("1: 'exit 7 points 1', 2: 'exit 7 points 20'")), "AC 90/90");
}

TEST_F(Polygon, QuitpiIsRefusedByName) {
  EXPECT_THAT(submit(doubler("1: 'exit 7 points points_info=x'")).at("/tests/0/message"),
              HasSubstr("quitpi()"));
  change(R"("files/check.sh")", R"("check.cpp")");
  write("check.cpp", "// Not quitpi(\"x\").\nint main() {}\n");
  EXPECT_EQ(refusal(), "");
  write("check.cpp", "int main() {\n  quitpi(\"x\");\n}\n");
  EXPECT_THAT(refusal(), AllOf(HasSubstr("check.cpp:2"), HasSubstr("quitpi()")));
}

TEST_F(Polygon, ASourceMayBeInCpp23) {
  write("check.cpp", "int main() { return __cplusplus <= 202002L; }\n");
  change(R"("files/check.sh")", R"("check.cpp" type="cpp.gcc14-64-msys2-g++23")");
  EXPECT_EQ(score(doubler()), "AC 100/100");
}

}  // namespace
}  // namespace arbitro::test
