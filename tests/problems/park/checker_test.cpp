#include <algorithm>
#include <array>
#include <cctype>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "judgement.hpp"
#include "park_oracle.hpp"
#include "puzzle.hpp"
#include "random.hpp"
#include "row_search.hpp"
#include "run_checker.hpp"
#include "verdict.hpp"

namespace park {
namespace {

using Kind = arbitro::Verdict::Kind;
using oracle::Spot;
using oracle::Spots;
using testing::HasSubstr;

arbitro::Verdict judge(const Puzzle& puzzle, std::string_view output) {
  return arbitro::check_texts(check, oracle::letters(puzzle), output);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string digits(const Puzzle& puzzle, const Spots& trees, std::string_view gap) {
  std::string text;
  for (const char mark : oracle::letters(puzzle, trees)) {
    if (mark == '\n') {
      text += mark;
    } else {
      text.append(std::isupper(mark) != 0 ? "1" : "0").append(gap);
    }
  }
  return text;
}

std::string pairs(const Spots& trees, int row_origin, int column_origin) {
  std::string text;
  for (const auto& [row, column] : trees) {
    text += std::to_string(row + row_origin) + " " + std::to_string(column + column_origin) + "\n";
  }
  return text;
}

std::array<std::string, 5> in_every_form(const Puzzle& puzzle, const Spots& trees) {
  return {oracle::letters(puzzle, trees), digits(puzzle, trees, ""), digits(puzzle, trees, " "),
          pairs(trees, 0, 0), pairs(trees, 1, 1)};
}

void expect_the_oracles_verdict(const Puzzle& puzzle, const Spots& trees) {
  const Kind expected = oracle::is_solution(puzzle, trees) ? Kind::accepted : Kind::wrong;
  for (const std::string& output : in_every_form(puzzle, trees)) {
    EXPECT_EQ(judge(puzzle, output).kind(), expected) << output;
  }
}

Spots solution_of(const Puzzle& puzzle) {
  return oracle::spots_of(RowSearch(puzzle).solve().value());
}

class ParkCheckerOn : public testing::TestWithParam<const char*> {
 protected:
  Puzzle puzzle = oracle::stored_puzzle(GetParam());
  Spots trees = solution_of(puzzle);
};
INSTANTIATE_TEST_SUITE_P(Stored, ParkCheckerOn,
                         testing::Values("sample", "challenge-10", "challenge-11", "challenge-12"));

TEST_P(ParkCheckerOn, AcceptsEveryFormHoweverItsLinesEnd) {
  for (const std::string& right : in_every_form(puzzle, trees)) {
    for (const std::string& output :
         {right, "\xef\xbb\xbf" + right, replaced(right, "\n", "\r\n"), "\n \n" + right + "\n\n",
          replaced(right, "\n", " \t\n\n"), right.substr(0, right.size() - 1)}) {
      EXPECT_EQ(judge(puzzle, output).kind(), Kind::accepted) << output;
    }
  }
}

TEST_P(ParkCheckerOn, AcceptsPairsInAnyOrderAndOnOneLine) {
  // First try the order of pairs that most resembles a grid of 0s and 1s, then random orders.
  arbitro::Random random(1);
  for (const int origin : {0, 1}) {
    std::ranges::sort(trees, {}, [&](Spot spot) {
      return std::ranges::count_if(pairs({spot}, origin, origin), [](char c) { return c > '1'; });
    });
    for (int round = 0; round < 20; ++round) {
      const std::string output = pairs(trees, origin, origin);
      EXPECT_EQ(judge(puzzle, output).kind(), Kind::accepted) << output;
      EXPECT_EQ(judge(puzzle, replaced(output, "\n", " ")).kind(), Kind::accepted) << output;
      random.shuffle(trees);
    }
  }
}

TEST_P(ParkCheckerOn, RejectsATreeAddedRemovedOrMovedAtAnyCell) {
  arbitro::Random random(2);
  for (int cell = 0; cell < puzzle.size * puzzle.size; ++cell) {
    const Spot spot(cell / puzzle.size, cell % puzzle.size);
    Spots changed = trees;
    if (std::erase(changed, spot) == 0) changed.push_back(spot);
    expect_the_oracles_verdict(puzzle, changed);
    changed.erase(changed.begin() + random.integer(0, 2 * puzzle.size - 2));
    expect_the_oracles_verdict(puzzle, changed);
  }
}

TEST_P(ParkCheckerOn, RejectsAnyVisibleCharacterChangedOrDropped) {
  arbitro::Random random(3);
  const std::string marks("01239abAL-.,\0\xff", 14);
  for (const std::string& right : in_every_form(puzzle, trees)) {
    for (std::size_t at = 0; at < right.size(); ++at) {
      if (std::isspace(right[at]) != 0) continue;
      std::string output = right;
      while (output == right) output[at] = random.pick(marks);
      EXPECT_EQ(judge(puzzle, output).kind(), Kind::wrong) << output;
      EXPECT_EQ(judge(puzzle, output.erase(at, 1)).kind(), Kind::wrong) << output;
    }
  }
}

TEST_P(ParkCheckerOn, RejectsRowsAndColumnsCountedDifferently) {
  for (const std::string& output : {pairs(trees, 0, 1), pairs(trees, 1, 0)}) {
    EXPECT_THAT(judge(puzzle, output).message(), HasSubstr("from 0, or all from 1"));
  }
  EXPECT_EQ(judge(puzzle, pairs(trees, 2, 2)).kind(), Kind::wrong);
  EXPECT_EQ(judge(puzzle, pairs(trees, -1, -1)).kind(), Kind::wrong);
}

TEST_P(ParkCheckerOn, RejectsTextBeforeOrAfterARightAnswer) {
  for (const std::string& right : in_every_form(puzzle, trees)) {
    for (const std::string prompt : {"Enter the park: ", "Solution:\n", "the trees are\n", "> "}) {
      const arbitro::Verdict verdict = judge(puzzle, prompt + right);
      EXPECT_EQ(verdict.kind(), Kind::wrong);
      EXPECT_THAT(verdict.message(), HasSubstr("follows extra text")) << prompt << right;
    }
    for (const std::string& extra : {std::string("0"), std::string("Done in no time"), right}) {
      EXPECT_THAT(judge(puzzle, right + extra).message(),
                  HasSubstr("expected the end of the file"));
    }
  }
}

// The checker never reads the stored answer, so it must accept every solution of a park with many.
TEST(ParkChecker, AgreesWithTheOracleWhereOnlyTheAreasDecide) {
  Puzzle puzzle = oracle::stripes(9);
  const std::vector<Spots> placements = oracle::all_solutions(puzzle);
  std::swap(puzzle.area[0][1], puzzle.area[8][3]);
  std::swap(puzzle.area[4][4], puzzle.area[5][0]);
  int right = 0;
  for (const Spots& trees : placements) {
    expect_the_oracles_verdict(puzzle, trees);
    right += oracle::is_solution(puzzle, trees) ? 1 : 0;
  }
  EXPECT_GT(right, 100);
  EXPECT_LT(right, std::ssize(placements) - 100);
}

TEST(ParkChecker, AgreesWithTheOracleWhereOnlyTouchingDecides) {
  const Puzzle puzzle = oracle::stripes(max_size);
  const Spots solution = solution_of(puzzle);
  for (std::size_t a = 0; a < solution.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      Spots trees = solution;
      std::swap(trees[a].second, trees[b].second);
      expect_the_oracles_verdict(puzzle, trees);
    }
  }
}

TEST(ParkChecker, NamesThePlaceAndTheRule) {
  const Puzzle puzzle = oracle::stored_puzzle("sample");
  const Spots trees = solution_of(puzzle);
  const std::string grid = oracle::letters(puzzle, trees);
  const std::string list = pairs(trees, 0, 0);
  const auto with_first_row = [&](std::string_view row) {
    return replaced(grid, "aAbBbbbcc", row);
  };
  Spots mirrored = trees;
  for (auto& [row, column] : mirrored) std::swap(row, column);

  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "expected the trees, found the end of the file"},
      {with_first_row("aABbbbbcc"), "row 1, column 3: this tree touches the one to its left"},
      {with_first_row("aAbbbBbcc"), "row 2, column 7: this tree touches the one above it to the"},
      {with_first_row("aAbbbbbcc"), "row 1: the row has only one tree"},
      {replaced(grid, "adddbbBcC", "AdddbbBcC"), "row 2, column 1: this tree touches"},
      {replaced(grid, "iiiiiIgGg", "iiiiiIggG"), "column 8: the column has only one tree"},
      {with_first_row("aAbbBbbcc"), "column 4: the column has only one tree"},
      {with_first_row("AabBbbbcc"), "row 8, column 1: this is a third tree in the column"},
      {pairs(mirrored, 1, 1), "row 2, column 2: area 'd' has no tree"},
      {pairs(mirrored, 0, 0), "row 1, column 1 (counting from 0): area 'd' has no tree"},
      {with_first_row("aAbCbbbcc"), "row 1, column 4: expected 'b' or 'B', found 'C'"},
      {with_first_row(" aAbBbbbcc"), "row 1, column 1: expected 'a' or 'A', found ' '"},
      {with_first_row("aAbBbbbc"), "row 1, column 9: expected a cell, found the end of the row"},
      {with_first_row("aAbBbbbccc"), "row 1, column 10: expected the row to end, found 'c'"},
      {replaced(grid, "iiiiiIgGg", ""), "expected row 9, found the end of the file"},
      {"2" + digits(puzzle, trees, " ").substr(1),
       "row 1, column 1: expected '0' or '1', found '2'"},
      {replaced(list, "0 3", "0 1"), "line 2: the tree \"0 1\" is listed twice"},
      {replaced(list, "8 7\n", ""), "expected the row of tree 18 of 18, found the end of the file"},
      {replaced(list, "0 3", "0 10"), "line 2: expected the column of tree 2 of 18 (an integer"},
  };
  for (const auto& [output, message] : cases) {
    const arbitro::Verdict verdict = judge(puzzle, output);
    EXPECT_EQ(verdict.kind(), Kind::wrong) << output;
    EXPECT_THAT(verdict.message(), HasSubstr(message));
  }
}

