#include "solver.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdio>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bitboard.hpp"
#include "connectivity.hpp"
#include "deduction.hpp"
#include "park_oracle.hpp"
#include "puzzle.hpp"
#include "random.hpp"
#include "random_park.hpp"
#include "row_search.hpp"
#include "slow_park.hpp"

namespace park {
namespace {

using oracle::Spots;
using testing::Contains;
using testing::Each;
using testing::Gt;

constexpr int no_limit = 1'000'000;

Spots spots_in(const Bitboard& cells) {
  Spots spots;
  for_each_cell(cells, [&](int row, int column) { spots.emplace_back(row, column); });
  return spots;
}

Trees trees_at(const Spots& spots) {
  Trees trees{};
  for (const auto& [row, column] : spots) plant(trees, row, column);
  return trees;
}

/// Reassigns `changes` random cells to a random area or to no area. The areas may become
/// disconnected, which the solver allows.
Puzzle disturbed(Puzzle puzzle, int changes, arbitro::Random& random) {
  for (int change = 0; change < changes; ++change) {
    const Cell cell = random.pick(all_cells(puzzle.size));
    puzzle.area[cell.row][cell.column] = random.integer(Puzzle::no_area, puzzle.size - 1);
  }
  return puzzle;
}

/// Compares the solver with the oracle, and returns 0, 1 or 2 for none, one or many solutions.
std::size_t expect_same_solutions(const Puzzle& puzzle, const Spots& given = {}) {
  SCOPED_TRACE(oracle::letters(puzzle));
  const std::vector<Spots> expected = oracle::all_solutions(puzzle, given);
  const Solutions found = find_solutions(puzzle, no_limit, trees_at(given));
  EXPECT_EQ(found.count, std::ssize(expected));
  if (found.count > 0) {
    EXPECT_THAT(expected, Contains(oracle::spots_of(found.first)));
  }
  return std::min<std::size_t>(expected.size(), 2);
}

TEST(ParkBitboard, MovesEachCellWhereItBelongs) {
  for (const auto [row, column] : all_cells(max_size)) {
    const Bitboard cell = cell_at(row, column);
    EXPECT_EQ(spots_in(cell), (Spots{{row, column}}));
    EXPECT_EQ(spots_in(transposed(cell)), (Spots{{column, row}}));
    for (const auto [r, c] : all_cells(max_size)) {
      ASSERT_EQ(any(neighbours(cell) & cell_at(r, c)),
                oracle::touch({row, column}, {r, c}) && (r != row || c != column));
    }
  }
}

TEST(ParkSolver, FindsTheStoredAnswersAndNoOthers) {
  for (const std::string stem : oracle::stored_tests) {
    const Puzzle puzzle = oracle::stored_puzzle(stem);
    const Solutions found = find_solutions(puzzle, no_limit);
    EXPECT_EQ(found.count, 1) << stem;
    EXPECT_EQ(oracle::letters(puzzle, oracle::spots_of(found.first)),
              oracle::stored_file(stem + ".ans"));
    EXPECT_EQ(RowSearch(puzzle).solve(), found.first) << stem;
  }
}

TEST(ParkSolver, CountsEveryPlacementWhenTheAreasRuleNothingOut) {
  for (int size = 1; size <= 9; ++size) {
    EXPECT_EQ(expect_same_solutions(oracle::stripes(size)), size < min_plantable_size ? 0 : 2);
  }
}

TEST(ParkSolver, StopsAtTheLimit) {
  for (const int limit : {0, 1, 2, 50}) {
    EXPECT_EQ(find_solutions(oracle::stripes(max_size), limit).count, limit);
  }
}

/// Returns a park with exactly one solution. Sizes above 10 reuse a stored park, because generating
/// them would take most of these tests' time.
Puzzle unique_park(int size, arbitro::Random& random) {
  if (size <= 10) return random_park(size, random, 3);
  return oriented(oracle::stored_puzzle("challenge-" + std::to_string(size)),
                  random.integer(0, orientations - 1));
}

class ParkSolverOfSize : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(All, ParkSolverOfSize, testing::Range(min_plantable_size, max_size + 1));

// For parks larger than 9 x 9, the trees of the top rows are given. Otherwise the oracle would take
// minutes.
TEST_P(ParkSolverOfSize, CountsLikePlainBacktracking) {
  const int size = GetParam();
  arbitro::Random random(size);
  std::array<int, 3> none_one_many{};
  for (int round = 0; round < 2; ++round) {
    const Puzzle puzzle = unique_park(size, random);
    Spots given = oracle::spots_of(find_solutions(puzzle, 1).first);
    given.resize(std::max(0, 4 * (size - 9)));
    for (int changes = 0; changes < 16; ++changes) {
      ++none_one_many[expect_same_solutions(disturbed(puzzle, changes, random), given)];
    }
    ++none_one_many[expect_same_solutions(disturbed(oracle::stripes(size), 1, random), given)];
  }
  EXPECT_THAT(none_one_many, Each(Gt(0)));
}

// Reveals random cells of the solution as hints. This tests the rules on many different positions,
// all of which are consistent with that solution.
TEST_P(ParkSolverOfSize, DeductionNeverContradictsASolution) {
  const int size = GetParam();
  arbitro::Random random(size);
  const Puzzle puzzle = unique_park(size, random);
  const Trees solution = find_solutions(puzzle, 1).first;
  ASSERT_TRUE(oracle::is_solution(puzzle, oracle::spots_of(solution)));
  Bitboard trees{};
  for (int row = 0; row < size; ++row) trees.vector[row] = solution[row];

  const Layout layout(puzzle);
  for (int round = 0; round < 80; ++round) {
    Position position = layout.start();
    for (int hint = 0; hint < round % 40; ++hint) {
      const Cell cell = random.pick(all_cells(size));
      position.trees |= cell_at(cell.row, cell.column) & trees;
      position.possible &= ~cell_at(cell.row, cell.column) | trees;
    }
    ASSERT_TRUE(deduce(layout, position));
    ASSERT_FALSE(any(trees & ~position.possible));
    ASSERT_FALSE(any(position.trees & ~trees));
  }
}

TEST_P(ParkSolverOfSize, GivesTheSameAnswersWithAndWithoutAvx2) {
#ifdef PARK_AVX2_PATH
  if (!cpu_has_avx2()) GTEST_SKIP() << "this CPU has no AVX2";
  arbitro::Random random(GetParam());
  const Puzzle sound = unique_park(GetParam(), random);
  for (int round = 0; round < 30; ++round) {
    const Puzzle puzzle = disturbed(sound, round / 2, random);
    ASSERT_EQ(search_with_avx2(puzzle, 20, {}), search_portably(puzzle, 20, {}))
        << oracle::letters(puzzle);
  }
#else
  GTEST_SKIP() << "only GCC with glibc on x86-64 builds a second path";
#endif
}

TEST(ParkSolver, FindsNothingWhenTheGivenTreesBreakARule) {
  const Puzzle puzzle = oracle::stripes(max_size);
  for (const Spots& given :
       {Spots{{3, 3}, {4, 4}}, Spots{{0, 0}, {0, 2}, {0, 4}}, Spots{{0, 11}, {5, 11}, {11, 11}}}) {
    EXPECT_EQ(find_solutions(puzzle, 1, trees_at(given)).count, 0);
  }
}

TEST(ParkRowSearch, FindsTheFirstSolutionInReadingOrderOrNone) {
  arbitro::Random random(1);
  for (int changes = 0; changes < 10; ++changes) {
    Puzzle puzzle = disturbed(oracle::stored_puzzle("sample"), changes, random);
    for (auto& row : puzzle.area) std::ranges::replace(row, Puzzle::no_area, 0);
    const std::vector<Spots> expected = oracle::all_solutions(puzzle);
    EXPECT_EQ(oracle::spots_of(RowSearch(puzzle).solve().value_or(Trees{})),
              expected.empty() ? Spots{} : expected.front());
  }
}

TEST(ParkRowSearch, GivesUpOnlyWhenOutOfSteps) {
  const Puzzle puzzle = oracle::stored_puzzle("sample");
  RowSearch unlimited(puzzle);
  ASSERT_TRUE(unlimited.solve());
  EXPECT_TRUE(RowSearch(puzzle, unlimited.steps()).solve());
  EXPECT_FALSE(RowSearch(puzzle, unlimited.steps() - 1).solve());
}

std::vector<Puzzle> puzzles_in(std::string text) {
  std::FILE* file = fmemopen(text.data(), text.size(), "r");
  std::vector<Puzzle> puzzles;
  for (Puzzle next; (next = read_puzzle(file)).size > 0;) puzzles.push_back(next);
  std::fclose(file);
  return puzzles;
}

TEST(ParkReadPuzzle, ReadsPuzzlesHoweverTheirLinesEnd) {
  std::string text = "\xef\xbb\xbf" + oracle::stored_file("challenge-12.in") + " \r\n\n" +
                     oracle::stored_file("sample.in");
  text.pop_back();
  EXPECT_EQ(puzzles_in(text),
            (std::vector{oracle::stored_puzzle("challenge-12"), oracle::stored_puzzle("sample")}));
}

TEST(ParkReadPuzzle, RefusesWhatWouldNotFitTheSolver) {
  for (const std::string text : {"ab\n", "ab\nabb\n", "ab\nac\n", "aaaaaaaaaaaaaaaaaaaa\n"}) {
    EXPECT_TRUE(puzzles_in(text).empty()) << text;
  }
}

}  // namespace
}  // namespace park
