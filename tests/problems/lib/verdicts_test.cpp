#include <unistd.h>

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "problem_testing.hpp"
#include "run_checker.hpp"
#include "run_validator.hpp"
#include "run_visualizer.hpp"
#include "verdict.hpp"

namespace arbitro {
namespace {

using testing::ExitedWithCode;

TEST(Verdict, PartialPointsDecideTheKind) {
  EXPECT_THAT(Verdict::partial(0, "none"), is_wrong("none"));
  EXPECT_THAT(Verdict::partial(0.25, "some"), is_partial(0.25, "some"));
  EXPECT_THAT(Verdict::partial(1, "all"), is_accepted());
  for (const double points : {-0.1, 1.5, std::nan("")}) {
    EXPECT_THAT(Verdict::partial(points, ""), is_judge_error("not from 0 to 1"));
  }
}

[[noreturn]] void exit_with(const Verdict& verdict) { std::_Exit(verdict.report()); }

TEST(VerdictDeathTest, FollowsTestlibsConventions) {
  EXPECT_EXIT(exit_with(Verdict::accept("fine")), ExitedWithCode(0), "^fine\n$");
  EXPECT_EXIT(exit_with(Verdict::reject("100%s")), ExitedWithCode(1), "^100%s\n$");
  EXPECT_EXIT(exit_with(Verdict::judge_error("ours")), ExitedWithCode(3), "^ours\n$");
  EXPECT_EXIT(exit_with(Verdict::partial(0.25, "so")), ExitedWithCode(7), "^points 0.25 so\n$");
  EXPECT_EXIT(exit_with(Verdict::partial(1e-7, "")), ExitedWithCode(7), "^points 0.0000001 ");
}

// A checker for the tests. An output equal to the answer is accepted, and an output equal to the
// input earns half the points.
Verdict check(LenientReader& input, LenientReader& output, LenientReader& answer) {
  const int half = input.read_integer("n", 0, 9);
  const int right = answer.read_integer("n", 0, 9);
  if (half == right) throw std::logic_error("a bug");
  const int given = output.read_integer("n", 0, 9);
  if (given == right) return Verdict::accept();
  return given == half ? Verdict::partial(0.5, "half") : Verdict::reject("no good");
}

TEST(CheckTexts, BlamesWhoeverWroteTheFaultyFile) {
  EXPECT_THAT(check_texts(check, "1", "2", "2"), is_accepted());
  EXPECT_THAT(check_texts(check, "1", "1", "2"), is_partial(0.5, "half"));
  EXPECT_THAT(check_texts(check, "1", "x", "2"), is_wrong("line 1: expected n"));
  EXPECT_THAT(check_texts(check, "x", "2", "2"), is_judge_error("the input is faulty: line 1"));
  EXPECT_THAT(check_texts(check, "1", "2", "x"), is_judge_error("the answer is faulty: line 1"));
  EXPECT_THAT(check_texts(check, "2", "2", "2"), is_judge_error("the checker failed: a bug"));
}

TEST(CheckTexts, GivesNoPointsForAnOutputThatGoesOn) {
  EXPECT_THAT(check_texts(check, "1", "2 3", "2"), is_wrong("expected the end of the file"));
  EXPECT_THAT(check_texts(check, "1", "1\n3", "2"), is_wrong("expected the end of the file"));
  EXPECT_THAT(check_texts(check, "1", "3 3", "2"), is_wrong("no good"));
}

TEST(CheckTexts, SaysWhenTheRightAnswerFollowsAPrompt) {
  for (const std::string prompt : {"Enter n: ", "n?", "> ", "Hello\nn = ", "a: b: "}) {
    EXPECT_THAT(check_texts(check, "1", prompt + "2\n", "2"),
                is_wrong("the right answer follows extra text, " + quote(prompt)));
  }
  EXPECT_THAT(check_texts(check, "1", "Type a number\n2\n", "2"), is_wrong("follows extra text"));
  EXPECT_THAT(check_texts(check, "1", "Enter n: 3\n", "2"), is_wrong(R"(in "Enter n: 3")"));
}

class ProgramDeathTest : public testing::Test {
 protected:
  void SetUp() override { ASSERT_NE(mkdtemp(folder_.data()), nullptr); }
  void TearDown() override { std::filesystem::remove_all(folder_); }

  const std::string& folder() const { return folder_; }

  // Writes `text` to a new file, and returns the file's path.
  std::string file(const std::string& text) {
    std::string path = folder_ + "/" + std::to_string(++file_count_);
    std::ofstream(path) << text;
    return path;
  }

