// These tests run every language of the table with this host's real toolchain.

#include "base/text/text.hpp"
#include "language_samples.hpp"
#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

using testing::HasSubstr;

bool lacks_toolchain(const Finished& finished) {
  return finished.status == 3 && contains(finished.out, "install the package");
}

struct Sample {
  std::string language;
  std::string file;
  std::string_view source;
  std::string comment = "//";
  int depth = 600'000;  ///< More than the runtime's usual stack holds.
};

std::ostream& operator<<(std::ostream& stream, const Sample& sample) {
  return stream << sample.language;
}

struct Deed {
  std::string name;
  int number;
  std::string verdict;
};

class EachLanguage : public Workspace, public testing::WithParamInterface<Sample> {
 protected:
  /// Writes a test for each deed, and returns the expected verdicts.
  std::string write_deeds_problem() const {
    files.write("deeds/problem.yaml",
                "format: 1\nlimits: {time: 20s, memory: 64MiB}\n"
                "io: {input: in.txt, output: out.txt, or_stdio: true}\n");
    const int depth = GetParam().depth;
    std::vector<std::string> verdicts;
    for (const Deed& deed : std::vector<Deed>{{"nothing", 1, "AC"},
                                              {"crash", 1, "RTE"},
                                              {"array", 51, "AC"},
                                              {"hold", 51, "AC"},
                                              {"array", 250, "MLE"},
                                              {"hold", 250, "MLE"},
                                              {"huge", 1 << 24, "MLE"},
                                              {"garbage", 500, "AC"},
                                              {"reserve", 1024, "AC"},
                                              {"deep", depth, "AC"},
                                              {"thread", depth, "AC"},
                                              {"file", 7, "AC"}}) {
      const std::string stem = "deeds/testcases/" + std::to_string(verdicts.size());
      files.write(stem + ".in", deed.name + " " + std::to_string(deed.number) + "\n");
      files.write(stem + ".ans", std::to_string(deed.number) + "\n");
      verdicts.push_back(deed.verdict);
    }
    return join(verdicts, " ");
  }

  /// Returns the sample as an old Windows editor saves it, with CRLF and a comment in Latin-1.
  static std::string saved_source() {
    const Sample& sample = GetParam();
    const std::string shebang = sample.comment == "#" ? "#!/usr/bin/" + sample.language + "\n" : "";
    return replace_all(shebang + sample.comment + " Jos\xE9\n" + std::string(sample.source), "\n",
                       "\r\n");
  }
};

// These checks share one test, so that each sample is compiled only once.
TEST_P(EachLanguage, GetsTrueVerdictsAndIsNotBelievedAsACrashingChecker) {
  const Sample& sample = GetParam();
  const std::string deserved = write_deeds_problem();
  files.write(sample.file, saved_source());
  const Finished best = arbitro({"grade", "deeds", sample.file, "--json", "--all-tests"});
  if (lacks_toolchain(best)) GTEST_SKIP() << best.at("/error/message");
  EXPECT_EQ(best.column("/tests", "verdict"), deserved) << best;

  const Finished weakest = arbitro({"grade", "deeds", sample.file, "--json", "--all-tests",
                                    "--isolation", "landlock", "--accounting", "polling"});
  if (!contains(lower_case(weakest.at("/error/message")), "landlock")) {
    EXPECT_EQ(weakest.column("/tests", "verdict"), deserved) << weakest;
  }

  write_sum_problem("checker: " + sample.file + "\n");
  files.write("sum/checkers/" + sample.file, saved_source());
  const Finished checked = arbitro({"check", "sum", "sum/testcases/1.in", "sum/testcases/1.ans",
                                    "sum/testcases/1.ans", "--json"});
  EXPECT_EQ(checked.at("/verdict"), "JE") << checked;
  EXPECT_THAT(checked.out, testing::ContainsRegex("(exited with status|SIGABRT)"));
}

TEST_P(EachLanguage, GetsCompileErrorsUnderItsOwnName) {
  const Sample& sample = GetParam();
  write_sum_problem();
  const Finished graded = grade(sample.file, "this is ) no program\n", {"-l", sample.language});
  if (lacks_toolchain(graded)) GTEST_SKIP() << graded.at("/error/message");
  EXPECT_EQ(graded.at("/verdict"), "CE") << graded;
  EXPECT_THAT(graded.at("/compile/log"), HasSubstr(sample.file));
}

