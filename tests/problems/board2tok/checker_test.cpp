#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "../lib/problem_testing.hpp"
#include "board2tok_checker.hpp"
#include "run_checker.hpp"
#include "tiling_oracle.hpp"

namespace board2tok {
namespace {

using arbitro::is_accepted;
using arbitro::is_wrong;
using arbitro::Verdict;
using namespace std::string_view_literals;

constexpr std::string_view symbols = "01234NESW";
constexpr Puzzle sample{3, {1, 1}};

std::string sample_answer() { return arbitro::read_source_file("testcases/board2tok/sample.ans"); }

Verdict judge(const Puzzle& puzzle, std::string_view output) {
  const std::string input = std::to_string(puzzle.k) + " " + std::to_string(puzzle.hole.row) + " " +
                            std::to_string(puzzle.hole.column) + "\n";
  return arbitro::check_texts(check, input, output);
}

bool accepts(const Puzzle& puzzle, std::string_view output) {
  return judge(puzzle, output).kind() == Verdict::Kind::accepted;
}

std::vector<std::string> all_tilings(const Puzzle& puzzle) {
  return oracle::all_tilings(puzzle.side(), puzzle.hole.row, puzzle.hole.column);
}

// Returns every tiling of the sample. The list is computed once and shared by the tests.
const std::vector<std::string>& sample_tilings() {
  static const std::vector<std::string> tilings = all_tilings(sample);
  return tilings;
}

std::vector<Puzzle> puzzles_of_size(int k) {
  std::vector<Puzzle> puzzles;
  for (int row = 0; row < 1 << k; ++row) {
    for (int column = 0; column < 1 << k; ++column) puzzles.push_back({k, {row, column}});
  }
  return puzzles;
}

void expect_every_corruption_rejected(const Puzzle& puzzle, const std::string& tiling) {
  for (std::size_t place = 0; place < tiling.size(); ++place) {
    if (tiling[place] == '\n') continue;
    std::string changed = tiling;
    for (const char symbol : "01234NESW5n\xff"sv) {
      changed[place] = symbol;
      EXPECT_EQ(accepts(puzzle, changed), changed == tiling) << changed;
    }
  }
}

TEST(Board2tokChecker, AcceptsTheStoredAnswer) {
  const std::string input = arbitro::read_source_file("testcases/board2tok/sample.in");
  EXPECT_THAT(arbitro::check_texts(check, input, sample_answer()), is_accepted());
}

TEST(Board2tokChecker, AgreesWithBruteForceOnEveryTwoByTwoOutput) {
  for (const Puzzle& puzzle : puzzles_of_size(1)) {
    std::vector<std::string> accepted;
    // 9^4 outputs: each of the four cells takes one of nine symbols.
    for (std::size_t code = 0; code < 6561; ++code) {
      const std::string output{symbols[code % 9],      symbols[code / 9 % 9], '\n',
                               symbols[code / 81 % 9], symbols[code / 729],   '\n'};
      if (accepts(puzzle, output)) accepted.push_back(output);
    }
    EXPECT_EQ(accepted, all_tilings(puzzle));
  }
}

TEST(Board2tokChecker, AcceptsEverySmallTilingForItsOwnHoleOnlyAndNoCorruptionOfIt) {
  for (const int k : {0, 1, 2}) {
    for (const Puzzle& puzzle : puzzles_of_size(k)) {
      const std::vector<std::string> tilings = all_tilings(puzzle);
      ASSERT_EQ(tilings.size(), 1U);
      expect_every_corruption_rejected(puzzle, tilings[0]);
      for (const Puzzle& other : puzzles_of_size(k)) {
        EXPECT_EQ(accepts(other, tilings[0]), other.hole == puzzle.hole);
      }
    }
  }
}

// The model solution produces only one of these tilings, but the checker must accept them all.
TEST(Board2tokChecker, AcceptsEveryTilingOfTheSample) {
  EXPECT_GT(sample_tilings().size(), 1000U);
  EXPECT_THAT(sample_tilings(), testing::Contains(sample_answer()));
  for (const std::string& tiling : sample_tilings()) ASSERT_TRUE(accepts(sample, tiling)) << tiling;
}

TEST(Board2tokChecker, RejectsEveryCorruptionOfRandomTilingsOfTheSample) {
  arbitro::Random random(1);
  for (int round = 0; round < 8; ++round) {
    expect_every_corruption_rejected(sample, random.pick(sample_tilings()));
  }
}

// A splice joins the start of one tiling to the end of another. Most of its trominoes are intact,
// so it is nearly legal, and some splices are fully legal.
TEST(Board2tokChecker, AgreesWithBruteForceOnSplicesOfTwoTilings) {
  std::vector<std::string> tilings = sample_tilings();
  std::ranges::sort(tilings);
  arbitro::Random random(2);
  int legal_count = 0;
  constexpr int rounds = 2000;
  for (int round = 0; round < rounds; ++round) {
    std::string splice = random.pick(tilings);
    const std::size_t cut = random.index(splice.size());
    splice.replace(cut, std::string::npos, random.pick(tilings), cut);
    const bool legal = std::ranges::binary_search(tilings, splice);
    EXPECT_EQ(accepts(sample, splice), legal) << splice;
    legal_count += legal;
  }
  EXPECT_GT(legal_count, rounds / 20);
  EXPECT_LT(legal_count, rounds / 2);
}

// Returns a tiling of a board whose side has the form 6n + 2 and whose bare cell is (0, 0). The
// tiling has one tromino beside the bare cell, and 2 x 3 bricks everywhere else.
std::string brick_tiling(int side) {
  std::string board;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      if (row >= 2) {
        board += "2ESNW4"[(row - 2) % 3 * 2 + column % 2];
      } else {
        board += column < 2 ? "0NW4"[row * 2 + column] : "2ENSW4"[row * 3 + (column - 2) % 3];
      }
    }
    board += '\n';
  }
  return board;
}

