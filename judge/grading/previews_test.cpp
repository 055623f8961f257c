#include "grading/previews.hpp"

#include <gtest/gtest.h>

#include "base/text/text.hpp"
#include "grading/grader.hpp"
#include "support/scratch.hpp"

namespace arbitro::grading {
namespace {

using namespace test;

/// The tests 0 to 99 in one subtask, of which 1 and 2 are public.
Problem hundred_tests() {
  Problem problem;
  for (int i = 0; i < 100; ++i)
    problem.tests.push_back({.name = std::to_string(i), .is_public = i == 1 || i == 2});
  problem.subtasks = {{.aggregation = Aggregation::sum, .tests = every_test(problem)}};
  return problem;
}

class Previews : public testing::Test {
 protected:
  /// Shows the keeper the last test first. Those past the end of `verdicts` are wrong.
  std::string shown(bool only_public, std::vector<Verdict> verdicts) {
    verdicts.resize(problem.tests.size(), Verdict::WA);
    const TestSet tests{std::vector<TestData>(verdicts.size())};
    Report report = blank_report(jury, tests, "");
    PreviewCollector keeper(jury, tests, only_public);
    const std::size_t open_before = open_files();
    for (std::size_t test = verdicts.size(); test-- > 0;) {
      const Verdict verdict = verdicts[test];
      report.tests[test].judgement.verdict = verdict;
      const Judgement made =
          verdict == Verdict::AC ? Judgement{verdict, 1} : Judgement{Verdict::WA};
      keeper.observe(test, {made, engine::File(memory_file())});
    }
    EXPECT_LT(open_files(), open_before + 15);
    std::vector<std::string> names;
    for (const TestPreview& preview : keeper.previews(report)) names.push_back(preview.test);
    return join(names, " ");
  }

  static std::size_t open_files() {
    return list_folder(open_file("/proc/self/fd", O_RDONLY).get()).size();
  }

  Scratch files;
  engine::Store store{files.path(), gibibyte};
  sandbox::Sandbox sandbox{{build_folder() / "bin/arbitro-sandbox", store.scratch(), 1}};
  engine::Engine engine{store, sandbox};
  languages::LanguageTable languages =
      languages::read_language_table({build_folder() / "share/arbitro/languages.yaml"});
  languages::Compiler compiler{languages, engine};
  Problem problem = hundred_tests();
  JuryPrograms jury{problem, compiler, {}};
};

TEST_F(Previews, AreTheTestsThatDecided) {
  EXPECT_EQ(shown(false, {}), "0");
  EXPECT_EQ(shown(false, std::vector(7, Verdict::AC)), "7");
  EXPECT_EQ(shown(false, std::vector(100, Verdict::AC)), "1");
}

TEST_F(Previews, ForAStudentAreOnlyPublicTests) {
  using enum Verdict;
  EXPECT_EQ(shown(true, {}), "1 2");
  EXPECT_EQ(shown(true, {WA, AC, WA}), "2");
  EXPECT_EQ(shown(true, {AC, AC, AC}), "1");
  EXPECT_EQ(shown(true, {AC, SKIP, SKIP}), "");
}

TEST_F(Previews, StayFewWhenEveryTestIsPublic) {
  for (arbitro::Test& test : problem.tests) test.is_public = true;
  EXPECT_EQ(shown(true, {}), "0 1 2 3");
}

}  // namespace
}  // namespace arbitro::grading
