#include "worker/handout.hpp"

#include "base/archive/zip_reader.hpp"
#include "db/files.hpp"
#include "worker/worker_fixture.hpp"

namespace arbitro::worker {
namespace {

using namespace test;

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::Pair;

using Files = std::map<std::string, std::string>;
using Kind = contest::Handout::Statement::Kind;

class Handouts : public WorkerFixture {
 protected:
  /// Returns every file that contestants can get. A file inside a zip is named "ZIP/ENTRY".
  Files files_in(const contest::Handout& handout) {
    Files files;
    for (const contest::Asset& asset : contest::assets_of(handout)) {
      const std::string bytes = db::read_asset(site(), asset);
      if (!asset.name.ends_with(".zip")) {
        files[asset.name] = bytes;
        continue;
      }
      const Scratch place;
      unpack_zip(place.write("a.zip", bytes), place / "a");
      for (const Path& name : files_beneath(place / "a", 100))
        files[asset.name / name] = place.read("a" / name);
    }
    return files;
  }
};
ON_BACKENDS(Handouts, "sqlite");

TEST_P(Handouts, HoldStatementsTheirPicturesSamplesAndAttachmentsAndNothingElse) {
  write_twice("checker: check.py\nsolutions: {right.py: AC}\nlanguages: [c, python]");
  write("checkers/check.py", "pass\n");
  write("reference/right.py", doubler());
  write("statement.md", "\xEF\xBB\xBF![](a.svg)\r\n");
  write("statement.it.md", as_utf16("![](./img/b%20c.png) ![](a.svg)"));
  write("statement.it.pdf", "%PDF it");
  write("statement.de.pdf", "%PDF de");
  write("statement.solution.md", "Multiply by two.");
  write("a.svg", "<svg/>");
  write("img/b c.png", "PNG");
  write("solution.png", "unreferred");
  write("attachments/template.py", "# here\n");
  const contest::Revision revision = published();
  const contest::Handout& handout = revision.handout;
  EXPECT_EQ(files_in(handout), (Files{{"statement.md", "![](a.svg)\n"},
                                      {"statement.de.pdf", "%PDF de"},
                                      {"statement.it.md", "![](./img/b%20c.png) ![](a.svg)"},
                                      {"a.svg", "<svg/>"},
                                      {"img/b c.png", "PNG"},
                                      {"template.py", "# here\n"},
                                      {"1.in", "1\n"},
                                      {"1.ans", "2\n"},
                                      {"samples.zip/1.in", "1\n"},
                                      {"samples.zip/1.ans", "2\n"}}));
  std::vector<std::pair<std::string, Kind>> statements;
  statements.reserve(handout.statements.size());
  for (const auto& one : handout.statements) statements.emplace_back(one.language, one.kind);
  EXPECT_THAT(statements, ElementsAre(Pair("", Kind::markdown), Pair("de", Kind::pdf),
                                      Pair("it", Kind::markdown)));
  EXPECT_EQ(handout.pictures.size(), 2);
  EXPECT_EQ(handout.title, "Twice");
  EXPECT_EQ(handout.max_score.rounded(), "100");
  EXPECT_EQ(handout.subtasks.size(), 3);
  EXPECT_THAT(handout.languages, ElementsAre("c", "python"));
  EXPECT_THAT(revision.warnings, ElementsAre(HasSubstr(package + "/statement.solution.md")));
}

TEST_P(Handouts, AStatementCannotLinkToWhatIsHidden) {
  const std::string statement =
      "[a](../data/secret/7.in) ![](../data/secret/7.ans) ![](../data/secret/7.png) "
      "![](disguised.png) ![](up/7.files/map.png) ![](outside.png) ![](%2e%2e/data/secret/7.png) "
      "[b](../submissions/accepted/right.py) ![](" +
      package + "/data/secret/7.png)";
  write("problem.yaml", "problem_format_version: 2025-09\nname: Twice\nlimits: {time_limit: 20}\n");
  write_tests("data/secret", {7});
  write("data/secret/7.png", "a drawing of the test");
  write("data/secret/7.files/map.png", "part of the test");
  write("submissions/accepted/right.py", doubler());
  write("statement/problem.en.md", statement);
  link("statement/disguised.png", "../data/secret/7.in");
  link("statement/up", "../data/secret");
  link("statement/outside.png", scratch.write("outside.png", "private"));
  const contest::Revision revision = published();
  EXPECT_EQ(files_in(revision.handout), (Files{{"statement.en.md", statement}}));
  EXPECT_THAT(revision.warnings, AllOf(Contains(HasSubstr("disguised.png is not shown")),
                                       Contains(HasSubstr("part of a hidden test"))));
}

TEST_P(Handouts, KattisConstantsAreFilledInAndSamplesGetPlainNames) {
  write("problem.yaml",
        "problem_format_version: 2025-09\nname: Twice\nlimits: {time_limit: 20}\n"
        "constants: {most: 50}\n");
  write_tests("data/sample", {1});
  write_tests("data/secret", {7});
  write("statement/problem.en.md", "Up to {{most}}.{{nextsample}}");
  const Files files = files_in(published().handout);
  EXPECT_THAT(files, Contains(Pair("statement.en.md", "Up to 50.")));
  EXPECT_THAT(files, Contains(Pair("samples.zip/sample-1.in", "1\n")));
}

TEST_P(Handouts, ACmsTestWithAPublicResultIsStillHidden) {
  write("task.yaml",
        "name: twice\ntime_limit: 20\nmemory_limit: 256\ninfile: ''\noutfile: ''\n"
        "public_testcases: all\n");
  write("gen/GEN", "#ST: 0\n#COPY: testo/example.txt\n#ST: 100\n7001\n");
  write("gen/generatore.sh", "echo $1\n");
  write("sol/soluzione.sh", "read n; echo $((2 * n))\n");
  write("testo/example.txt", "1\n");
  write("testo/testo.pdf", "%PDF");
  write("testo/soluzione.pdf", "%PDF of the solution");
  EXPECT_EQ(files_in(published().handout), (Files{{"statement.it.pdf", "%PDF"},
                                                  {"000.in", "1\n"},
                                                  {"000.ans", "2\n"},
                                                  {"samples.zip/000.in", "1\n"},
                                                  {"samples.zip/000.ans", "2\n"}}));
  const contest::Result result = examined(doubler("7001: 0"));
  EXPECT_FALSE(result.report.tests[1].is_public);
  ASSERT_EQ(result.public_previews.size(), 1);
  EXPECT_EQ(result.public_previews[0].test, "000");
}

TEST_P(Handouts, AnOutputOnlyProblemGivesAllInputsButNoAnswerThatIsWorthPoints) {
  write("problem.yaml",
        "format: 1\ntype: output-only\nsubtasks:\n"
        "- {name: sample, points: 0, public: true, tests: [file: 1.in]}\n"
        "- {name: open, points: 50, public: true, tests: [file: 2.in]}\n"
        "- {name: closed, points: 50, tests: [file: 3.in]}\n"
        "- {name: tally, points: 0, includes: [open]}\n");
  write_tests("testcases", {1, 2, 3});
  const contest::Revision revision = published();
  EXPECT_EQ(files_in(revision.handout), (Files{{"1.in", "1\n"},
                                               {"1.ans", "2\n"},
                                               {"samples.zip/1.in", "1\n"},
                                               {"samples.zip/1.ans", "2\n"},
                                               {"inputs.zip/1.in", "1\n"},
                                               {"inputs.zip/2.in", "2\n"},
                                               {"inputs.zip/3.in", "3\n"}}));
  EXPECT_THAT(revision.handout.languages, IsEmpty());
  EXPECT_THAT(revision.warnings, Contains(HasSubstr("there is no statement")));

  const contest::Result result = examined("", {{"2.out", "0\n"}});
  EXPECT_FALSE(result.report.tests[1].is_public);
  EXPECT_THAT(result.public_previews, Not(Contains(testing::Field(&TestPreview::test, "2"))));
}

TEST_P(Handouts, WhatAnInteractorReadsIsNoSample) {
  write_twice("type: interactive\ninteractor: ask.py");
  write("checkers/ask.py", "pass\n");
  EXPECT_EQ(files_in(published().handout), (Files{{"statement.md", "Double it.\n"}}));
}

TEST_P(Handouts, DifferentFilesGetDifferentNames) {
  write_twice();
  write("attachments/1.in", "other\n");
  const contest::Revision revision = published();
  EXPECT_EQ(revision.handout.samples.at(0).input.name, "1-2.in");
  EXPECT_THAT(files_in(revision.handout),
              AllOf(Contains(Pair("1.in", "other\n")), Contains(Pair("1-2.in", "1\n"))));
}

TEST_P(Handouts, KattisOverridesReplaceASamplesOwnFiles) {
  write("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 20}\n");
  write("output_validator/v.sh", "exit 43\n");
  write_tests("data/sample", {1, 2});
  write_tests("data/secret", {7});
  write("data/sample/1.ans", "private\n");
  write("data/sample/1.out", "two\n");
  write("data/sample/2.in.statement", "shown\n");
  write("data/sample/2.in.download", "fetched\n");
  write("data/sample/2.ans.statement", "four\n");
  write("attachments/templates/c/start.c", "c");
  write("attachments/templates/python2/start.py", "2");
  write("attachments/templates/python3/start.py", "3");
  const contest::Handout handout = published().handout;
  EXPECT_EQ(files_in(handout), (Files{{"sample-1.in", "1\n"},
                                      {"sample-1.ans", "two\n"},
                                      {"sample-2.in.statement", "shown\n"},
                                      {"sample-2.in", "fetched\n"},
                                      {"sample-2.ans", "four\n"},
                                      {"samples.zip/sample-1.in", "1\n"},
                                      {"samples.zip/sample-1.ans", "two\n"},
                                      {"samples.zip/sample-2.in", "fetched\n"},
                                      {"samples.zip/sample-2.ans", "four\n"},
                                      {"start.c", "c"},
                                      {"python2-start.py", "2"},
                                      {"python3-start.py", "3"}}));
  EXPECT_EQ(handout.samples.at(1).input.name, "sample-2.in.statement");
  EXPECT_THAT(examined(doubler()).public_previews.at(0).answer, HasSubstr("two"));
}

TEST_P(Handouts, AKattisInteractionIsTheSample) {
  write("problem.yaml", "validation: custom interactive\nlimits: {time_limit: 20}\n");
  write("output_validators/v.sh", "exit 42\n");
  write_tests("data/sample", {1});
  write_tests("data/secret", {7});
  EXPECT_THAT(published().warnings, Contains(HasSubstr("add an .interaction file")));
  write("data/sample/1.interaction", "<1\n>2\n");
  write("data/sample/2.interaction", "<2\n>4\n");
  EXPECT_EQ(files_in(published().handout), (Files{{"1.interaction", "<1\n>2\n"},
                                                  {"2.interaction", "<2\n>4\n"},
                                                  {"samples.zip/1.interaction", "<1\n>2\n"},
                                                  {"samples.zip/2.interaction", "<2\n>4\n"}}));
}

TEST_P(Handouts, EveryLanguageOfAStatementIsOffered) {
  const auto languages = [&] {
    std::vector<std::string> codes;
    for (const auto& one : published().handout.statements) codes.push_back(one.language);
    std::filesystem::remove_all(package);
    return codes;
  };
  write("task.yaml", "time_limit: 20\nmemory_limit: 256\nprimary_language: fr\n");
  write("input/input0.txt", "1\n");
  write("output/output0.txt", "2\n");
  for (const std::string name : {"english", "filipino", "french", "solution"})
    write("statement/" + name + ".pdf", "%PDF " + name);
  link("statement/statement.pdf", "french.pdf");
  EXPECT_THAT(languages(), ElementsAre("fr", "en", "fil"));

  write("problem.yaml", "limits: {time_limit: 20}\n");
  write_tests("data/secret", {7});
  for (const std::string code : {"yue", "pt-BR"}) write("statement/problem." + code + ".md", code);
  EXPECT_THAT(languages(), ElementsAre("pt-BR", "yue"));

  write_twice();
  for (const std::string code : {"fil", "old"}) write("statement." + code + ".md", code);
  EXPECT_THAT(languages(), ElementsAre("", "fil"));
}

}  // namespace
}  // namespace arbitro::worker
