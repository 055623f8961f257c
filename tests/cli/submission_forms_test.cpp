// These tests cover submissions that are not one whole program in one file: functions, several
// files, and outputs.

#include "base/text/text.hpp"
#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class SubmissionForm : public Workspace {
 protected:
  /// Packs a folder into `<folder>.zip`. The folder itself is the zip's top entry.
  void zip(const std::string& folder) const {
    const Launch packing{
        {"/usr/bin/env", "python3", "-m", "zipfile", "-c", folder + ".zip", folder},
        {},
        files.path()};
    ASSERT_EQ(Running(packing).wait().status, 0);
  }

  Finished grade_files(std::vector<std::string> names) const {
    names.insert(names.begin(), {"grade", "sum", "--json"});
    return arbitro(std::move(names));
  }
};

class WithGrader : public SubmissionForm {
 protected:
  void SetUp() override {
    write_sum_problem(graders);
    files.write("sum/reference/add.h", "int add(int a, int b);\n#define BIAS 0\n");
    files.write("sum/reference/grader.c", R"(#include <stdio.h>
#include "add.h"
int main(void) { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\n", add(a, b) + BIAS); })");
    files.write("sum/reference/grader.py",
                "import solution\nprint(solution.add(*map(int, input().split())))\n");
  }

  const std::string graders = "grader: [grader.c, grader.py, add.h]\n";
  const std::string add_in_c = "#include \"add.h\"\nint add(int a, int b) { return a + b; }\n";
  const std::string add_in_python = "def add(a, b):\n  return a + b\n";
};

TEST_F(WithGrader, EachLanguageGetsItsOwnWhateverTheFileIsCalled) {
  for (const char* stem : {"Jane Doe (1)", "grader"}) {
    EXPECT_EQ(grade(stem + std::string(".c"), add_in_c).at("/verdict"), "AC") << stem;
    EXPECT_EQ(grade(stem + std::string(".py"), add_in_python).at("/verdict"), "AC") << stem;
  }
  EXPECT_EQ(grade("a.c", "int add(int a, int b) { return 3; }").column("/tests", "verdict"),
            "AC WA");
  EXPECT_EQ(grade("a.c", sum_in_c).at("/verdict"), "CE");
}

TEST_F(WithGrader, TheExamplesJavaGraderRunsRatherThanTheSubmissionsMain) {
  ASSERT_EQ(arbitro({"new", "trade", "--type", "grader"}).status, 0);
  files.write("Jane Doe.java", R"(public class Solution {
  public static void main(String[] arguments) { System.out.println(-1); }
  static int bestGain(int[] prices) { return prices[2] - prices[1]; }
})");
  const Finished graded = arbitro(
      {"grade", "trade", "Jane Doe.java", "--subtask", "sample", "--time-limit", "20s", "--json"});
  if (graded.status == 3 && contains(graded.out, "install the package"))
    GTEST_SKIP() << graded.at("/error/message");
  EXPECT_EQ(graded.at("/verdict"), "AC") << graded;
}

TEST_F(WithGrader, ALanguageWithoutOneIsRefused) {
  const std::string whole_program = "read a b; echo $((a + b))\n";
  const Finished refused = grade("a.sh", whole_program);
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.at("/error/message"), HasSubstr("does not take Shell, only: c, py"));
  EXPECT_EQ(grade("a.cpp", add_in_c).status, 2);

  write_sum_problem(graders + "languages: [c, shell]\n");
  EXPECT_THAT(grade("a.sh", whole_program).at("/error/message"), HasSubstr("no grader for Shell"));
  EXPECT_EQ(grade("a.py", add_in_python).status, 2);
  EXPECT_EQ(grade("a.c", add_in_c).at("/verdict"), "AC");
}

TEST_F(WithGrader, ASubmissionsCopiesOfItAndItsHeaderAreIgnored) {
  files.write("c/add.h", "int add(int a, int b);\n#define BIAS 1\n");
  files.write("c/grader.c", "#error the submission's grader was compiled\n");
  files.write("c/mine.c", add_in_c);
  EXPECT_EQ(grade_files({"c/mine.c"}).at("/verdict"), "AC");
  EXPECT_EQ(grade_files({"c/mine.c", "c/grader.c", "c/add.h"}).at("/verdict"), "AC");

  files.write("py/grader.py", "print(sum(map(int, input().split())))\n");
  files.write("py/mine.py", "def add(a, b):\n  return 0\n");
  EXPECT_EQ(grade_files({"py/mine.py", "py/grader.py"}).at("/verdict"), "WA");
}

TEST_F(WithGrader, AFolderMayHoldACopyOfItAndHelpers) {
  files.write("class/ann/grader.c", files.read("sum/reference/grader.c"));
  files.write("class/ann/work.c", add_in_c);
  files.write("class/bob/grader.py", "print(0)\n");
  files.write("class/bob/helper.py", add_in_python);
  files.write("class/bob/solution.py", "from helper import add\n");
  EXPECT_EQ(grade_files({"class/ann"}).at("/verdict"), "AC");
  EXPECT_EQ(grade_files({"class/bob"}).at("/verdict"), "AC");
  const Finished book = arbitro({"gradebook", "sum", "--from", "class", "--out", "out", "--json"});
  EXPECT_EQ(book.column("/students", "total"), "100 100") << book;
}

