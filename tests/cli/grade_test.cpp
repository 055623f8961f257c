#include <filesystem>

#include "base/text/text.hpp"
#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Grade : public Workspace {
 protected:
  Grade() { write_sum_problem(); }
};

/// This solution is right only on the first test.
constexpr std::string_view prints_three = "#include <stdio.h>\nint main(void) { puts(\"3\"); }\n";

TEST_F(Grade, TheReportHasEveryFieldOfTheContract) {
  const Finished graded = grade("a.c", prints_three);
  EXPECT_EQ(graded.status, 1);
  EXPECT_EQ(graded.err, "");
  for (const auto& [pointer, value] : std::map<std::string, std::string>{
           {"/format", "1"},
           {"/problem", "sum"},
           {"/submission", "a.c"},
           {"/language", "c"},
           {"/verdict", "WA"},
           {"/score", "50"},
           {"/max_score", "100"},
           {"/compile/ok", "true"},
           {"/compile/log", ""},
           {"/subtasks/0/name", "all"},
           {"/subtasks/0/tests", R"(["1","2"])"},
           {"/tests/0/score", "1"},
           {"/tests/1/message", "line 1: expected '50', found '3'"}}) {
    EXPECT_EQ(graded.at(pointer), value) << pointer;
  }
  for (const char* pointer : {"/tests/0/cpu_ms", "/tests/0/wall_ms", "/tests/0/memory_kib"}) {
    EXPECT_GT(std::stod(graded.at(pointer)), 0) << pointer;
  }
}

TEST_F(Grade, SkipsOnlyWhatCannotScoreAndExplainsOnlyWhatDecided) {
  write_sum_problem(R"(subtasks:
  - {name: one, points: 20, tests: [{file: 1.in}]}
  - {name: two, points: 30, includes: one, tests: [{file: 2.in}, {file: 3.in}]}
  - {name: last, points: 50, requires: two, tests: [{file: 4.in}]})");
  for (const std::string name : {"3", "4"}) {
    files.write("sum/testcases/" + name + ".in", "0 0\n");
    files.write("sum/testcases/" + name + ".ans", "0\n");
  }
  for (const char* jobs : {"1", "4"}) {
    const Finished graded = grade("a.c", prints_three, {"-j", jobs});
    EXPECT_EQ(graded.column("/tests", "verdict"), "AC WA SKIP SKIP");
    EXPECT_EQ(graded.column("/subtasks", "verdict"), "AC WA SKIP");
  }
  EXPECT_EQ(grade("a.c", prints_three, {"--all-tests"}).column("/tests", "verdict"), "AC WA WA WA");
  EXPECT_EQ(grade("a.c", prints_three, {"--subtask", "last"}).column("/tests", "name"), "4");
  EXPECT_THAT(arbitro({"grade", "sum", "a.c"}).out,
              AllOf(HasSubstr("two: test 2: WA: line 1"), HasSubstr("last: needs two"),
                    HasSubstr("20/100"), Not(HasSubstr("test 1")), Not(HasSubstr("\x1b"))));
}

TEST_F(Grade, OnATerminalShowsAColouredMarkForEachTest) {
  files.write("a.c", prints_three);
  Launch on_terminal = launch({"grade", "sum", "a.c"});
  on_terminal.on_terminal = true;
  EXPECT_THAT(
      Running(on_terminal).wait().out,
      AllOf(HasSubstr("\x1b[32m+\x1b[0m"), HasSubstr("\x1b[31mW\x1b[0m"), HasSubstr("memory")));
  on_terminal.environment["NO_COLOR"] = "1";
  EXPECT_THAT(Running(on_terminal).wait().out, Not(HasSubstr("\x1b[0m")));
}

TEST_F(Grade, AlwaysRunsAfreshButCompilesOnce) {
  grade("a.c", sum_in_c);
  EXPECT_THAT(grade("a.c", sum_in_c, {"-v"}).err,
              AllOf(HasSubstr("cached: compile a.c"), HasSubstr("ran: a.c"),
                    Not(HasSubstr("cached: a.c"))));
}

TEST_F(Grade, APrecompiledHeaderChangesNeitherMeaningNorMessages) {
  const std::string header = "#include <bits/stdc++.h>\n";
  const std::string body =
      "int main() { int a, b; std::cin >> a >> b; assert(a > 1); std::cout << a + b; }";
  const Finished quick = grade("a.cpp", "// Mine\n" + header + header + body, {"-v"});
  EXPECT_THAT(quick.err, HasSubstr("ran: precompile bits/stdc++.h: exited with status 0"));
  EXPECT_EQ(quick.column("/tests", "verdict"), "RTE AC");
  EXPECT_EQ(grade("a.cpp", "#define NDEBUG\n" + header + body).at("/verdict"), "AC");
  const std::string mistaken = header + "int main() { std::sort(1, 2); }";
  const std::string log = grade("a.cpp", mistaken).at("/compile/log");
  files.write("config/arbitro/languages.yaml", "languages: {cpp: {precompile: ''}}");
  EXPECT_EQ(grade("a.cpp", mistaken).at("/compile/log"), log);
}

