#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "../lib/problem_testing.hpp"
#include "castle_checker.hpp"
#include "castle_oracle.hpp"
#include "run_checker.hpp"

namespace castle {
namespace {

using arbitro::is_accepted;
using arbitro::is_judge_error;
using arbitro::is_partial;
using arbitro::is_wrong;
using arbitro::Verdict;
using namespace std::string_view_literals;

const std::string& sample() {
  static const std::string text = arbitro::read_source_file("testcases/castle/sample.in");
  return text;
}

Verdict judge(std::string_view output, std::string_view input = sample()) {
  return arbitro::check_texts(check, input, output);
}

std::string output_of(int rooms, int largest, const std::string& wall) {
  return std::to_string(rooms) + "\n" + std::to_string(largest) + "\n" + wall + "\n";
}

// Submits every side of every module as the wall to remove, including positions just outside the
// castle, and returns the walls that the checker accepts.
std::set<std::string> accepted_walls(const std::string& input, int rows, int columns,
                                     oracle::Measures right) {
  std::set<std::string> accepted;
  for (const Module module : Grid(rows + 2, columns + 2, 0).modules()) {
    for (const char side : "NSEW"sv) {
      const std::string wall = oracle::wall_name(module.row, module.column, side);
      const double points = judge(output_of(right.rooms, right.largest, wall), input).points();
      if (points == 1) {
        accepted.insert(wall);
      } else {
        EXPECT_EQ(points, 0.5) << wall;
      }
    }
  }
  return accepted;
}

std::vector<oracle::Plan> legal_plans(std::size_t count) {
  arbitro::Random random(1994);
  std::vector<oracle::Plan> plans;
  while (plans.size() < count) {
    const oracle::Plan plan = oracle::random_plan(5, random);
    if (oracle::measure(plan).rooms >= 3) plans.push_back(plan);
  }
  return plans;
}

TEST(CastleChecker, AcceptsTheStoredAnswer) {
  EXPECT_THAT(judge(arbitro::read_source_file("testcases/castle/sample.ans")), is_accepted());
}

TEST(CastleChecker, AcceptsExactlyTheEightWallsOfTheSample) {
  EXPECT_THAT(accepted_walls(sample(), 4, 7, {5, 9}),
              testing::UnorderedElementsAre("3 2 S", "4 2 N", "3 3 E", "3 4 W", "3 3 S", "4 3 N",
                                            "4 1 E", "4 2 W"));
}

TEST(CastleChecker, AcceptsExactlyTheWallsThatBruteForceFinds) {
  for (const oracle::Plan& plan : legal_plans(80)) {
    const std::string input = oracle::input_of(plan);
    SCOPED_TRACE(input);
    EXPECT_EQ(accepted_walls(input, plan.rows, plan.columns, oracle::measure(plan)),
              oracle::best_walls(plan));
  }
}

TEST(CastleChecker, AnyOtherNumberCostsAQuarter) {
  for (const oracle::Plan& plan : legal_plans(30)) {
    const std::string input = oracle::input_of(plan);
    const auto [rooms, largest] = oracle::measure(plan);
    const std::string wall = *oracle::best_walls(plan).begin();
    SCOPED_TRACE(input);
    for (int n = -1; n <= plan.rows * plan.columns + 1; ++n) {
      EXPECT_EQ(judge(output_of(n, largest, wall), input).points(), n == rooms ? 1 : 0.75);
      EXPECT_EQ(judge(output_of(rooms, n, wall), input).points(), n == largest ? 1 : 0.75);
    }
  }
}

TEST(CastleChecker, EachLineEarnsItsShareWhateverTheOthersHold) {
  const std::vector<std::string> bad_numbers{"0",  "-5",  "five", "5.0", "+5",
                                             "09", "9\1", " 5",   "\t9", "4294967301"};
  std::vector<std::string> firsts = bad_numbers;
  std::vector<std::string> seconds = bad_numbers;
  firsts.emplace_back("5");
  seconds.emplace_back("9");
  for (const std::string& first : firsts) {
    for (const std::string& second : seconds) {
      for (const std::string third :
           {"4 1 E", "4 1 e", "4 1 East", "4 1E", "4 1", "4,1,E", "E 4 1", " 4 1 E", ""}) {
        const double points =
            (first == "5" ? 0.25 : 0) + (second == "9" ? 0.25 : 0) + (third == "4 1 E" ? 0.5 : 0);
        const std::string output = (testing::Message() << first << '\n'
                                                       << second << '\n'
                                                       << third)
                                       .GetString();
        EXPECT_EQ(judge(output).points(), points) << output;
      }
    }
  }
}

TEST(CastleChecker, AMissingAnswerEarnsNothing) {
  EXPECT_THAT(judge(""), is_wrong("expected the number of rooms, found the end of the file"));
  EXPECT_THAT(judge("5\n"), is_partial(0.25, "expected the size of the largest room, found the"));
  EXPECT_THAT(judge("5\n9\n"), is_partial(0.5, "expected the wall to remove, found the end"));
  EXPECT_THAT(judge("5\n4 1 E\n"), is_partial(0.25, "expected the wall to remove"));
}

TEST(CastleChecker, AnythingAfterTheThirdAnswerScoresNothing) {
  for (const std::string_view output :
       {"5\n9\n4 1 E\n4 2 W\n"sv, "5\n9\n4 1 E x\n"sv, "5\n9\n4 1 E\n\n\n\0"sv, "5\n9\n0\n0\n"sv,
        "5\n9\n4\n1\nE\n"sv, "4 5\n9\n4 1 E\n"sv}) {
    EXPECT_THAT(judge(output), is_wrong("more than the three answers")) << output;
  }
  EXPECT_THAT(judge("5\n9\n4 1 E\n\nbye\n"), is_wrong("line 5: "));
}

TEST(CastleChecker, AnswersMustBeOnLinesOfTheirOwn) {
  EXPECT_THAT(judge("5 9 4 1 E\n"), is_wrong("line 1: expected the end of the line"));
}

TEST(CastleChecker, MakesAPromptEvident) {
  for (const std::string prompt : {"Enter n: ", "Enter n:\n", "Rows? Columns? ", "Hello\n"}) {
    EXPECT_THAT(judge(prompt + "5\n9\n4 1 E\n"), is_wrong("the right answer follows extra text"));
  }
  EXPECT_THAT(judge("Enter n: 6\n9\n4 1 E\n"), is_wrong(R"(starts with "Enter n: 6")"));
}

TEST(CastleChecker, NamesThePlaceAndTheRule) {
  const auto with_wall = [](const std::string& wall) { return judge(output_of(5, 9, wall)); };
  EXPECT_THAT(with_wall("1 1 E"), is_partial(0.5, "row 1, column 1: the module has no east wall"));
  EXPECT_THAT(with_wall("4 1 S"), is_partial(0.5, "column 1: the south wall is an outer wall"));
  EXPECT_THAT(with_wall("1 1 S"), is_partial(0.5, "south wall has the same room on both sides"));
  EXPECT_THAT(with_wall("1 2 E"), is_partial(0.5, "a room of 12 modules, but 16 is possible"));
  EXPECT_THAT(with_wall("5 1 N"), is_partial(0.5, "the row of the wall (an integer from 1 to 4)"));
  EXPECT_THAT(with_wall("4 1 e"), is_partial(0.5, R"((N, S, E or W), found "e")"));
  EXPECT_EQ(judge("4\n8\n4 1 E\n").message(),
            "line 1: the number of rooms is 5, not 4; "
            "line 2: the size of the largest room is 9, not 8");
  EXPECT_THAT(judge(" 5\n9\n4 1 E"), is_partial(0.75, "a blank comes before the number of rooms"));
  EXPECT_THAT(judge("\xff\xfe"
                    "5\0\n\0"sv),
              is_wrong("UTF-16"));
}

TEST(CastleRules, AWallOffTheGridIsAFaultAtItsModule) {
  const Castle castle(2, 2);
  const auto fault = find_wall_fault(castle, Rooms(castle), {{-1, 1}, south});
  ASSERT_TRUE(fault);
  EXPECT_THAT(fault->message(), testing::StartsWith("row 0, column 2: there is no such module"));
}

TEST(CastleChecker, ForgivesSloppyOutputsAndInputs) {
  arbitro::Random random(1);
  for (int round = 0; round < 200; ++round) {
    const std::string input = arbitro::make_sloppy(sample(), random);
    EXPECT_THAT(judge(arbitro::make_sloppy("5\n9\n4 1 E\n", random), input), is_accepted());
    EXPECT_THAT(judge(arbitro::make_sloppy("5\n8\n4 1 E\n", random), input), is_partial(0.75));
  }
  EXPECT_THAT(judge("5\n9\n4  1\tE\n"), is_accepted());
}

TEST(CastleChecker, AFaultyInputIsAJudgeError) {
  EXPECT_THAT(judge("3\n1\n1 1 E", "1\n3\n15 15\n"), is_judge_error("found the end of the file"));
  EXPECT_THAT(judge("3\n1\n1 1 E", "1\n3\n15 15 15 15\n"), is_judge_error("expected the end"));
  EXPECT_THAT(judge("3\n1\n1 1 E", "1\n3\n15 15 0\n"), is_judge_error("not listed by the module"));
  EXPECT_THAT(judge("3\n1\n1 1 E", "1\n3\n14 15 15\n"), is_judge_error("outer wall"));
}

TEST(CastleChecker, SurvivesJunk) {
  arbitro::Random random(2);
  for (int round = 0; round < 1500; ++round) {
    const Verdict verdict = judge(arbitro::make_junk("5\n9\n4 1 E\n", random));
    EXPECT_NE(verdict.kind(), Verdict::Kind::judge_error);
    EXPECT_PRED1(arbitro::is_presentable, verdict.message());
    EXPECT_PRED1(arbitro::is_presentable, judge("5", make_junk(sample(), random)).message());
  }
  for (const char byte : "9 \n\0:"sv) EXPECT_THAT(judge(std::string(200000, byte)), is_wrong());
}

}  // namespace
}  // namespace castle
