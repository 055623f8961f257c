// These tests compare the fast ways to compile and start a program with the plain commands.

#include <filesystem>

#include "base/text/text.hpp"
#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Removes the start of a linker's message, which names an object in a random temporary file.
std::string without_object_name(std::string text) {
  const std::size_t end = text.find(".o: ");
  return end == std::string::npos ? text : text.erase(0, end);
}

class FastPaths : public Workspace {
 protected:
  FastPaths() {
    files.write("plain.yaml",
                "languages:\n  c: {quick_link: ''}\n  cpp: {quick_link: '', precompile: ''}\n"
                "  java: {class_archives: false}\n");
    write_sum_problem();
  }

  /// Runs the source on the input "1 2", and logs each action.
  Finished run_source(const std::string& name, const std::string& source) {
    files.write(name, source);
    return arbitro({"run", "sum", name, "--input", "sum/testcases/1.in", "--json", "-v"});
  }

  /// Runs the source on the fast path and on the plain one, and expects the same of both.
  Finished run_both_ways(const std::string& name, const std::string& source) {
    Finished fast = run_source(name, source);
    environment["ARBITRO_LANGUAGES"] = files / "plain.yaml";
    const Finished plain = run_source(name, source);
    environment.erase("ARBITRO_LANGUAGES");
    EXPECT_EQ(fast.status, plain.status) << fast << plain;
    for (const char* pointer : {"/verdict", "/compile/ok", "/compile/log", "/output", "/stderr"}) {
      EXPECT_NE(plain.at(pointer), "<absent>") << pointer << plain;
      EXPECT_EQ(without_object_name(fast.at(pointer)), without_object_name(plain.at(pointer)))
          << source;
    }
    return fast;
  }

  /// Overwrites the middle of each cached file of over 10 MiB, and returns how many there were.
  int damage_large_files() const {
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(files / "cache")) {
      if (!entry.is_regular_file() || entry.file_size() < 10 * mebibyte) continue;
      std::string bytes = read_file(entry.path(), gibibyte);
      bytes.replace(mebibyte, 8 * mebibyte, 8 * mebibyte, 'x');
      replace_file(entry.path(), bytes);
      ++count;
    }
    return count;
  }
};

/// Returns how often the compiler ran on the source itself.
std::size_t compilations_of(const std::string& name, const Finished& finished) {
  return split(" " + replace_all(finished.err, "ran: compile " + name, "\1"), '\1').size() - 1;
}

std::string small_headers() {
  return "#include <cassert>\n#include <cstdio>\n#include <utility>\n";
}

TEST_F(FastPaths, HeadersArePrecompiledForTheSecondSourceThatStartsWithThem) {
  const std::string first = small_headers() + "int main() {}";
  EXPECT_THAT(run_source("a.cpp", first).err, Not(HasSubstr("precompile")));
  const Finished second = run_both_ways("a.cpp", "// Mine\n" + small_headers() + R"(
#if __has_include("arbitro-precompiled.h") || __has_include("arbitro-precompiled.h.gch")
#error
#endif
int main() { std::printf("%d %d %d", __LINE__, __COUNTER__, __INCLUDE_LEVEL__); assert(1 > 2); })");
  EXPECT_THAT(second.err,
              HasSubstr("ran: precompile cassert cstdio utility: exited with status 0"));
  EXPECT_EQ(compilations_of("a.cpp", second), 1U) << second;
  EXPECT_EQ(second.at("/verdict"), "RTE");
  EXPECT_THAT(run_source("a.cpp", first).err, Not(HasSubstr("ran: compile")));

  const std::string unchecked = "#define NDEBUG\n" + small_headers() + "int main() { assert(0); }";
  run_source("a.cpp", unchecked + ";");
  const Finished third = run_both_ways("a.cpp", unchecked);
  EXPECT_THAT(third.err, HasSubstr("ran: precompile"));
  EXPECT_EQ(third.status, 0) << third;
}

TEST_F(FastPaths, MessagesAreThoseOfThePlainCommand) {
  run_source("a.cpp", small_headers() + "int main() {}");
  for (const auto& [body, message] : std::map<std::string, std::string>{
           {"int main() { return absent; }", "a.cpp:4:21"},
           {"int f() {} int main() {}", "warning: no return"},
           {"int main() { std::vector<int> v; }", "#include <vector>"},
           {"int main() { std::swap(1, 2); }", "In file included from"},
           {"int main() { assert(absent); }", "absent"},
           {"int f(); int main() { return f(); }", "undefined reference"}}) {
    const Finished fast = run_both_ways("a.cpp", small_headers() + body);
    EXPECT_THAT(fast.err, HasSubstr("precompile"));
    EXPECT_THAT(fast.at("/compile/log"), HasSubstr(message));
  }
}