TEST_F(Grade, TakesSourcesAsPeopleNameAndSaveThem) {
  const std::string windows = replace_all(sum_in_c, "\n", "\r\n");
  for (const auto& [name, text] : std::map<std::string, std::string>{
           {"Jane Doe.cpp", "\xEF\xBB\xBF" + windows},
           {"müller.CPP", "// M\xFCller\n" + windows},
           {"hw1 (1).cc", as_utf16(windows)},
           {"random.py",
            "# M\xFCller\r\nimport random\r\nprint(sum(map(int, input().split())))"}}) {
    const Finished graded = grade(name, text);
    EXPECT_EQ(graded.status, 0) << graded;
  }
  EXPECT_EQ(grade("a.txt", sum_in_c, {"--language", "c"}).status, 0);
}

TEST_F(Grade, ShowsTheLastWordsOfAProgramThatCrashed) {
  EXPECT_THAT(grade("a.py", "import absent").at("/tests/0/stderr"),
              HasSubstr("No module named 'absent'"));
  EXPECT_THAT(arbitro({"grade", "sum", "a.py"}).out, HasSubstr("No module named 'absent'"));
}

TEST_F(Grade, AnInteractorThatHangsIsAJudgeErrorButADeadlockIsNot) {
  write_sum_problem(
      "type: interactive\ninteractor: it.c\nlimits: {time: 50ms}\nsubtasks: [{tests: [{file: "
      "1.in}]}]");
  files.write("sum/checkers/it.c",
              "#include <stdio.h>\nint main(void) { return getchar() == EOF; }");
  EXPECT_EQ(grade("a.c", sum_in_c).at("/verdict"), "TLE");
  files.write("sum/checkers/it.c", "#include <unistd.h>\nint main(void) { sleep(100); }");
  EXPECT_EQ(grade("a.c", sum_in_c).at("/verdict"), "JE");
}

TEST_F(Grade, SaysWhyASourceIsNoProgram) {
  EXPECT_EQ(grade("a.c", "\n").at("/compile/log"), "a.c is empty");
  EXPECT_THAT(grade("a.c", "\177ELF\2\1\1\0\0\0"s).at("/compile/log"), HasSubstr("binary"));
  EXPECT_EQ(grade("a.py", "def f(:\n").at("/verdict"), "CE");
  const Finished hostile = grade("my work.c", "#error \x1b[2J<b>\xFF\n");
  EXPECT_EQ(hostile.status, 1);
  EXPECT_THAT(hostile.at("/compile/log"), AllOf(HasSubstr("my work.c:1"), Not(HasSubstr("\x1b"))));
}

TEST_F(Grade, RefusesBadUsageWithTheCause) {
  files.write("a.c", sum_in_c);
  files.write("a.docx", "text");
  files.write("big.c", std::string(mebibyte + 1, ' '));
  for (const auto& [arguments, cause] :
       std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"grade", "sum", "absent.c"}, "absent.c: No such file"},
           {{"grade", "sum", "sum"}, "holds no source"},
           {{"grade", "sum", "/dev/zero"}, "not a regular file"},
           {{"grade", "sum", "a.docx"}, "unknown language of a.docx"},
           {{"grade", "sum", "big.c"}, "limit of 1 MiB"},
           {{"grade", "sum", "a.c", "--language", "pyton"}, "did you mean 'python'?"},
           {{"grade", "sum", "a.c", "--subtask", "al"}, "did you mean 'all'?"},
           {{"grade", "sum", "a.c", "--time-limit", "0"}, "--time-limit"},
           {{"grade", "sum", "a.c", "-j", "0"}, "from 1 to 256"},
           {{"grade", "casle", "a.c"}, "did you mean 'castle'?"},
           {{"grade", "a.c", "a.c"}, "is not a problem"},
           {{"grade", "sum"}, "FILE is required"},
           {{"grad"}, "did you mean 'grade'?"},
           {{"check", "sum", "a.c"}, "INPUT and OUTPUT"}}) {
    const Finished refused = arbitro(arguments);
    EXPECT_EQ(refused.status, 2) << refused;
    EXPECT_EQ(refused.out, "");
    EXPECT_THAT(refused.err, HasSubstr(cause));
  }
  EXPECT_EQ(arbitro({"grade", "sum", "absent.c", "--json"}).at("/error/code"), "usage");
}

