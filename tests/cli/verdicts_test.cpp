// These tests check, in each tier, the sandbox guarantees that need a compiler, a language or a
// problem.

#include <csignal>

#include "base/text/text.hpp"
#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

using TierNames = std::tuple<std::string, std::string>;

class Verdicts : public Workspace, public testing::WithParamInterface<TierNames> {
 protected:
  void SetUp() override {
    common_options = {"--isolation", std::get<0>(GetParam()), "--accounting",
                      std::get<1>(GetParam())};
    limit("time: 5s, memory: 64, output: 1");
    const Finished probe = arbitro({"check", "sum", "--outputs", "."});
    if (probe.status == 3) GTEST_SKIP() << probe.err;
  }

  void limit(const std::string& limits, const std::string& more = "") const {
    write_sum_problem("limits: {" + limits + "}\n" + more);
    for (const char* name : {"2.in", "2.ans"}) remove(files / "sum/testcases" / name);
  }

  /// Grades a C program with this body of main(), and returns the verdict and the message.
  std::string result_of(const std::string& body) const {
    const Finished graded = grade("a.c",
                                  "#include <assert.h>\n#include <stdio.h>\n#include <unistd.h>\n"
                                  "#include <sys/stat.h>\nint main(void) {" +
                                      body + "}");
    return graded.at("/verdict") + ": " + graded.at("/tests/0/message") + graded.at("/compile/log");
  }

  /// Returns a command that grades a sleeping program. The program puts `mark` in its command line,
  /// so that a test can tell it from all other processes.
  Launch sleeper(const std::string& mark) const {
    limit("time: 60s");
    files.write(
        "a.c", "#include <unistd.h>\nint main(int n, char** v) { if (n == 1) execl(v[0], v[0], \"" +
                   mark + "\", NULL); sleep(100); }");
    return launch({"grade", "sum", "a.c"});
  }
};

TEST_P(Verdicts, EachLimitHasItsOwn) {
  EXPECT_EQ(result_of("for (;;) puts(\"3\");").substr(0, 3), "OLE");
  EXPECT_EQ(
      result_of(
          "static volatile char a[200 << 20]; for (int i = 0; i < sizeof a; i += 999) a[i] = 1;"),
      "MLE: the program needed more than 64 MiB of memory");
  limit("time: 100ms");
  EXPECT_EQ(result_of("for (;;);"), "TLE: the program used more than 100 ms of CPU time");
  EXPECT_THAT(result_of("sleep(100);"),
              AllOf(HasSubstr("TLE"), HasSubstr("idle"), HasSubstr("1.2 s")));
}

TEST_P(Verdicts, ANearMissOfTheTimeLimitIsRunAgainAndTheReportSaysSo) {
  // A near miss uses between 1 s and 1.1 s. That is CPU time, which a busy host does not stretch.
  limit("time: 1s");
  files.write("a.c",
              "#include <time.h>\nint main(void) { while (clock() < 1020000) for (volatile int i = "
              "0; i < 9999; ++i); }");
  EXPECT_THAT(arbitro({"grade", "sum", "a.c"}).out,
              AllOf(HasSubstr("TLE"), HasSubstr("the best of 3 runs counts")));
}

TEST_P(Verdicts, ACrashIsRteWithItsMeaning) {
  EXPECT_THAT(result_of("assert(0);"), AllOf(HasSubstr("RTE"), HasSubstr("SIGABRT")));
  EXPECT_THAT(result_of("*(volatile int*)0 = 1;"), AllOf(HasSubstr("RTE"), HasSubstr("SIGSEGV")));
  EXPECT_EQ(result_of("puts(\"4\"); return 1;"), "RTE: the program exited with status 1");
  EXPECT_EQ(result_of("puts(\"3\"); return 1;"),
            "RTE: the program exited with status 1, after it had printed a right answer");
#ifdef __x86_64__
  EXPECT_THAT(result_of("volatile int zero = 0; return 7 / zero;"), HasSubstr("division by zero"));
#endif
}

TEST_P(Verdicts, MemoryThatIsRefusedOutrightIsMleToo) {
  EXPECT_EQ(grade("a.cpp", "int main() { char* volatile a = new char[1ULL << 46]; return *a; }")
                .at("/verdict"),
            "MLE");
  EXPECT_EQ(grade("a.py", "a = [0] * 10**13").at("/verdict"), "MLE");
#ifdef __x86_64__
  EXPECT_EQ(result_of("static volatile char a[1L << 44]; for (long i = 0;; i += 999) a[i] = 1;")
                .substr(0, 3),
            "MLE");
#endif
}

