#include <fmt/core.h>

#include "base/archive/zip_writer.hpp"
#include "engine/pruning.hpp"
#include "model/public_view.hpp"
#include "worker/worker_fixture.hpp"

namespace arbitro::worker {
namespace {

using namespace test;

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Examining : public WorkerFixture {
 protected:
  contest::SubmittedFile zip_of(const std::vector<contest::SubmittedFile>& entries) const {
    const Descriptor file = memory_file();
    ZipWriter zip(file.get());
    for (const auto& [name, bytes] : entries)
      zip.add(name, home.store.uncached_file(bytes).open()->get());
    zip.finish();
    return {"work.zip", read_start(file.get(), gibibyte)};
  }

  /// Returns the compiler's log. Expects a compile error, and no folder of the host in the log.
  std::string complaint(const std::string& language,
                        const std::vector<contest::SubmittedFile>& files) {
    const contest::Result result = examined(language, files);
    EXPECT_EQ(outcome(result), "CE 0");
    EXPECT_THAT(result.report.compile.log, Not(HasSubstr(away().cache.path().native())));
    return result.report.compile.log;
  }

  /// Grades program 0, and returns how many cache entries programs 1 and 2 then add.
  std::size_t growth_by(const std::string& language,
                        const std::function<contest::SubmittedFile(int)>& program) {
    examined(language, {program(0)});
    const std::size_t before = engine::measure_cache(away().cache.path()).entries;
    for (const int number : {1, 2})
      EXPECT_TRUE(examined(language, {program(number)}).report.compile.ok);
    return engine::measure_cache(away().cache.path()).entries - before;
  }
};
ON_BACKENDS(Examining, "sqlite");

TEST_P(Examining, ABatchProgramGetsItsVerdict) {
  write_twice();
  const contest::Revision revision = published();
  const contest::Result right = examined(doubler());
  EXPECT_EQ(outcome(right), "AC 100");
  EXPECT_EQ(right.revision, 1);
  EXPECT_EQ(right.report.revision, revision.tests);
  EXPECT_EQ(right.report.submission, "a.py");
  EXPECT_EQ(outcome(examined(doubler("7001: 0"))), "WA 60");
  EXPECT_EQ(outcome(examined("1 / 0")), "RTE 0");
  EXPECT_THAT(complaint("c", {{"mine.c", "int main(void) { return missing; }"}}),
              AllOf(HasSubstr("mine.c"), HasSubstr("missing")));
}

TEST_P(Examining, AProgramMayBeSeveralFilesOrAZip) {
  write_twice();
  published();
  EXPECT_EQ(outcome(examined(
                "c", {{"main.c",
                       "#include <stdio.h>\n#include \"twice.h\"\n"
                       "int main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", twice(n)); }"},
                      {"twice.h", "int twice(int n);"},
                      {"twice.c", "int twice(int n) { return 2 * n; }"}})),
            "AC 100");
  EXPECT_EQ(
      outcome(examined(
          "python", {zip_of({{"work/helper.py", "def twice(n): return 2 * n\n"},
                             {"work/main.py", "import helper\nprint(helper.twice(int(input())))\n"},
                             {"__MACOSX/work/._main.py", "junk"}})})),
      "AC 100");
}

TEST_P(Examining, AGraderIsBuiltWithTheSubmission) {
  write_twice("grader: [grader.c]");
  write("reference/grader.c",
        "#include <stdio.h>\nint twice(int n);\n"
        "int main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", twice(n)); }");
  EXPECT_THAT(published().handout.languages, testing::ElementsAre("c"));
  EXPECT_EQ(outcome(examined("c", {{"a.c", "int twice(int n) { return n + n; }"}})), "AC 100");
  EXPECT_THAT(complaint("python", {{"a.py", doubler()}}), HasSubstr("Python"));
}

TEST_P(Examining, WhatIsWrongWithTheFilesIsACompileError) {
  write_twice();
  published();
  EXPECT_THAT(complaint("python", {}), HasSubstr("no file"));
  EXPECT_THAT(complaint("python", {{"a.py", ""}}), HasSubstr("a.py is empty"));
  EXPECT_THAT(complaint("python", {{"../a.py", "1"}}), HasSubstr("cannot be the name"));
  EXPECT_THAT(complaint("python", {{std::string(300, 'a'), "1"}}), HasSubstr("too long"));
  EXPECT_THAT(complaint("python", {{"a.py", "1"}, {"a.py", "2"}}), HasSubstr("two of the files"));
  EXPECT_THAT(complaint("python", {{"a.zip", "1"}}), HasSubstr("a.zip is not a zip"));
  EXPECT_THAT(complaint("python", {zip_of({{"../a.py", "1"}})}), HasSubstr("leads outside"));
  EXPECT_THAT(complaint("python", {zip_of({{"notes.txt", "1"}})}), HasSubstr("no source"));
  EXPECT_THAT(complaint("python", {zip_of({{"a.py", std::string(2 * mebibyte, '#')}})}),
              HasSubstr("limit of 1 MiB"));
}