TEST_F(WithGrader, ASubmissionMayStillHaveSeveralFiles) {
  files.write("work/main.py", "from helper import add\n");
  files.write("work/helper.py", add_in_python);
  EXPECT_EQ(grade_files({"work"}).at("/verdict"), "AC");
}

using SeveralFiles = SubmissionForm;

TEST_F(SeveralFiles, InCComeAsFilesAFolderOrAZip) {
  write_sum_problem();
  files.write("work/add.h", "int add(int a, int b);\n");
  files.write("work/add.c", "int add(int a, int b) { return a + b; }\n");
  files.write("work/start.c", R"(#include <stdio.h>
#include "add.h"
int main(void) { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\n", add(a, b)); })");
  files.write("work/__MACOSX/._add.c", "not C");
  zip("work");
  EXPECT_EQ(grade_files({"work/start.c"}).at("/verdict"), "CE");
  EXPECT_EQ(grade_files({"work/start.c", "work/add.c"}).at("/verdict"), "AC");
  EXPECT_EQ(grade_files({"work/"}).at("/verdict"), "AC");
  const Finished zipped = grade_files({"work.zip"});
  EXPECT_EQ(zipped.at("/submission") + " " + zipped.at("/verdict"), "work.zip AC");
}

TEST_F(SeveralFiles, InPythonStartAtMainAndKeepTheirFoldersAndData) {
  write_sum_problem();
  files.write("work/arithmetic/adding.py", "def add(numbers):\n  return sum(numbers)\n");
  files.write("work/zero.txt", "0");
  files.write("work/main.py",
              "from arithmetic.adding import add\n"
              "print(add(map(int, input().split() + [open('zero.txt').read()])))\n");
  zip("work");
  EXPECT_EQ(grade_files({"work"}).at("/verdict"), "AC");
  EXPECT_EQ(grade_files({"work.zip"}).at("/verdict"), "AC");
}

TEST_F(SeveralFiles, WithNoSourceOrWithALinkAreRefused) {
  write_sum_problem();
  files.write("work/notes.txt", "to do");
  EXPECT_THAT(grade_files({"work"}).at("/error/message"), HasSubstr("holds no source"));
  files.write("work/main.c", sum_in_c);
  create_symlink(files / "sum/testcases/1.ans", files / "work/answer.txt");
  EXPECT_THAT(grade_files({"work"}).at("/error/message"), HasSubstr("answer.txt is a link"));
}

class HandedInOutputs : public SubmissionForm {
 protected:
  void SetUp() override {
    write_sum_problem("type: output-only\n");
    files.write("mine/1.out", "3\r\n");
  }

  /// Grades mine/ and then a zip of it, and calls `expect` on each result.
  void for_folder_and_zip(const std::function<void(const Finished&)>& expect) const {
    zip("mine");
    for (const char* place : {"mine", "mine.zip"}) {
      SCOPED_TRACE(place);
      expect(grade_files({place}));
    }
  }
};

TEST_F(HandedInOutputs, AreFoundByAnyOfTheirNames) {
  files.write("mine/deeper/OUTPUT_2.TXT", "50");
  for_folder_and_zip([](const Finished& graded) {
    EXPECT_EQ(graded.at("/score"), "100");
    EXPECT_EQ(graded.err, "");
  });
  EXPECT_EQ(grade_files({"mine/1.out"}).at("/score"), "50");
}

TEST_F(HandedInOutputs, OneThatIsMisnamedIsMissingAndIsPointedOut) {
  files.write("mine/two.out", "50\n");
  for_folder_and_zip([](const Finished& graded) {
    EXPECT_EQ(graded.status, 1);
    EXPECT_EQ(graded.at("/score"), "50");
    EXPECT_EQ(graded.at("/tests/1/message"), "2.out is missing");
    EXPECT_THAT(graded.at("/notes"),
                AllOf(HasSubstr("Not the output of any test"), HasSubstr("two.out")));
  });
}

TEST_F(HandedInOutputs, TwoForOneTestAreRefused) {
  files.write("mine/old/1.out", "4\n");
  for_folder_and_zip([](const Finished& graded) {
    EXPECT_EQ(graded.status, 2);
    EXPECT_THAT(graded.at("/error/message"),
                AllOf(HasSubstr("mine/1.out"), HasSubstr("mine/old/1.out")));
  });
}

TEST_F(HandedInOutputs, NeitherAnAnswerLeftBesideThemNorALinkToOneCounts) {
  ASSERT_EQ(arbitro({"generate", "sum", "--out", "mine"}).status, 0);
  EXPECT_EQ(grade_files({"mine"}).column("/tests", "verdict"), "AC WA");
  create_symlink(files / "sum/testcases/2.ans", files / "mine/2.out");
  EXPECT_EQ(grade_files({"mine"}).at("/tests/1/message"), "2.out is not a regular file");
}

TEST_F(HandedInOutputs, AProgramInTheirPlaceIsRefused) {
  const Finished refused = grade("a.c", sum_in_c);
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.at("/error/message"), HasSubstr("takes outputs, not a program"));
}

}  // namespace
}  // namespace arbitro::test
