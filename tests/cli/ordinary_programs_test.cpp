// These tests check that what works in a student's own shell works in the sandbox too.

#include "base/text/text.hpp"
#include "support/workspace.hpp"

namespace arbitro::test {
namespace {

class OrdinaryPrograms : public Workspace {
 protected:
  void SetUp() override { write_sum_problem("limits: {time: 20s}\n"); }

  /// Expects a Python program to be accepted if it runs `first` before it solves the problem.
  void expect_to_work(const std::string& first, std::vector<std::string> options = {}) const {
    const Finished graded =
        grade("a.py", first + "\nprint(sum(map(int, input().split())))\n", std::move(options));
    if (contains(graded.at("/error/message"), "does not work on this host"))
      GTEST_SKIP() << graded.at("/error/message");
    EXPECT_EQ(graded.at("/verdict"), "AC") << graded;
  }
};

TEST_F(OrdinaryPrograms, MayRaiseTheStackLimitButNotPastTheMemoryLimit) {
  expect_to_work("from resource import *\nsetrlimit(RLIMIT_STACK, (2**29, RLIM_INFINITY))");
  const Finished endless =
      grade("a.sh", "ulimit -s unlimited; down() { down; }; down", {"--memory-limit", "32MiB"});
  EXPECT_EQ(endless.at("/verdict"), "MLE") << endless;
}

TEST_F(OrdinaryPrograms, MayConvertNumbersOfAnyLength) {
  expect_to_work("assert len(str(int('7' * 9000) + " + std::string(5000, '1') + ")) == 9000");
}

TEST_F(OrdinaryPrograms, MayUseTheFileFunctions) {
  const std::string copying = R"(import os, shutil, tempfile
os.makedirs('a/b')
open('a/b/f', 'w').write('12345')
shutil.copy2('a/b/f', 'g')
shutil.copytree('a', 'c')
shutil.move('c', 'd')
shutil.rmtree('a')
with tempfile.TemporaryDirectory() as folder: os.rename('d', folder + '/d')
)";
  expect_to_work(copying, {"--isolation", "landlock"});
  expect_to_work(copying + R"(os.truncate('g', 2)
os.utime('g', (5, 5))
os.chmod('g', 0o640)
os.chmod(__file__, 0o700)
status = os.stat('g')
assert (status.st_size, status.st_mtime, status.st_mode & 0o777) == (2, 5, 0o640))",
                 {"--isolation", "namespaces"});
}

TEST_F(OrdinaryPrograms, MayMakeAScriptExecutableAndUseSeveralProcesses) {
  if (grade("a.c", sum_in_c).at("/sandbox/accounting") == "polling")
    GTEST_SKIP() << "a submission cannot start processes under polling";
  expect_to_work(R"(import concurrent.futures, multiprocessing, os
assert os.system('echo "#!/bin/sh" > step && chmod +x step && ./step') == 0
with multiprocessing.Pool(2) as pool: assert pool.map(abs, [-1, -2]) == [1, 2]
with concurrent.futures.ProcessPoolExecutor(2) as pool: assert pool.submit(abs, -3).result() == 3
queue, value = multiprocessing.Queue(), multiprocessing.Value('i', 4)
multiprocessing.Process(target=lambda: queue.put(value.value)).start()
assert queue.get() == 4)",
                 {"--isolation", "namespaces"});
}

TEST_F(OrdinaryPrograms, MayImportFromAnActivatedVirtualEnvironment) {
  ASSERT_EQ(
      Running({{"/usr/bin/python3", "-m", "venv", "--without-pip", files / "v"}}).wait().status, 0);
  environment["PATH"] = (files / "v/bin").string() + ":/usr/bin";
  EXPECT_EQ(grade("a.py", "import course").at("/verdict"), "RTE");
  const Path packages =
      std::filesystem::directory_iterator(files / "v/lib")->path() / "site-packages";
  replace_file(packages / "course.py", "");
  expect_to_work("import course");
}

TEST_F(OrdinaryPrograms, MayHaveTheirUnitTestsBesideThem) {
  files.write("work/solution.py", "print(sum(map(int, input().split())))\n");
  files.write("work/test_sum.py", "import unittest\nif __name__ == '__main__': unittest.main()\n");
  EXPECT_EQ(arbitro({"grade", "sum", "work", "--json"}).at("/verdict"), "AC");
}

TEST_F(OrdinaryPrograms, AreCompiledWithTheProblemsFlags) {
  const std::string modern = "// A comment that C89 lacks.\n" + std::string(sum_in_c);
  const std::string plain_revision = grade("a.c", modern).at("/revision");
  write_sum_problem("compiler_flags: {c: -ansi -Werror}\n");
  const Finished strict = grade("a.c", modern);
  EXPECT_EQ(strict.at("/verdict"), "CE");
  EXPECT_NE(strict.at("/revision"), plain_revision);
  EXPECT_EQ(grade("a.c", replace_all(sum_in_c, "; }", "; return 0; }")).at("/verdict"), "AC");
  write_sum_problem("compiler_flags: {c: -Wno-such -fno-such}\n");
  const Finished refused = grade("a.c", sum_in_c);
  EXPECT_EQ(refused.status, 3);
  EXPECT_THAT(refused.at("/error/message"), testing::HasSubstr("compiler_flags"));
}

