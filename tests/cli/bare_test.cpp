// These tests cover folders of tests that have no manifest, and how a package is told from a folder
// of packages.

#include "support/package_fixture.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Bare : public PackageFixture {
 protected:
  std::string test_names() const { return show().at("/subtasks/0/tests"); }
};

TEST_F(Bare, EachTestIsAnEqualShareAndIsComparedByTokens) {
  write_tests(".", {1, 2, 3, 10});
  write("2.ans", as_utf16("4 \r\n"));
  write("README.txt", "Double it.\n");
  write("solution.py", doubler());
  EXPECT_EQ(test_names(), R"(["1","2","3","10"])");
  EXPECT_EQ(score(doubler("1: 0")), "WA 75/100");
}

TEST_F(Bare, TheUsualNamingsPairUp) {
  for (const auto& [input, answer] : {std::pair("#.in", "#.out"),
                                      {"T#.IN", "T#.OK"},
                                      {"input#.txt", "output#.txt"},
                                      {"in/#.txt", "out/#.txt"},
                                      {"input/input#.txt", "output/output#.txt"},
                                      {"case#/input.txt", "case#/expected.txt"},
                                      {"twice.in.#", "twice.out.#"},
                                      {"#_in.txt", "#_ans.txt"},
                                      {"tests/0#", "tests/0#.a"},
                                      {"checkers#.in", "checkers#.ans"}}) {
    erase("");
    for (const int number : {1, 2}) {
      write(replace_all(input, "#", std::to_string(number)), std::to_string(number));
      write(replace_all(answer, "#", std::to_string(number)), std::to_string(2 * number));
    }
    EXPECT_EQ(score(doubler("2: 0")), "WA 50/100") << input;
  }
}

TEST_F(Bare, AFileWithoutItsPartnerIsAnError) {
  write_tests(".", {1});
  write("2.in", "2\n");
  write("3.out", "6\n");
  write("1.out", "2\n");
  EXPECT_THAT(refusal(),
              AllOf(HasSubstr("2.in: this input has no answer"),
                    HasSubstr("3.out: this answer has no input"), HasSubstr("for the same test")));
}

TEST_F(Bare, SoIsAnUnmarkedInputWithoutItsAnswer) {
  write("01", "1\n");
  write("01.a", "2\n");
  write("Makefile", "all:\n");
  EXPECT_EQ(test_names(), R"(["01"])");
  write("02", "2\n");
  EXPECT_THAT(refusal(), HasSubstr("02: this input has no answer"));
}

TEST_F(Bare, AOutIsAnAnswerUnlessACompilerLeftIt) {
  write("input/a.in", "1\n");
  write("output/a.out", "2\n");
  write("a.out", "\177ELF");
  EXPECT_EQ(test_names(), R"(["a"])");
}

TEST_F(Bare, ACheckerIsNotPassedOver) {
  write_tests(".", {1});
  write("checksums.md5", "0\n");
  EXPECT_EQ(refusal(), "");
  write("checker.cpp", "int main() {}\n");
  EXPECT_THAT(refusal(), AllOf(HasSubstr("checker.cpp"), HasSubstr("would be ignored")));
}

TEST_F(Bare, AFolderWithNoTestsIsNoProblem) {
  write("notes.txt", "none yet\n");
  EXPECT_THAT(refusal(), HasSubstr("p is not a problem"));
}

TEST_F(Bare, TheTestsOfPackagesFurtherDownAreNotTakenForBareOnes) {
  write_tests("contest/day1/first/data/secret", {1});
  write_tests("contest/day1/second/data/secret", {2});
  EXPECT_THAT(refusal(), HasSubstr("name one of: contest/day1/first, contest/day1/second"));
}

TEST_F(Bare, ALinkToAFolderIsNotPassedOverInSilence) {
  write_tests(".", {1});
  files.write("elsewhere/2.in", "2\n");
  link("more", "../elsewhere");
  EXPECT_THAT(warnings(), HasSubstr("not followed"));
}

class Links : public PackageFixture {
 protected:
  Links() {
    write("problem.yaml", "validation: custom\nlimits: {time_limit: 5}\n");
    write("output_validators/check/check.sh", "exit 42\n");
    write_tests("data/secret", {1});
    files.write("outside/1.in", "private\n");
    files.write("outside/1.ans", "private\n");
  }
};

TEST_F(Links, NothingThatGradingUsesMayLieOutside) {
  ASSERT_EQ(score(doubler()), "AC 100/100");
  for (const auto& [name, target] : {std::pair("data/secret/more", "outside"),
                                     {"data/secret/1.files/extra", "outside/1.in"},
                                     {"data/secret/testdata.yaml", "outside/1.in"},
                                     {"include/python3/extra.py", "outside/1.in"},
                                     {"output_validators/check/extra.txt", "outside/1.in"},
                                     {"submissions/accepted/right.py", "outside/1.in"},
                                     {"data/secret/1.in", "outside/1.in"}}) {
    link(name, files / target);
    const Finished refused = submit(doubler());
    EXPECT_EQ(refused.status, 2) << name;
    EXPECT_THAT(refused.out, HasSubstr("leads out of the package")) << name;
    erase(name);
  }
}

TEST_F(Links, AStatementThatLiesOutsideIsLeftOut) {
  link("problem_statement/problem.en.md", files / "outside/1.in");
  EXPECT_EQ(show().at("/statements"), "[]");
  EXPECT_THAT(warnings(), HasSubstr("leads out of the package"));
}

TEST_F(Bare, AnotherJudgesDescriptorIsRefusedByName) {
  write_tests(".", {1});
  for (const auto& [file, text, judge] : {std::tuple("init.yml", "test_cases: []", "DMOJ"),
                                          {"config.yaml", "time: 3s", "Hydro"},
                                          {"config.yml", "1.in: {subtaskId: 1}", "Luogu"},
                                          {"problem.conf", "n_tests 1", "UOJ"},
                                          {"data.yml", "inputFile: '#.in'", "SYZOJ"}}) {
    write(file, text);
    EXPECT_THAT(refusal(), AllOf(HasSubstr(file), HasSubstr(judge), HasSubstr("arbitro new")));
    erase(file);
  }
}

TEST_F(Bare, ADescriptorIsNamedEvenWithoutLooseTests) {
  write("init.yml", "archive: cases.zip\n");
  EXPECT_THAT(refusal(), HasSubstr("DMOJ"));
  erase("init.yml");
  write("problem.yaml", "title: Twice\npid: P9\n");
  write_tests("testdata", {1});
  EXPECT_THAT(refusal(), AllOf(HasSubstr("Hydro"), testing::Not(HasSubstr("unknown key"))));
}

TEST_F(Bare, AFileThatLooksLikeADescriptorIsAWarning) {
  write("1.json", "1\n");
  write("1.json.out", "2\n");
  EXPECT_EQ(show().at("/warnings"), "[]");
  write("judge.toml", "tolerance = 0.1\n");
  write("config.yaml", "runtime: 3\n");
  const Finished report = submit(doubler());
  EXPECT_EQ(summary(report), "AC 100/100");
  EXPECT_THAT(report.err, HasSubstr("config.yaml, judge.toml"));
  write("any_split.cc", "int main(int c, char** v) { registerTestlibCmd(c, v); }\n");
  EXPECT_THAT(refusal(), HasSubstr("any_split.cc"));
}

}  // namespace
}  // namespace arbitro::test
