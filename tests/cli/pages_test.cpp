// These tests cover `draw`, and the --html and --junit files of `grade` and `verify`.

#include <filesystem>

#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* picture = "src=\"data:image/svg+xml;base64,";

class Pages : public Workspace {
 protected:
  Pages() {
    write_sum_problem("visualizer: draw.py\n");
    files.write("sum/checkers/draw.py", R"(import sys
print('<svg>' + '|'.join(open(name, newline='').read() for name in sys.argv[1:]) + '</svg>'))");
  }

  void add_validator() const {
    write_sum_problem("visualizer: draw.py\nvalidator: validator.py\n");
    files.write("sum/generators/validator.py", R"(import re, sys
if not re.fullmatch(rb'\d+ \d+\n', sys.stdin.buffer.read()): sys.exit('not two numbers'))");
  }

  Finished draw_stdin(const std::string& input) const {
    Launch piped = launch({"draw", "sum", "-"});
    piped.input = input;
    return Running(piped).wait();
  }

  Finished with_files(std::vector<std::string> arguments) const {
    arguments.insert(arguments.end(), {"--html", "page.html", "--junit", "junit.xml"});
    return arbitro(std::move(arguments));
  }

  Finished grade_with_files(const std::string& name, std::string_view source) const {
    files.write(name, source);
    return with_files({"grade", "sum", name, "-q"});
  }

  std::string page() const { return files.read("page.html"); }
  std::string junit() const { return files.read("junit.xml"); }
};

void expect_refusal(const Finished& finished, int status, const std::string& reason) {
  EXPECT_EQ(finished.status, status) << finished;
  EXPECT_THAT(finished.err, HasSubstr(reason));
}

TEST_F(Pages, DrawReadsFilesAsTheyWereSaved) {
  add_validator();
  files.write("my.in",
              "\xEF\xBB\xBF"
              "1 2 \r\n\r\n");
  files.write("my.out", "4\r\n");
  EXPECT_EQ(arbitro({"draw", "sum", "my.in", "my.out"}).out, "<svg>1 2\n|4\n</svg>\n");
  EXPECT_EQ(draw_stdin("5 6\r\n").out, "<svg>5 6\n</svg>\n");
  EXPECT_EQ(arbitro({"draw", "sum", "my.in", "-o", "my.svg"}).out, "");
  EXPECT_EQ(files.read("my.svg"), "<svg>1 2\n</svg>\n");
  EXPECT_EQ(arbitro({"draw", "sum", "my.in", "--json"}).at("/svg"), files.read("my.svg"));
}

TEST_F(Pages, DrawNamesWhatIsWrong) {
  add_validator();
  expect_refusal(draw_stdin("x"), 2, "stdin is not a valid input: not two numbers");
  expect_refusal(draw_stdin(""), 2, "stdin is empty");
  files.write("my.in", "1 2\n");
  expect_refusal(arbitro({"draw", "sum", "my.in", "-o", "./my.in"}), 2, "cannot write ./my.in");
  files.write("sum/checkers/draw.py", "raise SystemExit('out of ink')");
  expect_refusal(arbitro({"draw", "sum", "my.in"}), 3, "out of ink");
  files.write("sum/checkers/draw.py", "print('hello')");
  expect_refusal(arbitro({"draw", "sum", "my.in"}), 3, "not an SVG");
  write_sum_problem();
  expect_refusal(arbitro({"draw", "sum", "my.in"}), 2, "sum has no visualizer");
}

TEST_F(Pages, GradeLaysOpenTheTestThatDecided) {
  const Finished finished = grade_with_files("a.py", "print(3)");
  EXPECT_EQ(finished.status, 1) << finished;
  EXPECT_EQ(finished.out, "WA 50/100\n");
  // The picture is "<svg>20 30\n|3\n</svg>\n".
  EXPECT_THAT(page(), AllOf(HasSubstr("<h4>Test 2 "), Not(HasSubstr("<h4>Test 1 ")),
                            HasSubstr("<mark>3</mark>"), HasSubstr("<mark>50</mark>"),
                            HasSubstr("base64,PHN2Zz4yMCAzMAp8Mwo8L3N2Zz4K\"")));
  EXPECT_THAT(junit(), HasSubstr(R"(tests="3" failures="1" errors="0" skipped="0")"));
}

TEST_F(Pages, CrlfIsADifferenceOnlyWhereItCounts) {
  const std::string source = R"(print('3\r\n4', end='\r\n'))";
  grade_with_files("a.py", source);
  EXPECT_THAT(page(), HasSubstr("3\n<mark>4</mark>"));
  write_sum_problem("checker: exact\n");
  grade_with_files("a.py", source);
  EXPECT_THAT(page(), HasSubstr("<mark>3\\r</mark>"));
}

TEST_F(Pages, GradeShowsAFewOfManyFailures) {
  std::string subtasks = "subtasks:\n";
  for (int i = 1; i <= 15; ++i) {
    const std::string name = std::to_string(i);
    files.write("sum/testcases/t" + name + ".in", name + " 0\n");
    files.write("sum/testcases/t" + name + ".ans", name + "\n");
    subtasks += "  - {name: s" + name + ", points: 1, tests: [{file: t" + name + ".in}]}\n";
  }
  write_sum_problem(subtasks);
  grade_with_files("a.c", "int puts(const char*); int main(void) { puts(\"1\"); }");
  EXPECT_THAT(page(), AllOf(Not(HasSubstr("<h4>Test t1 ")), HasSubstr("<h4>Test t2 "),
                            HasSubstr("<h4>Test t5 "), Not(HasSubstr("<h4>Test t6 "))));
}

