#include "formats/native/manifest.hpp"

#include <gmock/gmock.h>

#include "base/text/text.hpp"
#include "formats/native/tests.hpp"
#include "support/scratch.hpp"

namespace arbitro::formats {
namespace {

using namespace test;

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class Manifest : public testing::Test {
 protected:
  Manifest() {
    for (const char* name :
         {"testcases/1.in", "testcases/1.ans", "testcases/2.in", "testcases/2.out",
          "testcases/10.in", "testcases/10.a", "generators/gen.py", "reference/right.py"}) {
      files.write(name, "");
    }
  }

  Problem read(const std::string& text) const {
    files.write("problem.yaml", text);
    return read_native_package(files.path());
  }

  /// Returns the diagnostics for a manifest that gives its format on line 1, followed by `rest`.
  std::string mistakes(const std::string& rest, const std::string& first = "format: 1\n") const {
    try {
      read(first + rest);
    } catch (const PackageError& error) {
      return replace_all(error.what(), files.path().string() + "/", "");
    }
    return "none";
  }

  Scratch files;
};

TEST_F(Manifest, WithOnlyAFormatAllStoredTestsFormOneSumSubtask) {
  const Problem problem = read("format: 1");
  ASSERT_EQ(problem.subtasks.size(), 1);
  EXPECT_EQ(problem.subtasks[0].points, 100);
  EXPECT_EQ(problem.subtasks[0].aggregation, Aggregation::sum);
  std::vector<std::string> answers;
  answers.reserve(problem.tests.size());
  for (const arbitro::Test& test : problem.tests) answers.push_back(test.answer.filename());
  EXPECT_THAT(answers, ElementsAre("1.ans", "2.out", "10.a"));
  EXPECT_EQ(problem.limits.time, 1s);
  EXPECT_EQ(problem.limits.memory, 256 * mebibyte);
}

TEST_F(Manifest, ListsOfValuesGiveTheSameTestsAsTheLinesWrittenOut) {
  const auto tests_of = [&](const std::string& entries) {
    std::vector<std::string> tests;
    const Problem problem = read("format: 1\nsubtasks: {tests: [" + entries + "]}");
    tests.reserve(problem.tests.size());
    for (const arbitro::Test& test : problem.tests)
      tests.push_back(test.name + " " + join(test.generator_arguments, "|"));
    return tests;
  };
  EXPECT_EQ(tests_of(R"({generate: "gen.py -n={n} {shape} {seed}", count: 2,
                         for: {n: -1..0, shape: [a b, "{n}"]}})"),
            tests_of(R"({generate: "gen.py -n=-1 'a b' {seed}", count: 2},
                        {generate: "gen.py -n=-1 {n} {seed}", count: 2},
                        {generate: "gen.py -n=0 'a b' {seed}", count: 2},
                        {generate: "gen.py -n=0 {n} {seed}", count: 2})"));
  EXPECT_THAT(tests_of(R"({generate: "gen.py {1,2} {n} {1..3}"})"),
              ElementsAre("subtask1-01 {1,2}|{n}|{1..3}"));
}

TEST_F(Manifest, MistakesInListsOfValuesAreNamed) {
  for (const auto& [lists, complaint] :
       {std::pair("{a: [1]}", "no values for '{b}'"),
        {"{a: [1], b: [1], c: [1]}", "does not use '{c}'"},
        {"{a: [1], b: [1], seed: [1]}", "chooses {seed} itself"},
        {"{a: [1], b: []}", "'b' has no list of values"},
        {"{a: [1], b: 3..1}", "a rising range"},
        {"{a: [1], b: -9223372036854775808..9223372036854775807}", "a rising range"},
        {"{a: 1..1000, b: 1..1000}", "over the limit of 100000 tests"},
        {"[1, 2]", "must give names and their values"}}) {
    EXPECT_THAT(
        mistakes(std::string("subtasks: {tests: {generate: 'gen.py {a} {b} {seed}', for: ") +
                 lists + "}}"),
        HasSubstr(complaint));
  }
}

TEST_F(Manifest, MistakesInExpectationsAreNamed) {
  for (const auto& [lines, complaint] :
       {std::pair("invalid_inputs: [{text: x}]", "needs a validator"),
        {"validator: gen.py\ninvalid_inputs: [{text: x, subtask: al}]", "did you mean 'all'?"},
        {"validator: gen.py\ninvalid_inputs: [{text: x, file: 1.in}]", "exactly one of"},
        {"valid_outputs: [{test: 3, text: x}]", "no test is named '3'"},
        {"valid_outputs: [{test: 1, file: ../problem.yaml}]", "leads out of its folder"},
        {"invalid_outputs: [{test: 1, file: 'x*'}]", "no file 'x*'"},
        {"solutions: {right.py: WA or TL}", "'TL'"},
        {"subtasks: {tests: {file: 1.in}, omits: x}", "no subtask is named 'x'"}}) {
    EXPECT_THAT(mistakes(lines), HasSubstr(complaint));
  }
}

TEST_F(Manifest, IsTheSameHoweverItWasSaved) {
  const std::string text = "format: 1\r\ntitle: Sum\r\nlimits:\r\n  time: 1500ms\r\n";
  for (const std::string& saved :
       {text, "\xEF\xBB\xBF" + text, as_utf16(text), "---\n" + text + "---\n"}) {
    EXPECT_EQ(read(saved).title, "Sum");
    EXPECT_EQ(read(saved).limits.time, 1500ms);
  }
  EXPECT_EQ(read("format: 1\ntitle: Citt\xE0").title, "Città");
}

TEST_F(Manifest, BothLayoutsTakeTheSameText) {
  const std::string text = "format: 1\nsolutions: {right.py: AC}";
  files.write("problems/sum/problem.yaml", text);
  files.write("testcases/sum/only.in", "");
  files.write("reference/sum/right.py", "");
  const Problem spread = read_native_package(files / "problems/sum");
  EXPECT_EQ(spread.tests.at(0).input, files / "testcases/sum/only.in");
  EXPECT_EQ(spread.solutions.at(0).program.files[0], files / "reference/sum/right.py");
  EXPECT_EQ(read(text).solutions.at(0).program.files[0], files / "reference/right.py");
}

TEST_F(Manifest, IncludedTestsComeFirstAndAreHeldOnce) {
  const Problem problem = read(R"(format: 1
subtasks:
  - {name: all, points: 57.5, includes: [a, b], requires: a, tests: [{file: "*.in"}]}
  - {name: a, includes: [b], tests: [{file: 2.in}]}
  - {name: b, tests: [{file: 10.in}]})");
  EXPECT_EQ(problem.tests.size(), 3);
  EXPECT_THAT(problem.subtasks[0].tests, ElementsAre(2, 1, 0));
  EXPECT_THAT(problem.subtasks[0].prerequisites, ElementsAre(1));
  EXPECT_EQ(max_score(problem), Score(115) / 2);
}

TEST_F(Manifest, ASeedDependsOnlyOnItsCommandAndIndex) {
  const std::string start = "format: 1\nsubtasks:\n- name: s\n  tests:\n";
  const std::string line = "  - generate: gen.py --seed={seed}\n    count: 2\n";
  const Problem alone = read(start + line);
  const Problem later = read(start + "  - generate: gen.py other {seed}\n" + line);
  EXPECT_EQ(alone.tests[1].name, "s-02");
  EXPECT_EQ(alone.tests[1].generator_arguments, later.tests[2].generator_arguments);
  EXPECT_NE(alone.tests[0].generator_arguments, alone.tests[1].generator_arguments);
  // Stored checksums depend on this seed. It is the first 31 bits of the BLAKE2b-256 digest of
  // "gen.py {seed}\n0".
  EXPECT_EQ(seed_for({"gen.py", "{seed}"}, 0), 1071127621U);
}

TEST_F(Manifest, AllMistakesAreGivenAtOnceWithLineAndRemedy) {
  EXPECT_EQ(mistakes("chekcer: lines\nlimits: {time: soon}\nvalidator: gem.py"),
            "problem.yaml:2: unknown key 'chekcer'\n  remedy: did you mean 'checker'?\n"
            "problem.yaml:3: 'time' cannot be 'soon'\n"
            "  remedy: write a time from 1 ms to an hour, such as 1s, 1.5 or 500ms\n"
            "problem.yaml:4: no file 'gem.py' in generators\n"
            "  remedy: put it there, or did you mean 'gen.py'?");
}

TEST_F(Manifest, EachKindOfMistakeIsRefusedAtItsLine) {
  const std::string one = "tests: [{file: 1.in}]";
  for (const auto& [text, complaint] : std::vector<std::pair<std::string, std::string>>{
           {"title: a\ntitle: b", ":3: duplicate key 'title'"},
           {"subtasks:\n- name: a", ":3: the subtask 'a' is empty"},
           {"subtasks: []", ":2: there must be from 1"},
           {"subtasks:\n- {name: a, requires: b, " + one + "}\n- {name: b, requires: a, " + one +
                "}",
            ":4: 'requires' forms a cycle: a -> b -> a"},
           {"subtasks:\n- {name: a, includes: a}", ":3: 'includes' forms a cycle"},
           {"subtasks:\n- {name: a, includes: b}", ":3: no subtask is named 'b'"},
           {"subtasks:\n- {name: a, " + one + "}\n- {name: a, " + one + "}", ":4: two subtasks"},
           {"subtasks:\n- {points: -1, " + one + "}", ":3: 'points' cannot be"},
           {"subtasks:\n- {name: ../a, " + one + "}", ":3: 'name' cannot be"},
           {"subtasks:\n- tests:\n  - file: 3.in", ":4: no file '3.in'"},
           {"subtasks:\n- tests:\n  - file: ../problem.yaml", ":4: '../problem.yaml' leads out"},
           {"subtasks:\n- tests:\n  - {generate: gen.py, count: 2}", ":4: all 2 of these tests"},
           {"subtasks:\n- tests:\n  - {generate: gen.py, count: 1e9}", ":4: 'count' cannot be"},
           {"subtasks:\n- tests:\n  - generate: gen.py 'a", ":4: 'generate' cannot be"},
           {"subtasks:\n- tests: [1.in]", ":3: 'tests' must hold keys"},
           {"solutions: {right.py: OK}", ":2: 'right.py' cannot be 'OK'"},
           {"solutions: {right.py: {subtasks: {al: AC}}}", "did you mean 'all'?"},
           {"time_limit: 2", "did you mean 'limits'?"},
           {"subtasks:\n- tests:\n  - generate: gen.py > 1.txt", ":4: '>' means nothing"},
           {"subtasks:\n- tests:\n  - generate: gen.py {sed}", ":4: '{sed}' means nothing"},
           {"subtasks: [{tests: [{generate: gen.py}]}]\nsolutions: {right.py: WA}",
            ":3: the first solution writes the answers"},
           {"checker: token", "did you mean 'tokens'?"},
           {"type: interactive", ":2: an interactive problem needs an interactor"},
           {"io: {input: a/b}", ":2: 'input' cannot be"},
           {"limits:\n\ttime: 1", ":3: the line is indented with a tab"},
           {"title: [a", "not valid YAML"},
           {"---\ntitle: a", ":3: text follows the end"}}) {
    EXPECT_THAT(mistakes(text), AllOf(HasSubstr(complaint), HasSubstr("remedy: "))) << text;
  }
  EXPECT_THAT(mistakes("", ""), HasSubstr("'format' is missing"));
  EXPECT_THAT(mistakes("", "just words"), HasSubstr("must hold keys"));
  EXPECT_THAT(mistakes("new: key", "format: 2\n"), testing::EndsWith("this one reads format 1"));
}

TEST_F(Manifest, DocumentsPastTheLimitsAreRefused) {
  EXPECT_THAT(mistakes("title: " + std::string(100, '[') + std::string(100, ']')),
              HasSubstr("limit of 32 levels"));
  std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x]\n";
  for (int level = 1; level < 20; ++level) {
    const std::string name = "a" + std::to_string(level);
    const std::vector<std::string> aliases(8, "*a" + std::to_string(level - 1));
    bomb += join({name, ": &", name, " [", join(aliases, ", "), "]\n"}, "");
  }
  EXPECT_THAT(mistakes(bomb), HasSubstr("limit of 200000 values"));
}

TEST_F(Manifest, TestFilesThatAreNotUsedAreWarnedOf) {
  EXPECT_EQ(read("format: 1\nsubtasks: [{tests: [{file: 1*.in}]}]").warnings.at(0).message,
            "no test uses 2.in, 2.out");
}

TEST_F(Manifest, ACheckerThatIsNotNamedIsWarnedOf) {
  files.write("checkers/checker.cpp", "");
  EXPECT_EQ(read("format: 1").warnings.at(0).remedy, "add 'checker: checker.cpp'");
}

}  // namespace
}  // namespace arbitro::formats