struct SmallProgram {
  std::string file;
  /// It prints the sum of two numbers. A first number of 0 makes it crash, one of 1 makes it
  /// recurse as deep as the second, and one of 2 makes it take memory without end.
  std::string source;
};

std::ostream& operator<<(std::ostream& stream, const SmallProgram& program) {
  return stream << program.file;
}

class EachFurtherLanguage : public Workspace, public testing::WithParamInterface<SmallProgram> {};

TEST_P(EachFurtherLanguage, GetsTrueVerdicts) {
  write_sum_problem("limits: {time: 20s, memory: 128MiB}\n");
  for (const auto& [test, input] :
       std::map<std::string, std::string>{{"3", "0 0"}, {"4", "1 99999"}, {"5", "2 0"}}) {
    files.write("sum/testcases/" + test + ".in", input + "\n");
    files.write("sum/testcases/" + test + ".ans", "100000\n");
  }
  const Finished graded = grade(GetParam().file, GetParam().source);
  if (contains(graded.at("/error/message"), "install the package"))
    GTEST_SKIP() << graded.at("/error/message");
  EXPECT_EQ(graded.column("/tests", "verdict"), "AC AC RTE AC MLE") << graded;
  const Finished weakest = grade(GetParam().file, GetParam().source,
                                 {"--isolation", "landlock", "--accounting", "polling"});
  if (!contains(lower_case(weakest.at("/error/message")), "landlock")) {
    EXPECT_EQ(weakest.column("/tests", "verdict"), "AC AC RTE AC MLE") << weakest;
  }
  const Finished broken = grade(GetParam().file, "<?php this is ) no program\n");
  EXPECT_EQ(broken.at("/verdict"), "CE") << broken;
  EXPECT_THAT(broken.at("/compile/log"), testing::HasSubstr(GetParam().file));
}

INSTANTIATE_TEST_SUITE_P(
    Languages, EachFurtherLanguage,
    testing::Values(SmallProgram{"mine.cs", R"(using System;
using System.Linq;
class Sum {
  static int Down(int n) { return n == 0 ? 1 : Down(n - 1) + 1; }
  static void Main() {
    var n = Console.ReadLine().Split().Select(int.Parse).ToArray();
    if (n[0] == 0) throw new Exception();
    var kept = new System.Collections.Generic.List<string>();
    while (n[0] == 2) kept.Add(new string('x', 100000));
    Console.WriteLine(n[0] == 1 ? Down(n[1]) : new System.Numerics.BigInteger(n[0]) + n[1]);
  }
})"},
                    SmallProgram{"mine.php", R"(<?php
function down($n) { return $n == 0 ? 1 : down($n - 1) + 1; }
fscanf(STDIN, "%d %d", $a, $b);
if ($a == 0 || !ctype_digit("$b")) throw new Exception();
while ($a == 2) $kept[] = str_repeat("x", 100000);
echo $a == 1 ? down($b) : $a + $b;)"},
                    SmallProgram{"mine.rb", R"(def down(n) n == 0 ? 1 : down(n - 1) + 1 end
a, b = gets.split.map(&:to_i)
raise if a == 0
kept = []
kept << "x" * 100000 while a == 2
puts a == 1 ? down(b) : a + b)"},
                    SmallProgram{"mine.hs", R"(main = getLine >>= print . solve . map read . words
solve :: [Integer] -> Integer
solve [0, _] = error "no"
solve [1, n] = foldr (+) 1 (replicate (fromInteger n) 1)
solve [2, n] = head (reverse [n ..])
solve [a, b] = a + b)"}),
    [](const auto& program) { return Path(program.param.file).extension().string().substr(1); });

class EachCSharp : public OrdinaryPrograms, public testing::WithParamInterface<const char*> {};

TEST_P(EachCSharp, TakesTopLevelStatements) {
  const Finished graded = grade("Program.cs", R"(// Adds two numbers.
using System.Numerics;

var parts = Console.ReadLine().Split().ToList();
Console.WriteLine(BigInteger.Parse(parts[0]) + int.Parse(parts[1]));)",
                                {"-l", GetParam()});
  if (contains(graded.at("/error/message"), "install the package"))
    GTEST_SKIP() << graded.at("/error/message");
  EXPECT_EQ(graded.at("/verdict"), "AC") << graded;
}

INSTANTIATE_TEST_SUITE_P(Languages, EachCSharp, testing::Values("csharp", "dotnet"),
                         [](const auto& language) { return language.param; });

TEST_F(OrdinaryPrograms, MayBeInCpp23) {
  constexpr std::string_view source =
      "int main() { return 0uz; }\nstatic_assert(__cplusplus > 202002);\n";
  EXPECT_EQ(grade("a.cpp", source, {"-l", "cpp23"}).at("/verdict"), "WA");
}

}  // namespace
}  // namespace arbitro::test