TEST_F(Pages, AFaultyVisualizerCostsOnlyThePicture) {
  files.write("a.c", sum_in_c);
  for (const char* visualizer :
       {"raise SystemExit(1)", "print('<svg>' + ' ' * 2000000)", "def ("}) {
    files.write("sum/checkers/draw.py", visualizer);
    expect_refusal(with_files({"grade", "sum", "a.c"}), 0, "the page lacks a picture");
    EXPECT_THAT(page(), AllOf(HasSubstr("<h4>Test 1 "), Not(HasSubstr(picture))));
  }
}

TEST_F(Pages, GradeReportsACompileError) {
  EXPECT_EQ(grade_with_files("a.c", "#error <b>x</b>").status, 1);
  EXPECT_THAT(page(), AllOf(HasSubstr("Does not compile"), HasSubstr("#error &lt;b&gt;x")));
  EXPECT_THAT(junit(), HasSubstr(R"(tests="3" failures="1" errors="0" skipped="2")"));
}

TEST_F(Pages, AreWrittenInTheChosenLanguage) {
  files.write("class/Ada.c", "#error no");
  with_files({"grade", "sum", "class/Ada.c", "--page-language", "it"});
  arbitro({"gradebook", "sum", "--from", "class", "--out", "out", "--page-language", "IT"});
  for (const char* file : {"page.html", "out/index.html", "out/feedback/ada.html"}) {
    EXPECT_THAT(files.read(file), AllOf(HasSubstr("<html lang=\"it\">"), HasSubstr("Non compila")));
  }
  with_files({"verify", "sum", "--page-language", "it"});
  EXPECT_THAT(page(), HasSubstr("<title>Verifica: sum"));
  expect_refusal(with_files({"verify", "sum", "--page-language", "xx"}), 2, "en, it");
}

TEST_F(Pages, AJudgeErrorIsAnErrorWithNoScore) {
  files.write("sum/checkers/broken.py", "raise ValueError('oops')");
  files.write("sum/generators/broken.py", "raise ValueError('oops')");
  files.write("sum/reference/right.c", sum_in_c);
  for (const std::string part :
       {"checker: broken.py", "subtasks: [{tests: [{generate: broken.py}]}]"}) {
    write_sum_problem(part + "\nsolutions: {right.c: AC}\n");
    EXPECT_EQ(grade_with_files("a.c", sum_in_c).status, 3);
    EXPECT_THAT(page(), AllOf(HasSubstr("Score not known"), HasSubstr("oops")));
    EXPECT_THAT(junit(), HasSubstr(R"(failures="0" errors="1")"));
    EXPECT_EQ(with_files({"verify", "sum"}).status, 3);
    EXPECT_THAT(page(), AllOf(HasSubstr("The check stopped"), HasSubstr("oops")));
    EXPECT_THAT(junit(), HasSubstr(R"(tests="1" failures="0" errors="1")"));
  }
}

TEST_F(Pages, GradeShowsOutputsThatWereHandedIn) {
  write_sum_problem("type: output-only\n");
  files.write("mine/1.out", "3\n");
  files.write("mine/2.out", "51\n");
  EXPECT_EQ(with_files({"grade", "sum", "mine"}).status, 1);
  EXPECT_THAT(page(), HasSubstr("<mark>51</mark>"));
  EXPECT_THAT(junit(), HasSubstr(R"(tests="2" failures="1")"));
}

TEST_F(Pages, AnUnwritablePathIsRefusedBeforeTheWork) {
  files.write("a.c", sum_in_c);
  for (const std::string path : {"missing/x", "sum", "a.c", "a.c/x", "-", "other"}) {
    expect_refusal(arbitro({"grade", "sum", "a.c", "--html", "other", "--junit", path}), 2,
                   "cannot write " + path);
  }
  expect_refusal(arbitro({"verify", "sum", "--html", "missing/x"}), 2, "No such file");
  EXPECT_EQ(files.read("a.c"), sum_in_c);
  EXPECT_FALSE(std::filesystem::exists(files / "cache"));
}

TEST_F(Pages, VerifyMarksASurpriseAndDrawsTheSample) {
  write_sum_problem("visualizer: draw.py\nsolutions: {right.c: AC, wrong.py: AC}\n");
  files.write("sum/reference/right.c", sum_in_c);
  files.write("sum/reference/wrong.py", "print(3)");
  const Finished finished = with_files({"verify", "sum", "--json"});
  EXPECT_EQ(finished.status, 1) << finished;
  EXPECT_EQ(finished.at("/ok"), "false");
  EXPECT_THAT(page(), AllOf(HasSubstr("wrong.py <strong class=\"flag\">surprise"),
                            HasSubstr("right.c</th>"), HasSubstr(picture)));
  EXPECT_THAT(junit(), HasSubstr(R"(tests="3" failures="1" errors="0")"));
}

}  // namespace
}  // namespace arbitro::test
