// These tests check that a verdict comes with its cause, where the cause is a known habit.

#include "base/text/text.hpp"
#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Notes : public Workspace {
 protected:
  void SetUp() override { write_sum_problem(); }

  /// Returns the verdict and the notes of a C or C++ program with `body` after `head`.
  std::string notes_on(const std::string& name, const std::string& head,
                       const std::string& body) const {
    const Finished graded = grade(name, "#include <stdio.h>\n" + head + " {\n" + body + "\n}\n");
    return graded.at("/verdict") + " " + graded.at("/notes");
  }

  const std::string add = R"(int a = 0, b = 0; scanf("%d %d", &a, &b); printf("%d\n", a + b);)";
};

TEST_F(Notes, NameVoidMainAndTheRightAnswerBeforeIt) {
  EXPECT_THAT(notes_on("a.c", "void main()", add),
              AllOf(HasSubstr("RTE"), HasSubstr("printed a right answer"), HasSubstr("return 0")));
  EXPECT_THAT(notes_on("a.cpp", "void  main ()", add),
              AllOf(HasSubstr("CE"), HasSubstr("int main")));
  EXPECT_THAT(arbitro({"grade", "sum", "a.cpp"}).out, HasSubstr("note: The program declares"));
}

TEST_F(Notes, NameWhatOnlyWindowsHas) {
  EXPECT_THAT(notes_on("a.c", "#include <conio.h>\nint main()", add),
              HasSubstr("conio.h exists only"));
  EXPECT_THAT(notes_on("a.c", "#include <windows.h>\nint main()", add),
              HasSubstr("only on Windows"));
  EXPECT_THAT(notes_on("a.cpp", "#include \"stdafx.h\"\nint main()", add),
              HasSubstr("Remove that #include"));
  EXPECT_THAT(notes_on("a.c", "int main()", replace_all(add, "scanf", "scanf_s")),
              HasSubstr("end in _s"));
  EXPECT_THAT(notes_on("a.cpp", "int main()", "__int64 a;"), HasSubstr("long long"));
  EXPECT_THAT(notes_on("a.cpp", "int main()", "char line[9]; gets(line);"), HasSubstr("fgets"));
  EXPECT_EQ(notes_on("a.c", "int main()", "// void main(), scanf_s(\nerror"), "CE <absent>");
}

TEST_F(Notes, NameFilesOnlyWhereTheyAreTheLikelyCause) {
  const std::string reopen = R"(freopen("input.txt", "r", stdin);)"
                             "\n";
  EXPECT_THAT(notes_on("a.c", "int main()", reopen + add),
              AllOf(HasSubstr("WA"), HasSubstr("uses input.txt, but this problem uses stdin")));
  EXPECT_EQ(notes_on("a.c", "int main()", "#ifndef EVAL\n" + reopen + "#endif\n// " + reopen),
            "WA <absent>");
  write_sum_problem("io: {input: input.txt}\n");
  EXPECT_EQ(notes_on("a.c", "int main()", reopen), "WA <absent>");
}

TEST_F(Notes, NamePythonsPromptsAndMissingModulesUnderTheAuthorsFileName) {
  EXPECT_THAT(grade("a.py", "print(sum(map(int, input('Numbers: ').split())))").at("/notes"),
              HasSubstr("prompt"));
  for (const char* isolation : {"namespaces", "none"}) {
    const Finished graded =
        grade("Jane Doe.py", "import no_such_module", {"--isolation", isolation});
    if (graded.status == 3) continue;
    EXPECT_THAT(graded.at("/notes"), HasSubstr("virtual environment"));
    EXPECT_THAT(graded.at("/tests/0/stderr"), HasSubstr("File \"Jane Doe.py\", line 1"));
  }
}

TEST_F(Notes, NameASourceThatIsNotUtf8OnlyIfItFails) {
  // In Shift JIS, the second byte of this character is a backslash.
  EXPECT_THAT(notes_on("a.c", "int main()", "// \x94\x5C\n" + add),
              AllOf(HasSubstr("WA"), HasSubstr("a.c is not UTF-8")));
  EXPECT_EQ(notes_on("a.c", "int main()", "// Jos\xE9\n" + add), "AC <absent>");
  EXPECT_THAT(grade("a.py", "print('\xCA\xC7')").at("/notes"), HasSubstr("Windows-1252"));
  EXPECT_EQ(grade("a.py", "# coding: gbk\nprint('\xCA\xC7')").at("/notes"), "<absent>");
}