TEST_F(FastPaths, ALinkersWarningIsKept) {
  const Finished fast =
      run_both_ways("a.c", "char* gets(char*); int main(void) { char s[9]; return !gets(s); }");
  EXPECT_THAT(fast.at("/compile/log"), HasSubstr("dangerous"));
  EXPECT_EQ(fast.status, 0) << fast;
}

TEST_F(FastPaths, AMissingLinkerIsNotTried) {
  files.write("config/arbitro/languages.yaml", "languages: {c: {quick_link: -fuse-ld=absent}}");
  const Finished finished = run_source("a.c", std::string(sum_in_c));
  EXPECT_EQ(finished.at("/output"), "3\n");
  EXPECT_EQ(compilations_of("a.c", finished), 1U) << finished;
}

TEST_F(FastPaths, PragmasHaveTheirUsualEffect) {
  // The program shows the macros, whether arithmetic is strict, and whether a call is inlined.
  const std::string body = small_headers() + R"(
#define QUOTED(text) #text
#define EXPANDED(text) QUOTED(text)
int main() {
  double zero = 0;
  if (std::scanf("x%lf", &zero) > 0) return 1;
  const double nan = zero / zero;
  std::puts(EXPANDED(__FAST_MATH__ __FINITE_MATH_ONLY__ __NO_MATH_ERRNO__ __SSE4_2__));
  std::printf("%d %d", nan != nan, __builtin_constant_p(std::make_pair(nan, 1).second));
})";
  const std::string fast = "#pragma GCC optimize(\"Ofast\")\n";
  const std::string target = "#pragma GCC target(\"sse4.2\")\n";
  run_source("a.cpp", fast + target + body + ";");
  const Finished precompiled = run_both_ways("a.cpp", fast + target + body);
  EXPECT_EQ(compilations_of("a.cpp", precompiled), 1U) << precompiled;
  EXPECT_THAT(precompiled.err, HasSubstr("ran: precompile cassert"));

  run_source("a.cpp", target + fast + body + ";");
  EXPECT_THAT(run_both_ways("a.cpp", target + fast + body).err, HasSubstr("try the pragmas"));
}

TEST_F(FastPaths, ASmallCacheGetsNoFurtherPrecompiledHeaders) {
  environment["ARBITRO_CACHE_SIZE"] = "256MiB";
  const auto second_run_with = [&](const std::string& header) {
    run_source("a.cpp", "#include <" + header + ">\nint main() {}");
    return run_source("a.cpp", "#include <" + header + ">\nint main() { return 0; }").err;
  };
  EXPECT_THAT(second_run_with("cstdio"), HasSubstr("ran: precompile"));
  EXPECT_THAT(second_run_with("cstdlib"), Not(HasSubstr("precompile")));
}

TEST_F(FastPaths, ClassArchivesChangeNoResultEvenWhenDamaged) {
  const std::string source = R"(import java.util.*;
public class Main {
  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    List raw = new ArrayList();
    raw.add(in.nextInt() + in.nextInt());
    System.out.printf("%d %.1f %s", raw.get(0), 0.25, Locale.getDefault());
    in.next();
  }
})";
  const Finished first = run_source("Main.java", source + "\n\n");
  if (first.status == 3 && contains(first.out, "install the package"))
    GTEST_SKIP() << first.at("/error/message");
  EXPECT_THAT(first.err, AllOf(HasSubstr("ran: archive the classes of java: exited with status 0"),
                               Not(HasSubstr("classes of javac"))));
  const Finished second = run_both_ways("Main.java", source);
  EXPECT_THAT(second.err, HasSubstr("ran: archive the classes of javac: exited with status 0"));
  EXPECT_THAT(second.at("/compile/log"), HasSubstr("unchecked"));
  EXPECT_THAT(second.at("/stderr"), HasSubstr("NoSuchElementException"));
  EXPECT_EQ(run_both_ways("Main.java", replace_all(source, "next()", "last()")).at("/verdict"),
            "CE");

  const std::string mapped = R"(import java.nio.file.*;
public class Main {
  public static void main(String[] arguments) throws Exception {
    String archive = Files.readSymbolicLink(Paths.get(".arbitro-classes.jsa")).toString();
    System.out.print(Files.lines(Paths.get("/proc/self/maps")).anyMatch(l -> l.endsWith(archive)));
  }
})";
  EXPECT_EQ(damage_large_files(), 2);
  EXPECT_EQ(run_source("Main.java", mapped).at("/output"), "true");

  // With this flag, the JVM refuses the archive.
  files.write("config/arbitro/languages.yaml",
              "languages: {java: {environment: {JAVA_TOOL_OPTIONS: -XX:-UseCompressedOops}}}");
  EXPECT_EQ(run_source("Main.java", source).at("/output"), second.at("/output"));
}

}  // namespace
}  // namespace arbitro::test