// The checker processes columns in batches of 16, so this board must be wider than one batch.
TEST(Board2tokChecker, LooksAtEveryCellOfAWideBoard) {
  const Puzzle puzzle{5, {0, 0}};
  const std::string tiling = brick_tiling(puzzle.side());
  EXPECT_THAT(judge(puzzle, tiling), is_accepted());
  for (std::size_t place = 0; place < tiling.size(); ++place) {
    if (tiling[place] == '\n') continue;
    std::string changed = tiling;
    changed[place] = tiling[place] == 'E' ? 'W' : 'E';
    EXPECT_FALSE(accepts(puzzle, changed)) << place;
  }
  EXPECT_THAT(judge({9, {0, 0}}, brick_tiling(512)), is_accepted());
}

TEST(Board2tokChecker, NamesTheCellAndTheRule) {
  const auto message = [](Cell hole, std::string_view output) {
    return judge({1, hole}, output).message();
  };
  EXPECT_EQ(message({0, 0}, "0N\nW1"), "row 1, column 0: 'W' has no centre to its right");
  EXPECT_EQ(message({0, 0}, "0N\nW3"), "row 0, column 1: 'N' has no centre below it");
  EXPECT_EQ(message({0, 0}, "0E\nW4"), "row 0, column 1: 'E' has no centre to its left");
  EXPECT_EQ(message({0, 0}, "0S\nW4"), "row 0, column 1: 'S' has no centre above it");
  EXPECT_EQ(message({1, 1}, "1E\nS0"), "row 0, column 0: '1' has no arm 'N' above it");
  EXPECT_EQ(message({1, 1}, "2W\nS0"), "row 0, column 0: '2' has no arm 'E' to its right");
  EXPECT_EQ(message({1, 1}, "2E\nN0"), "row 0, column 0: '2' has no arm 'S' below it");
  EXPECT_EQ(message({1, 1}, "3E\nS0"), "row 0, column 0: '3' has no arm 'W' to its left");
  EXPECT_EQ(message({1, 1}, "2E\nSS"), "row 1, column 1: the bare cell must be '0', not 'S'");
  EXPECT_EQ(message({1, 1}, "0N\nW4"),
            "row 0, column 0: '0' marks a bare cell, but only row 1, column 1 is to be left bare");
  EXPECT_EQ(message({1, 1}, "2\0\nS0"sv),
            R"(row 0, column 1: '\x00' is not one of 0 1 2 3 4 N E S W)");
}