TEST_P(Examining, AnInteractiveProgramIsShownItsDialogueOnAPublicTest) {
  write_twice("type: interactive\ninteractor: ask.py");
  write("checkers/ask.py",
        "import sys\nn = int(open(sys.argv[1]).read())\nprint(n, flush=True)\n"
        "if int(input()) != 2 * n: sys.exit('not the double')\n");
  published();
  EXPECT_EQ(outcome(examined(doubler())), "AC 100");
  const contest::Result wrong = examined(doubler("1: 333, 7002: 444"));
  EXPECT_EQ(outcome(wrong), "WA 40");
  ASSERT_EQ(wrong.public_previews.size(), 1);
  EXPECT_EQ(wrong.public_previews[0].output, "< 1\n> 333\n");
}

TEST_P(Examining, OutputsMayBeFilesOrAZip) {
  write("problem.yaml", "format: 1\ntype: output-only\nlimits: {output: 1MiB}\n");
  write_tests("testcases", {1, 2});
  published();
  EXPECT_EQ(outcome(examined("", {{"1.out", "2\r\n"}, {"2.out", as_utf16("4")}})), "AC 100");
  EXPECT_EQ(outcome(examined("", {zip_of({{"out/1.out", "2"}, {"out/2.out", "5"}})})), "WA 50");
  EXPECT_EQ(
      outcome(examined("", {zip_of({{"1.out", "2"}, {"2.out", std::string(3 * mebibyte, '4')}})})),
      "OLE 50");
  const contest::Result partial = examined("", {{"2.out", "4"}, {"notes.md", "hello"}});
  EXPECT_EQ(outcome(partial), "WA 50");
  EXPECT_THAT(partial.report.notes,
              testing::ElementsAre("There is no output for: 1",
                                   testing::StartsWith("Not the output of any test: notes.md")));
  EXPECT_THAT(complaint("", {{"a.py", doubler()}}), HasSubstr("such as 1.out"));
}

TEST_P(Examining, AnOutputInUtf16IsWrongOnlyWhereEveryByteCounts) {
  write_twice("type: output-only");
  published();
  write_twice("type: output-only\nchecker: exact");
  published();
  const std::vector<contest::SubmittedFile> files{
      {"1.out", as_utf16("3\r\n")}, {"7001.out", as_utf16("14002\n")}, {"7002.out", "14004\n"}};
  const contest::Result forgiven = examined("", files, 1);
  EXPECT_EQ(forgiven.report.score.rounded(), "100");
  EXPECT_EQ(trim(forgiven.public_previews.at(0).output), "3");
  EXPECT_EQ(outcome(examined("", files, 2)), "WA 60");
}

TEST_P(Examining, DiffsAndPicturesOfHiddenTestsAreForAdminsOnly) {
  write_twice("visualizer: draw.py");
  write_visualizer();
  published();
  const contest::Result result = examined(doubler("1: 333, 7002: 444"));
  ASSERT_EQ(result.public_previews.size(), 1);
  const TestPreview& shown = result.public_previews[0];
  EXPECT_EQ(shown.test, "1");
  EXPECT_EQ(trim(shown.output), "333");
  EXPECT_EQ(trim(shown.answer), "2");
  EXPECT_EQ(shown.picture, "<svg> 1 333 </svg>\n");
  ASSERT_EQ(result.hidden_previews.size(), 1);
  EXPECT_EQ(result.hidden_previews[0].picture, "<svg> 7002 444 </svg>\n");
  EXPECT_THAT(result.report.tests[2].judgement.message, HasSubstr("14004"));
  EXPECT_THAT(public_view(result.report).tests[2].judgement.message, IsEmpty());

  const contest::Result passing = examined(doubler("7001: 0"));
  ASSERT_EQ(passing.public_previews.size(), 1);
  EXPECT_EQ(passing.public_previews[0].picture, "<svg> 1 2 </svg>\n");
}

TEST_P(Examining, AProblemWithoutPublicTestsShowsNone) {
  write("problem.yaml", "format: 1\nlimits: {time: 20s}\n");
  write_tests("testcases", {1});
  published();
  EXPECT_THAT(examined(doubler()).public_previews, IsEmpty());
  EXPECT_THAT(examined("print(0)").public_previews, IsEmpty());
}

TEST_P(Examining, NoProgramOutputOrPictureIsLeftInTheCache) {
  write_twice("visualizer: draw.py");
  write_visualizer();
  published();
  EXPECT_EQ(growth_by("c",
                      [](int number) {
                        return contest::SubmittedFile{
                            "a.c", fmt::format("int puts(const char*);\n"
                                               "int main(void) {{ puts(\"9{}\"); }}",
                                               number)};
                      }),
            0);
  EXPECT_TRUE(std::ranges::all_of(folder_names_in(away().store.scratch()),
                                  [](const auto& name) { return !name.starts_with("attempt"); }));
}

TEST_P(Examining, NoGradeOfAGroupIsLeftInTheCache) {
  write("problem.yaml", "type: scoring\n");
  write(".timelimit", "20\n");
  write_tests("data/secret", {1, 2});
  write("data/secret/testdata.yaml", "grading: custom\non_reject: continue\n");
  write("graders/count.py",
        "#!/usr/bin/env python3\nimport sys\nprint('AC', 10 * sys.stdin.read().count('AC'))\n");
  published();
  const auto right_up_to = [](int number) {
    return contest::SubmittedFile{
        "a.py", fmt::format("n = int(input())\nprint(2 * n * (n <= {}))\n", number)};
  };
  EXPECT_EQ(growth_by("python", right_up_to), 0);
  EXPECT_EQ(examined("python", {right_up_to(1)}).report.score.rounded(), "10");
}

}  // namespace
}  // namespace arbitro::worker
