// These tests export problems, and grade the original solutions on what was written.

#include <gmock/gmock.h>

#include "support/package_fixture.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// This checker gives half marks to the answer plus one, so it notices if its files are swapped.
constexpr std::string_view halving_checker = R"(read output < "$2"; read answer < "$3"
[ "$output" = $((answer + 1)) ] && { echo "points 0.5 nearly" >&2; exit 7; }
[ "$output" = "$answer" ]
)";

/// Returns a solution that adds `error` to its output if the input is `n`.
std::string erring_on(int n, int error) {
  return "read n; echo $((2 * n + (n == " + std::to_string(n) + ") * " + std::to_string(error) +
         "))\n";
}

class Export : public PackageFixture {
 protected:
  Export() {
    write_tests("testcases", {1, 2, 3, 4});
    write("reference/right.sh", erring_on(0, 0));
    write("reference/nearly.sh", erring_on(2, 1));
    write("reference/wrong.sh", erring_on(4, 5));
    write("checkers/halves.sh", halving_checker);
    write("problem.yaml", R"(format: 1
title: 'Twice: "a" #1'
checker: halves.sh
subtasks:
  - {name: sample, points: 0, public: true, tests: [{file: 1.in}]}
  - {name: small, points: 40, includes: [sample], tests: [{file: 2.in}]}
  - {name: large, points: 60, scoring: sum, tests: [{file: 3.in}, {file: 4.in}]}
solutions: {right.sh: AC, nearly.sh: PA, wrong.sh: WA}
)");
  }

  Finished export_to(const std::string& target, const std::string& path,
                     std::vector<std::string> options = {}) const {
    options.insert(options.begin(), {"export", package, "--to", target, "--out", path, "--json"});
    return arbitro(std::move(options));
  }

  /// Returns the scores that the solutions get from `exported`, by `grade` and not by `export`.
  std::string scores_on(const std::string& exported) const {
    std::vector<std::string> scores;
    for (const std::string name : {"right.sh", "nearly.sh", "wrong.sh"})
      scores.push_back(arbitro({"grade", exported, "p/reference/" + name, "--json"}).at("/score"));
    return join(scores, " ");
  }

  std::string left_behind() const {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(files / "")) {
      const std::string name = entry.path().filename();
      if (name.starts_with("out") || name.starts_with(".arbitro-export")) names.push_back(name);
    }
    return join(names, " ");
  }
};

class ExportTo : public Export, public testing::WithParamInterface<const char*> {};

TEST_P(ExportTo, KeepsPartialScoresAndLabels) {
  const Finished exported = export_to(GetParam(), "out.zip");
  ASSERT_EQ(exported.status, 0) << exported;
  EXPECT_EQ(scores_on("out.zip"), "100 80 70");
  const Finished verified = arbitro({"verify", "out.zip", "--json"});
  EXPECT_EQ(verified.status, 0) << verified;
  EXPECT_EQ(arbitro({"show", "out.zip", "--json"}).at("/title"), "Twice: \"a\" #1");
}

TEST_P(ExportTo, MakesAProblemPassFail) {
  const Finished exported = export_to(GetParam(), "out", {"--pass-fail"});
  ASSERT_EQ(exported.status, 0) << exported;
  EXPECT_EQ(scores_on("out"), "100 0 0");
}

TEST_P(ExportTo, KeepsPrerequisites) {
  edit("problem.yaml", "scoring: sum", "requires: [small]");
  write("checkers/halves.sh", "cmp -s \"$2\" \"$3\"\n");
  const Finished exported = export_to(GetParam(), "out");
  ASSERT_EQ(exported.status, 0) << exported;
  EXPECT_EQ(scores_on("out"), "100 0 40");
}

TEST_P(ExportTo, KeepsALibraryCheckerThatNoListedSolutionTests) {
  write("checkers/same.cpp", R"(#include "run_checker.hpp"
int main(int argc, char** argv) {
  return arbitro::run_checker(argc, argv, [](auto&, auto& output, auto& answer) {
    const bool is_same = output.read_word("it") == answer.read_word("it");
    return is_same ? arbitro::Verdict::accept() : arbitro::Verdict::reject("it differs");
  });
})");
  edit("problem.yaml", "halves.sh", "same.cpp");
  edit("problem.yaml", ", nearly.sh: PA, wrong.sh: WA", "");
  const Finished exported = export_to(GetParam(), "out", {"--pass-fail"});
  ASSERT_EQ(exported.status, 0) << exported;
  EXPECT_EQ(scores_on("out"), "100 0 0");
}