TEST(Board2tokChecker, RejectsAnyOtherLayout) {
  const Puzzle puzzle{1, {0, 0}};
  EXPECT_THAT(judge(puzzle, ""), is_wrong("expected row 0 of the board, found the end"));
  EXPECT_THAT(judge(puzzle, "0N\n"), is_wrong("expected row 1 of the board, found the end"));
  EXPECT_THAT(judge(puzzle, "0N\nW\n"), is_wrong(R"(line 2: row 1 has length 1, not 2: "W")"));
  EXPECT_THAT(judge(puzzle, "0N\nW4\nW4\n"), is_wrong("line 3: expected the end of the file"));
  for (const char* output : {"0NW4\n", "0N W4\n", "0 N\nW 4\n", " 0N\n W4\n", "0N\rW4\r"}) {
    EXPECT_THAT(judge(puzzle, output), is_wrong("line 1: row 0 has length")) << output;
  }
}

TEST(Board2tokChecker, NoneIsAlwaysWrong) {
  for (int k = 0; k <= max_k; ++k) EXPECT_THAT(judge({k, {0, 0}}, "NONE\n"), is_wrong("NONE is"));
}

TEST(Board2tokChecker, MakesAPromptEvident) {
  for (const std::string prompt : {"Enter k r c: ", "k? r? c?\n", "Solving\n"}) {
    EXPECT_THAT(judge(sample, prompt + sample_answer()), is_wrong("answer follows extra text"));
  }
  EXPECT_THAT(judge(sample, "Enter k: NONE\n"), is_wrong(R"("Enter k: NONE")"));
}

TEST(Board2tokChecker, ForgivesSloppyOutputsAndInputs) {
  arbitro::Random random(3);
  for (int round = 0; round < 200; ++round) {
    const std::string input = arbitro::make_sloppy("3 1 1\n", random);
    const std::string output = arbitro::make_sloppy(sample_answer(), random);
    EXPECT_THAT(arbitro::check_texts(check, input, output), is_accepted());
  }
}

TEST(Board2tokChecker, AFaultyInputIsAJudgeError) {
  for (const char* input : {"", "11 0 0", "-1 0 0", "1 2 0", "1 0 2", "1 0", "1 0 0 0"}) {
    EXPECT_THAT(arbitro::check_texts(check, input, "0N\nW4\n"), arbitro::is_judge_error("input"));
  }
}

// Returns `output` without the whitespace that checkers tolerate: trailing whitespace, CRs and
// blank lines. A byte order mark is not removed.
std::string tidy(std::string_view output) {
  std::string clean;
  for (const char byte : std::string(output) + '\n') {
    if (byte == '\n') clean.erase(clean.find_last_not_of(" \t\r") + 1);
    if (byte != '\n' || (!clean.empty() && clean.back() != '\n')) clean += byte;
  }
  return clean;
}

TEST(Board2tokChecker, AcceptsJunkOnlyIfItIsMerelySloppy) {
  const Puzzle puzzle{2, {1, 2}};
  const std::string tiling = all_tilings(puzzle).at(0);
  arbitro::Random random(4);
  for (int round = 0; round < 3000; ++round) {
    const std::string junk = arbitro::make_junk(tiling, random);
    const Verdict verdict = judge(puzzle, junk);
    EXPECT_THAT(verdict, tidy(junk) == tiling ? is_accepted() : is_wrong()) << junk;
    EXPECT_PRED1(arbitro::is_presentable, verdict.message());
  }
  for (const char byte : "N \n\0"sv) {
    EXPECT_THAT(judge({max_k, {0, 0}}, std::string(200000, byte)), is_wrong());
  }
}

}  // namespace
}  // namespace board2tok