TEST_F(Grade, TakesAlongOnlyHeadersOfTheSubmissionsOwnFolder) {
  files.write("sum.h", sum_in_c);
  files.write("sum.txt", sum_in_c);
  files.write("sum/checkers/secret.h", sum_in_c);
  create_symlink(files / "sum.h", files / "alias.h");
  EXPECT_EQ(grade("a.c", "#include \"sum.h\"\n").at("/verdict"), "AC");
  for (const std::string name :
       {"sum.txt", "secret.h", "alias.h", "sum/checkers/secret.h", "random.hpp"}) {
    EXPECT_THAT(grade("a.cpp", "#include \"" + name + "\"\n").at("/compile/log"),
                HasSubstr("No such file"))
        << name;
  }
}

TEST_F(Grade, NamedFilesAreStrictUnlessStdioIsAllowedToo) {
  const auto using_files = [](const std::string& input, const std::string& output) {
    return "print(sum(map(int, open('" + input + "').read().split())), file=open('" + output +
           "', 'w'))";
  };
  write_sum_problem("io: {input: IN.TXT, output: OUT.TXT}");
  EXPECT_EQ(grade("a.py", using_files("IN.TXT", "OUT.TXT")).at("/verdict"), "AC");
  EXPECT_EQ(grade("a.py", using_files("in.txt", "OUT.TXT")).at("/verdict"), "RTE");
  EXPECT_EQ(grade("a.py", using_files("IN.TXT", "out.txt")).at("/tests/0/message"),
            "the program did not write OUT.TXT, but out.txt");
  EXPECT_THAT(grade("a.c", prints_three).at("/tests/0/message"), HasSubstr("is not judged"));

  write_sum_problem("io: {input: IN.TXT, output: OUT.TXT, or_stdio: true}");
  EXPECT_EQ(grade("a.py", using_files("in.txt", "out.txt") + "\nprint('debug')").at("/verdict"),
            "AC");
  EXPECT_EQ(grade("a.c", sum_in_c).at("/verdict"), "AC");
}

TEST_F(Grade, StoredTestsFromWindowsGiveTheSameResult) {
  write_sum_problem("checker: exact");
  files.write("sum/testcases/1.in", "\xEF\xBB\xBF"s + "1 2\r\n");
  files.write("sum/testcases/1.ans", as_utf16("3\r\n"));
  EXPECT_EQ(grade("a.c", sum_in_c).at("/verdict"), "AC");
}

TEST_F(Grade, ACheckerSpeaksByTestlibsConvention) {
  write_sum_problem("checker: checker.py");
  const auto result_with = [&](const std::string& checker) {
    files.write("sum/checkers/checker.py", "import os, sys\n" + checker);
    const Finished graded = grade("a.c", prints_three);
    return std::to_string(graded.status) + " " + graded.column("/tests", "verdict") + " " +
           graded.at("/score") + " " + graded.at("/tests/0/message");
  };
  EXPECT_THAT(
      result_with("sys.exit(open(sys.argv[2]).read() != '3\\n' or open(sys.argv[1]).read() == '')"),
      HasSubstr("0 AC AC 100"));
  EXPECT_EQ(result_with("os.write(2, b'\\xff<b>\\x1b[0m'); sys.exit(2)"),
            "1 WA WA 0 \\xff<b>\\x1b[0m");
  EXPECT_EQ(result_with("os.write(2, b'points 0.25 nearly'); sys.exit(7)"), "1 PA PA 25 nearly");
  EXPECT_THAT(result_with("os.write(2, b'points 2'); sys.exit(7)"), HasSubstr("3 JE SKIP"));
  EXPECT_THAT(result_with("os.abort()"),
              HasSubstr("3 JE SKIP 0 the checker checker.py was killed"));
  EXPECT_THAT(result_with("sys.exit('found Traceback (most recent call last):')"),
              HasSubstr("1 WA WA"));
  EXPECT_THAT(result_with("1 / 0"), AllOf(HasSubstr("3 JE SKIP"), HasSubstr("ZeroDivisionError")));
  EXPECT_THAT(result_with("import time; time.sleep(100)"),
              AllOf(HasSubstr("3 JE SKIP"), HasSubstr("idle")));
}

TEST_F(Grade, EveryCommandsHelpHasAnExample) {
  for (const std::string command :
       {"list",   "show",     "grade",    "run",     "check",  "gradebook", "draw",
        "new",    "validate", "generate", "verify",  "stress", "calibrate", "serve",
        "worker", "user",     "backup",   "migrate", "submit", "doctor",    "cache"}) {
    const Finished help = arbitro({command, "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, AllOf(HasSubstr("Example:\n  arbitro " + command), HasSubstr("--json")));
  }
  EXPECT_THAT(arbitro({"--version"}).out, testing::StartsWith("arbitro "));
}

}  // namespace
}  // namespace arbitro::test