TEST_F(Notes, SayWhoWasWaitingForWhom) {
  write_sum_problem("type: interactive\ninteractor: echo.c\nlimits: {time: 100ms}\n");
  files.write("sum/checkers/echo.c", R"(#include <stdio.h>
int main(void) { for (int n; scanf("%d", &n) == 1; fflush(stdout)) printf("%200d\n", n); return 1; })");
  EXPECT_THAT(notes_on("a.c", "int main()", "puts(\"1\"); getchar();"),
              AllOf(HasSubstr("TLE"), HasSubstr("Flush the output")));
  EXPECT_THAT(notes_on("a.c", "int main()", "for (;;) puts(\"1\");"),
              AllOf(HasSubstr("TLE"), HasSubstr("replies unread")));
}

using Claims = Workspace;

constexpr const char* sample_and_rest = R"(subtasks:
  - {name: sample, points: 0, public: true, tests: [file: 1.in]}
  - {name: rest, points: 100, tests: [file: 2.in]}
)";

TEST_F(Claims, APublicTestShowsItsStderrAfterAWrongAnswer) {
  write_sum_problem(sample_and_rest);
  const Finished graded = grade("a.sh", "echo trace >&2; echo 0");
  EXPECT_EQ(graded.at("/tests/0/stderr"), "trace");
  EXPECT_EQ(graded.at("/tests/1/stderr"), "<absent>");
}

TEST_F(Claims, SubtasksThatWereLeftOutAreShownAsNotRun) {
  write_sum_problem(replace_all(replace_all(sample_and_rest, " 0,", " 30,"), "100", "70"));
  const Finished graded = grade("a.c", sum_in_c, {"--subtask", "rest"});
  EXPECT_EQ(graded.column("/omitted_subtasks", "max_score"), "30");
  const Finished shown = arbitro({"grade", "sum", "a.c", "--subtask", "rest"});
  EXPECT_EQ(shown.status, 0);
  EXPECT_THAT(shown.out, AllOf(testing::ContainsRegex("sample +not run +-/30"),
                               testing::ContainsRegex("total +unknown +\\?/100")));
}

TEST_F(Claims, OutputsAreAcceptedWithoutThatOfASample) {
  write_sum_problem(std::string("type: output-only\n") + sample_and_rest);
  files.write("out/2.out", "50\n");
  const Finished graded = arbitro({"grade", "sum", "out", "--json"});
  EXPECT_EQ(graded.at("/verdict") + " " + graded.at("/score") + " " + graded.at("/notes"),
            "AC 100 <absent>");
  files.write("out/2.out", "5\n");
  EXPECT_EQ(arbitro({"grade", "sum", "out", "--json"}).at("/verdict"), "WA");
}

TEST_F(Claims, APageShowsASamplesDialogue) {
  write_sum_problem(std::string("type: interactive\ninteractor: ask.sh\n") + sample_and_rest);
  files.write("sum/checkers/ask.sh", "echo question; read reply; exit 1\n");
  grade("a.sh", "read line; echo reply", {"--html", "page.html"});
  EXPECT_THAT(files.read("page.html"), HasSubstr("&lt; question\n&gt; reply"));
}

TEST_F(Claims, AMultiPassPageDoesNotShowTheCheckersFileAsAnAnswer) {
  write_sum_problem(std::string("type: multi-pass\nchecker: check.sh\n") + sample_and_rest);
  files.write("sum/testcases/1.ans", "private note\n");
  files.write("sum/checkers/check.sh", "exit 1\n");
  grade("a.sh", "echo guess", {"--html", "page.html"});
  EXPECT_THAT(files.read("page.html"),
              AllOf(HasSubstr("&gt; guess"), Not(HasSubstr("private note"))));
}

TEST_F(Claims, TheVerificationPageNamesEachCellsDecidingTest) {
  write_sum_problem("solutions: {right.c: AC, three.sh: WA}\n");
  files.write("sum/reference/right.c", sum_in_c);
  files.write("sum/reference/three.sh", "echo 3\n");
  const Finished verified = arbitro({"verify", "sum", "--html", "page.html"});
  EXPECT_THAT(files.read("page.html"), testing::ContainsRegex("<small[^>]*expected[^>]*>2</small>"))
      << verified;
}

}  // namespace
}  // namespace arbitro::test