INSTANTIATE_TEST_SUITE_P(
    Languages, EachLanguage,
    testing::Values(Sample{"cpp", "mine.cpp", deeds_in_cpp},
                    Sample{"python3", "mine.py", deeds_in_python, "#", 40'000},
                    Sample{"pypy3", "mine.py", deeds_in_python, "#", 40'000},
                    Sample{"python2", "mine.py", deeds_in_python, "#", 40'000},
                    Sample{"java", "mine.java", deeds_in_java, "//", 300'000},
                    Sample{"kotlin", "mine.kt", deeds_in_kotlin, "//", 300'000},
                    Sample{"rust", "mine.rs", deeds_in_rust}, Sample{"go", "mine.go", deeds_in_go},
                    Sample{"pascal", "mine.pas", deeds_in_pascal},
                    Sample{"javascript", "mine.js", deeds_in_javascript, "//", 300'000}),
    [](const auto& sample) { return sample.param.language; });

using Languages = Workspace;

TEST_F(Languages, OpenMPRunsThreadsOnlyWhereTheProblemIsMeantForThem) {
  constexpr std::string_view source = R"(#include <stdio.h>
int main(void) {
  int a, b, threads = 0;
#pragma omp parallel num_threads(4) reduction(+ : threads)
  threads += 1;
  if (scanf("%d %d", &a, &b) == 2) printf("%d\n", a + b + threads - 4);
}
)";
  write_sum_problem("threads: true\n");
  EXPECT_EQ(grade("a.c", source).at("/verdict"), "AC");
  EXPECT_EQ(grade("a.c", source, {"--accounting", "polling"}).at("/verdict"), "AC");
  write_sum_problem();
  EXPECT_EQ(grade("a.c", source).at("/verdict"), "WA");
}

TEST_F(Languages, TheOlderStandardOfCppCanBeChosen) {
  write_sum_problem();
  constexpr std::string_view source = "int main() { int concept = 0; return concept; }\n";
  EXPECT_EQ(grade("a.cpp", source).at("/verdict"), "CE");
  EXPECT_EQ(grade("a.cpp", source, {"-l", "cpp17"}).at("/verdict"), "WA");
}

TEST_F(Languages, JavaMayBeSavedAsUtf16AndStartInAnyClass) {
  write_sum_problem();
  const Finished graded =
      grade("hw 1.java", as_utf16(R"(public class Sum { int of(int a, int b) { return a + b; } }
class Start {
  public static void main(String... arguments) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(new Sum().of(in.nextInt(), in.nextInt()));
  }
}
)"));
  if (lacks_toolchain(graded)) GTEST_SKIP() << graded.at("/error/message");
  EXPECT_EQ(graded.at("/verdict"), "AC") << graded;
}

TEST_F(Languages, JavaMayBeAProjectAsAnIdeSavesIt) {
  write_sum_problem();
  files.write("src/module-info.java", "module sum {}");
  files.write("src/app/package-info.java", "@Deprecated package app;");
  files.write("src/app/Old.java", "// class Old {}");
  files.write("src/one/Part.java", "package one; public class Part { public int a; }");
  files.write("src/two/Part.java", "package two; public class Part { public int b; }");
  files.write("src/app/Main.java", R"(package app;
public class Main {
  public static void main(String[] arguments) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(in.nextInt() + in.nextInt() + new one.Part().a + new two.Part().b);
  }
})");
  const Finished graded = arbitro({"grade", "sum", "src", "--time-limit", "20s", "--json"});
  if (lacks_toolchain(graded)) GTEST_SKIP() << graded.at("/error/message");
  EXPECT_EQ(graded.at("/verdict"), "AC") << graded;
}

TEST_F(Languages, JavaScriptLosesNoOutputWhenItExitsAtOnce) {
  write_sum_problem();
  const Finished graded = grade("a.js", R"(const fs = require("fs");
const [a, b] = fs.readFileSync(0, "utf8").split(" ").map(Number);
if (require.main === module) console.log(" ".repeat(4e6), a + b);
process.exit(0);
)");
  if (lacks_toolchain(graded)) GTEST_SKIP() << graded.at("/error/message");
  EXPECT_EQ(graded.at("/verdict"), "AC") << graded;
}

TEST_F(Languages, AGeneratorInShellMayUseTheSystemsProgramsEvenUnderPolling) {
  files.write("sum/problem.yaml",
              "format: 1\nsubtasks:\n  - name: all\n    points: 100\n    tests:\n"
              "      - generate: pair.sh 100\nchecker: check.sh\n");
  files.write("sum/generators/pair.sh", "seq \"$1\" | awk '{ s += $1 } END { print s, NR }'\r\n");
  files.write("sum/checkers/check.sh", "diff <(echo 5150) \"$2\"\n");
  const Finished graded = grade("a.c", sum_in_c, {"--accounting", "polling"});
  EXPECT_EQ(graded.at("/verdict"), "AC") << graded;
}

TEST_F(Languages, ACheckerThatCrashesIsNotBelievedWhateverItsExitStatus) {
  for (const auto& [name, source] : std::map<std::string, std::string>{
           {"one.sh", "echo $((1 / 0))\n"},
           {"zero.sh", "no_such_command\nexit 0\n"},
           {"zero.py", "import threading\nthreading.Thread(target=lambda: 1 / 0).start()\n"}}) {
    write_sum_problem("checker: " + name + "\n");
    files.write("sum/checkers/" + name, source);
    EXPECT_EQ(grade("a.c", sum_in_c).at("/verdict"), "JE") << name;
  }
  files.write("sum/checkers/zero.py", "import sys\nsys.exit('wrong sum')\n");
  write_sum_problem("checker: zero.py\n");
  EXPECT_EQ(grade("a.c", sum_in_c).at("/verdict"), "WA");
}

TEST_F(Languages, AMultiplierScalesTheTimeLimitOfItsLanguageOnly) {
  // The loop is bounded by CPU time, so the host's speed does not matter.
  constexpr std::string_view source = R"(#include <stdio.h>
#include <time.h>
int main(void) {
  int a, b;
  while (clock() < CLOCKS_PER_SEC / 4) {}
  if (scanf("%d %d", &a, &b) == 2) printf("%d\n", a + b);
}
)";
  write_sum_problem("limits: {time: 100ms}\ntime_multipliers: {c++: 50}\n");
  EXPECT_EQ(grade("a.c", source).at("/verdict"), "TLE");
  EXPECT_EQ(grade("a.cpp", source).at("/verdict"), "AC");
}

}  // namespace
}  // namespace arbitro::test