TEST_P(Verdicts, AnOutputThatIsNoRegularFileIsWrong) {
  limit("time: 5s", "io: {output: out}");
  const std::string answer = files / "sum/testcases/1.ans";
  for (const std::string& body : {"return symlink(\"" + answer + R"(", "out");)",
                                  std::string("return mkfifo(\"out\", 0666);")}) {
    EXPECT_EQ(result_of(body), "WA: out is not a regular file");
  }
}

TEST_P(Verdicts, NeitherTheCompilerNorTheProgramReadsTheAnswer) {
  if (std::get<0>(GetParam()) == "none") GTEST_SKIP() << "isolation none hides no files";
  const std::string answer = "\"" + (files / "sum/testcases/1.ans").string() + "\"";
  EXPECT_THAT(result_of("printf(\"%d\",\n#include " + answer + "\n);"), testing::StartsWith("CE"));
  EXPECT_THAT(result_of("return fopen(" + answer + ", \"r\") ? 0 : 42;"), HasSubstr("status 42"));
}

TEST_P(Verdicts, ACompilerThatExplodesIsCeWithABoundedLog) {
  files.write("config/arbitro/languages.yaml", "languages: {cpp: {compile_time: 500ms}}");
  for (const char* source :
       {"#include </dev/zero>\n",
        "template <int n, class T> struct B : B<n - 1, T*>, B<n - 1, T (*)()> {};\n"
        "template <class T> struct B<0, T> {};\nB<40, int> bomb;",
        "#include __FILE__\n#include __FILE__\noops;\n"}) {
    const Finished graded = grade("a.cpp", source);
    EXPECT_EQ(graded.at("/verdict"), "CE") << source;
    EXPECT_LT(graded.at("/compile/log").size(), 20'000);
  }
}

TEST_P(Verdicts, AnInteractorsRejectionComesBeforeWhatItCauses) {
  files.write("sum/checkers/interactor.c", R"(#include <stdio.h>
int main(void) {
  int guess = 0;
  for (int i = 0; i < 50000; ++i) puts("1 2");
  fflush(stdout);
  if (scanf("%d", &guess) == 1 && guess == 3) return 0;
  puts("-1");
  fputs("wrong sum", stderr);
  return 1;
})");
  limit("time: 5s", "type: interactive\ninteractor: interactor.c");
  const std::string read_all = "int a; for (int i = 0; i < 100000; ++i) a = scanf(\"%d\", &a);";
  EXPECT_EQ(result_of(read_all + "puts(\"3\");"), "AC: ");
  EXPECT_EQ(
      result_of(read_all + "puts(\"4\"); fflush(stdout); assert(scanf(\"%d\", &a) && a > 0);"),
      "WA: wrong sum");
  EXPECT_EQ(result_of("return 0;"), "WA: wrong sum");
  EXPECT_THAT(result_of(read_all + "assert(0);"), testing::StartsWith("RTE"));
}

TEST_P(Verdicts, CtrlCStopsAtOnceAndLeavesNothingRunning) {
  const std::string mark = files.path().filename().string() + " asleep";
  Running judge(sleeper(mark));
  ASSERT_TRUE(eventually([&] { return !processes_with(mark).empty(); }));
  kill(judge.id(), SIGINT);
  const Finished stopped = judge.wait();
  EXPECT_EQ(stopped.status, 130);
  EXPECT_EQ(stopped.out + stopped.err, "");
  EXPECT_THAT(processes_with(mark), testing::IsEmpty());
  EXPECT_TRUE(is_empty(files / "cache/v1/scratch"));
}

TEST_P(Verdicts, NothingOutlivesAJudgeThatIsKilled) {
  const std::string mark = files.path().filename().string() + " asleep";
  {
    const Running judge(sleeper(mark));
    ASSERT_TRUE(eventually([&] { return !processes_with(mark).empty(); }));
  }
  EXPECT_TRUE(eventually(
      [&] { return processes_with(mark).empty() && is_empty(files / "cache/v1/scratch"); }));
}

INSTANTIATE_TEST_SUITE_P(, Verdicts,
                         testing::Combine(testing::Values("namespaces", "landlock", "none"),
                                          testing::Values("cgroup-v2", "cgroup-v1", "polling")),
                         [](const testing::TestParamInfo<TierNames>& tier) {
                           return replace_all(
                               std::get<0>(tier.param) + "_" + std::get<1>(tier.param), "-", "_");
                         });

}  // namespace
}  // namespace arbitro::test