 private:
  std::string folder_ = testing::TempDir() + "arbitro-libraries-XXXXXX";
  int file_count_ = 0;
};

[[noreturn]] void exit_from_checker(const std::vector<std::string>& paths) {
  std::vector<const char*> argv{"checker"};
  for (const std::string& path : paths) argv.push_back(path.c_str());
  std::_Exit(run_checker(static_cast<int>(argv.size()), argv.data(), check));
}

TEST_F(ProgramDeathTest, ACheckerJudgesItsThreeFiles) {
  const std::string one = file("1\n");
  const std::string two = file("2\n");
  EXPECT_EXIT(exit_from_checker({one, two, two}), ExitedWithCode(0), "");
  EXPECT_EXIT(exit_from_checker({one, one, two}), ExitedWithCode(7), "^points 0.5 half");
  EXPECT_EXIT(exit_from_checker({one, file(""), two}), ExitedWithCode(1), "found the end of the");
  EXPECT_EXIT(exit_from_checker({one, two}), ExitedWithCode(3), "^usage");
}

TEST_F(ProgramDeathTest, ACheckerExplainsAFileThatItCannotRead) {
  const std::string one = file("1\n");
  const std::string absent = folder() + "/absent";
  const std::string huge = file("");
  std::filesystem::resize_file(huge, (256 << 20) + 1);
  EXPECT_EXIT(exit_from_checker({absent, one, one}), ExitedWithCode(3), "input cannot be opened");
  EXPECT_EXIT(exit_from_checker({one, one, folder()}), ExitedWithCode(3), "answer cannot be read");
  EXPECT_EXIT(exit_from_checker({one, absent, one}), ExitedWithCode(3), "output cannot be opened");
  EXPECT_EXIT(exit_from_checker({one, huge, one}), ExitedWithCode(1), "larger than 256 MiB");
}

[[noreturn]] void exit_from_validator(const std::string& path, const char* word) {
  if (std::freopen(path.c_str(), "r", stdin) == nullptr) std::abort();
  const std::array argv{"validator", word};
  std::_Exit(run_validator(2, argv.data(), {"lines"}, [](const auto& arguments, auto& input) {
    for (int left = arguments.integer("lines", 0, 1000000); left > 0; --left) {
      input.read_line("a line");
    }
  }));
}

TEST_F(ProgramDeathTest, AValidatorMustReadAllOfStdin) {
  const std::string lines = file(std::string(200000, '\n'));
  EXPECT_EXIT(exit_from_validator(lines, "--lines=200000"), ExitedWithCode(0), "^$");
  EXPECT_EXIT(exit_from_validator(lines, "--lines=199999"), ExitedWithCode(1), "^line 200000,");
  EXPECT_EXIT(exit_from_validator(lines, "--line=1"), ExitedWithCode(2), "^unknown argument");
  EXPECT_EXIT(exit_from_validator(folder(), "--lines=0"), ExitedWithCode(1), "cannot be read");
}

[[noreturn]] void exit_from_logging_validator(const std::string& path, const std::string& log) {
  if (std::freopen(path.c_str(), "r", stdin) == nullptr) std::abort();
  setenv("ARBITRO_BOUNDS", log.c_str(), 1);
  const std::array argv{"validator"};
  std::_Exit(run_validator(1, argv.data(), {}, [](const auto& /*arguments*/, auto& input) {
    input.read_integer("rows", 1, 9);
    input.read_newline();
  }));
}

TEST_F(ProgramDeathTest, AValidatorLogsTheBoundsOfAValidInputOnly) {
  const std::string log = folder() + "/bounds";
  EXPECT_EXIT(exit_from_logging_validator(file("9\nmore"), log), ExitedWithCode(1), "^line 2");
  EXPECT_EXIT(exit_from_logging_validator(file("9\n"), ""), ExitedWithCode(0), "^$");
  EXPECT_FALSE(std::filesystem::exists(log));

  EXPECT_EXIT(exit_from_logging_validator(file("1\n"), log), ExitedWithCode(0), "^$");
  EXPECT_EXIT(exit_from_logging_validator(file("9\n"), log), ExitedWithCode(0), "^$");
  std::ostringstream text;
  text << std::ifstream(log).rdbuf();
  EXPECT_EQ(text.str(), "\"rows\": max-value-hit\n");

  EXPECT_EXIT(exit_from_logging_validator(file("9\n"), folder()), ExitedWithCode(2),
              "^ARBITRO_BOUNDS names a file that cannot be written");
}

GridPicture draw_texts(std::string_view input, std::optional<std::string_view> output) {
  if (input.empty()) throw std::runtime_error("it is empty");
  return {std::string(input) + " and " + std::string(output.value_or("nothing")), 1, 1, 1};
}

// Runs the visualizer and exits with its status. Stdout is redirected to stderr, because a death
// test can inspect only stderr.
[[noreturn]] void exit_from_visualizer(const std::vector<std::string>& paths) {
  std::vector<const char*> argv{"draw"};
  for (const std::string& path : paths) argv.push_back(path.c_str());
  dup2(STDERR_FILENO, STDOUT_FILENO);
  std::_Exit(run_visualizer(static_cast<int>(argv.size()), argv.data(), draw_texts));
}

TEST_F(ProgramDeathTest, AVisualizerDrawsWhateverBecameOfTheOutput) {
  const std::string input = file("in");
  EXPECT_EXIT(exit_from_visualizer({input, file("out")}), ExitedWithCode(0), ">in and out<");
  EXPECT_EXIT(exit_from_visualizer({input, file("")}), ExitedWithCode(0), ">in and <");
  EXPECT_EXIT(exit_from_visualizer({input}), ExitedWithCode(0), ">in and nothing<");
  EXPECT_EXIT(exit_from_visualizer({input, folder() + "/absent"}), ExitedWithCode(0),
              ">in and nothing<.*the output cannot be opened");
}

TEST_F(ProgramDeathTest, AVisualizerNeedsASoundInput) {
  EXPECT_EXIT(exit_from_visualizer({}), ExitedWithCode(2), "usage: draw");
  EXPECT_EXIT(exit_from_visualizer({file("")}), ExitedWithCode(1), "the input: it is empty");
  EXPECT_EXIT(exit_from_visualizer({folder()}), ExitedWithCode(1), "the input: it cannot be read");
}

}  // namespace
}  // namespace arbitro