TEST(ParkChecker, RejectsJunkWithAShortPrintableMessage) {
  constexpr std::size_t huge = 1'000'000;
  std::vector<std::string> outputs = {std::string(huge, 'a'),  std::string(huge, '1'),
                                      std::string(huge, '9'),  std::string(huge, '\0'),
                                      std::string(9999, '\n'), "\xff\xfe\x61"};
  arbitro::Random random(4);
  for (const std::string alphabet : {"01 \n", "0123456789  \n", "abcABC\n", "\x1b\x80\r\t-:1a "}) {
    for (std::size_t length = 1; length < 400; length += 3) {
      std::string& junk = outputs.emplace_back();
      while (junk.size() < length) junk += random.pick(alphabet);
    }
  }
  const Puzzle puzzle = oracle::stored_puzzle("challenge-12");
  for (const std::string& output : outputs) {
    const arbitro::Verdict verdict = judge(puzzle, output);
    EXPECT_EQ(verdict.kind(), Kind::wrong);
    EXPECT_LT(verdict.message().size(), 500);
    EXPECT_TRUE(
        std::ranges::all_of(verdict.message(), [](char c) { return c >= ' ' && c <= '~'; }));
  }
}

TEST(ParkChecker, ReadsAnUntidyInputAndBlamesTheJudgeForABrokenOne) {
  const std::string input = oracle::stored_file("sample.in");
  const std::string output = oracle::stored_file("sample.ans");
  const std::string untidy = "\xef\xbb\xbf" + replaced(input, "\n", " \r\n");
  EXPECT_EQ(arbitro::check_texts(check, untidy, output).kind(), Kind::accepted);
  for (const std::string& broken :
       {std::string(), input + "a\n", input.substr(10), "aaaa" + input, replaced(input, "i", "j"),
        replaced(input, "d", "dd"), output}) {
    EXPECT_EQ(arbitro::check_texts(check, broken, output).kind(), Kind::judge_error) << broken;
  }
}

}  // namespace
}  // namespace park