TEST_F(Export, RefusesAnswersThatTheModelSolutionFails) {
  write("testcases/3.ans", "99\n");
  const Finished exported = export_to("kattis", "out");
  EXPECT_NE(exported.status, 0);
  EXPECT_THAT(exported.out, HasSubstr("right.sh does not get the result that the package expects"));
}

TEST_P(ExportTo, KeepsAnInteractor) {
  erase("checkers");
  for (const char* name : {"1", "2", "3", "4"}) erase("testcases/" + std::string(name) + ".ans");
  write("checkers/ask.sh", "read n < \"$1\"; echo $n; read said; [ \"$said\" = $((2 * n)) ]\n");
  edit("problem.yaml", "checker: halves.sh", "type: interactive\ninteractor: ask.sh");
  const Finished exported = export_to(GetParam(), "out");
  ASSERT_EQ(exported.status, 0) << exported;
  EXPECT_EQ(scores_on("out"), "100 60 70");
}

INSTANTIATE_TEST_SUITE_P(Each, ExportTo, testing::Values("kattis", "domjudge", "cms", "arbitro"),
                         [](const auto& one) { return std::string(one.param); });

TEST_F(Export, AdaptsACheckerInCAndBuildsItForCms) {
  write("checkers/halves.c", R"(#include <stdio.h>
int main(int count, char** names) {
  int output = 0, answer = 0;
  fscanf(fopen(names[2], "r"), "%d", &output);
  fscanf(fopen(names[3], "r"), "%d", &answer);
  if (output == answer + 1) fputs("points 0.5", stderr);
  return count != 4 ? 3 : output == answer + 1 ? 7 : output != answer;
}
)");
  edit("problem.yaml", "halves.sh", "halves.c");
  for (const std::string target : {"cms", "domjudge"}) {
    const Finished exported = export_to(target, target);
    ASSERT_EQ(exported.status, 0) << exported;
    EXPECT_EQ(scores_on(target), "100 80 70");
  }
  files.write("said", "3\n");
  const Finished checked = Running({{files / "cms/check/checker", "cms/input/input0.txt",
                                     "cms/output/output0.txt", "said"},
                                    {},
                                    files / ""})
                               .wait();
  EXPECT_EQ(checked.out, "0.500000000000\n") << checked;
}

TEST_F(Export, KeepsScoresThroughEveryFormat) {
  for (const std::string target : {"cms", "arbitro", "kattis", "domjudge"}) {
    const Finished exported = export_to(target, target, {"--lossy"});
    ASSERT_EQ(exported.status, 0) << exported;
    EXPECT_EQ(exported.column("/solutions", "exported_score"),
              exported.column("/solutions", "score"));
    package = target;
  }
  EXPECT_EQ(scores_on("domjudge"), "100 80 70");
}

TEST_F(Export, SuppliesAComparisonThatTheTargetLacks) {
  edit("problem.yaml", "checker: halves.sh", "checker: {floats: 0.01}");
  const Finished exported = export_to("cms", "out");
  ASSERT_EQ(exported.status, 0) << exported;
  package = "out";
  EXPECT_EQ(score(printing("'\\n', 2.01 * n")), "AC 100/100");
  EXPECT_EQ(score(printing("2.03 * n")), "WA 0/100");
  EXPECT_EQ(score(printing("2 * n, 0")), "WA 0/100");
}

TEST_F(Export, ListsWhatWouldChangeAScoreAndLeavesNothing) {
  edit("problem.yaml", "checker:", "time_multipliers: {python: 3}\nio: {input: in.txt}\nchecker:");
  const Finished refused = export_to("kattis", "out/deep");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, AllOf(HasSubstr("one time limit"), HasSubstr("in.txt")));
  EXPECT_EQ(left_behind(), "");
}

TEST_F(Export, RefusesPartialScoresThatTheTargetCannotCombine) {
  edit("problem.yaml", "scoring: sum", "scoring: product");
  EXPECT_THAT(export_to("kattis", "out").err, HasSubstr("the product in the subtask large"));
  EXPECT_THAT(export_to("cms", "out").err, HasSubstr("one rule"));
  EXPECT_EQ(left_behind(), "");
  EXPECT_EQ(export_to("cms", "out", {"--lossy"}).status, 0);
}

TEST_F(Export, RefusesAPackageOnWhichASolutionScoresDifferently) {
  edit("problem.yaml", "checker:", "io: {input: in.txt, or_stdio: true}\nchecker:");
  write("reference/wrong.sh", "read n < in.txt; echo $((2 * n))\n");
  const Finished refused = export_to("kattis", "out.zip");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("wrong.sh scores 100, but on the export it scores 0"));
  EXPECT_EQ(left_behind(), "");
}

TEST_F(Export, PointsASolutionsFilesAtTheStandardStreams) {
  edit("problem.yaml",
       "checker:", "io: {input: in.txt, output: out.txt, or_stdio: true}\nchecker:");
  write("reference/wrong.sh", "read n < 'IN.TXT'; echo $((2 * n)) > 'out.txt'\n");
  const Finished exported = export_to("kattis", "out");
  ASSERT_EQ(exported.status, 0) << exported;
  EXPECT_EQ(exported.column("/solutions", "exported_score"), "100 80 100");
}

TEST_F(Export, NeverOverwrites) {
  files.write("taken/notes", "mine");
  files.write("taken.zip", "mine");
  for (const std::string path : {"taken", "taken.zip", "taken/notes", "p", "p/testcases/more"})
    EXPECT_EQ(export_to("arbitro", path).status, 2) << path;
  EXPECT_EQ(files.read("taken/notes") + files.read("taken.zip"), "minemine");
  create_directory(files / "out");
  EXPECT_EQ(export_to("arbitro", "out").status, 0);
  EXPECT_THAT(export_to("arbitro", "out").err, HasSubstr("already exists"));
}

TEST_F(Export, ConvertsAStatementWithItsPicture) {
  write("statement.it.md", "# Doppio\n\nStampa $2n$, al 100%.\n\n![](n.svg)\n");
  write("n.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>)");
  ASSERT_EQ(export_to("kattis", "kattis").status, 0);
  EXPECT_THAT(files.read("kattis/statement/problem.it.tex"), HasSubstr("{n-svg.png}"));
  EXPECT_THAT(files.read("kattis/statement/n-svg.png"), HasSubstr("PNG"));
  ASSERT_EQ(export_to("domjudge", "domjudge").status, 0);
  EXPECT_THAT(files.read("domjudge/problem_statement/problem.it.tex"),
              AllOf(HasSubstr("\\problemname{Doppio}"), HasSubstr("$2n$, al 100\\%")));
  EXPECT_THAT(files.read("domjudge/problem.pdf"), HasSubstr("%PDF"));
}

/// The parameter is an example's type and a target.
class ExportExample : public Workspace,
                      public testing::WithParamInterface<std::pair<std::string, std::string>> {};

TEST_P(ExportExample, PassesVerifyWithTheSameScores) {
  const auto& [type, target] = GetParam();
  share_bundled_cache();
  ASSERT_EQ(arbitro({"new", "p", "--type", type}).status, 0);
  std::filesystem::remove(files / "p/statement.md");
  const Finished exported = arbitro({"export", "p", "--to", target, "--out", "out", "--json"});
  ASSERT_EQ(exported.status, 0) << exported;
  EXPECT_EQ(exported.column("/solutions", "exported_score"),
            exported.column("/solutions", "score"));
  const Finished verified = arbitro({"verify", "out"});
  EXPECT_EQ(verified.status, 0) << verified;
}

INSTANTIATE_TEST_SUITE_P(
    Each, ExportExample,
    testing::Values(std::pair("batch", "kattis"), std::pair("grader", "kattis"),
                    std::pair("grader", "cms"), std::pair("interactive", "domjudge"),
                    std::pair("communication", "cms"), std::pair("multi-pass", "kattis"),
                    std::pair("output-only", "cms"), std::pair("unit-tests", "arbitro")),
    [](const auto& one) {
      return replace_all(one.param.first, "-", "_") + "_" + one.param.second;
    });

}  // namespace
}  // namespace arbitro::test
