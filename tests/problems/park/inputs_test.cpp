// Tests of park's validator, and of the generator, whose parks must pass the validator.
#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "arguments.hpp"
#include "park_oracle.hpp"
#include "puzzle.hpp"
#include "random.hpp"
#include "random_park.hpp"
#include "row_search.hpp"
#include "slow_park.hpp"
#include "strict_reader.hpp"
#include "validation.hpp"

namespace park {
namespace {

using testing::HasSubstr;

/// Returns the validator's error message for `input`, or an empty string if `input` is valid.
std::string error_for(const std::string& input, std::vector<const char*> words = {}) {
  words.insert(words.begin(), "validator");
  arbitro::StrictReader reader(input);
  try {
    validate(arbitro::Arguments(static_cast<int>(words.size()), words.data(), {"size"}), reader);
    return "";
  } catch (const arbitro::InvalidInput& error) {
    return error.what();
  }
}

std::string sample_with(const std::string& from, const std::string& to) {
  std::string input = oracle::stored_file("sample.in");
  return input.replace(input.find(from), from.size(), to);
}

Puzzle park_of_seed(int size, std::uint64_t seed, int sweeps = default_sweeps) {
  arbitro::Random random(seed);
  return random_park(size, random, sweeps);
}

std::int64_t row_search_steps(const Puzzle& puzzle) {
  RowSearch search(puzzle);
  EXPECT_TRUE(search.solve());
  return search.steps();
}

TEST(ParkValidator, AcceptsAStoredTestAtItsOwnSizeOnly) {
  for (const std::string stem : oracle::stored_tests) {
    const std::string input = oracle::stored_file(stem + ".in");
    EXPECT_EQ(error_for(input), "");
    for (int size = min_size; size <= max_size; ++size) {
      EXPECT_EQ(error_for(input, {"--size", std::to_string(size).c_str()}).empty(),
                size == oracle::stored_puzzle(stem).size);
    }
  }
}

TEST(ParkValidator, NamesEachBrokenRule) {
  const std::string sample = oracle::stored_file("sample.in");
  Puzzle without_last_area = oracle::stripes(9);
  without_last_area.area[8] = without_last_area.area[7];
  Puzzle cramped = oracle::stripes(9);
  cramped.area[0] = {0, 0, 1, 1, 1, 1, 1, 1, 1};

  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "expected row 1"},
      {"9\n" + sample, "line 1, column 1: row 1 may hold only"},
      {"\xef\xbb\xbf" + sample, "BOM"},
      {sample_with("\n", "\r\n"), "line 1, column 10: expected the end of the line, found a carr"},
      {sample_with("adddbbbcc", "adddbbbcc "), "line 2, column 10"},
      {sample_with("\n", "\n\n"), "found an empty line"},
      {sample.substr(0, sample.size() - 1), "expected the end of the line"},
      {sample_with("iiiiiiggg\n", ""), "expected row 9"},
      {sample + "iiiiiiggg\n", "expected the end of the file"},
      {oracle::letters(oracle::stripes(8)), "size 8, but it must be from 9 to 12"},
      {"aaaa" + sample, "size 13, but it must be from 9 to 12"},
      {sample_with("adddbbbcc", "adddbbbc"), "row 2 has length 8"},
      {sample_with("adddbbbcc", "adddbbbcccccccccc"), "row 2 has length 17"},
      {sample_with("adddbbbcc", "adddbbbcj"), "line 2, column 9: row 2 may hold only"},
      {sample_with("adddbbbcc", "adddbbBcc"), "line 2, column 7: row 2 may hold only"},
      {oracle::letters(without_last_area), "area 'i' has no cells"},
      {sample_with("iiiiiiggg", "iiiiiigga"), "line 9, column 9: area 'a' is not connected"},
      // The new 'a' meets its area at a corner only.
      {sample_with("hhhdifggg", "hahdifggg"), "line 5, column 2: area 'a' is not connected"},
      {oracle::letters(cramped), "no solution"},
      {oracle::letters(oracle::stripes(12)), "more than one solution"},
  };
  for (const auto& [input, message] : cases) EXPECT_THAT(error_for(input), HasSubstr(message));
}

TEST(ParkGenerator, MakesValidParksThatDependOnTheSeedAlone) {
  for (int size = min_size; size <= max_size; ++size) {
    std::set<std::string> inputs;
    for (int seed = 1; seed <= 2; ++seed) {
      const std::string input = oracle::letters(park_of_seed(size, seed, 2));
      EXPECT_EQ(error_for(input, {"--size", std::to_string(size).c_str()}), "") << input;
      inputs.insert(input);
    }
    EXPECT_EQ(inputs.size(), 2);
    EXPECT_TRUE(inputs.contains(oracle::letters(park_of_seed(size, 1, 2))));
  }
}

TEST(ParkGenerator, MakesParksThatPlainBacktrackingFindsUnique) {
  for (int seed = 1; seed <= 5; ++seed) {
    EXPECT_EQ(oracle::all_solutions(park_of_seed(9, seed)).size(), 1);
  }
}

// Tests are stored as seeds, so this park must stay the same with every compiler and after every
// change to the solver.
TEST(ParkGenerator, KeepsWhatASeedYields) {
  EXPECT_EQ(oracle::letters(park_of_seed(9, 1)),
            "aaaabbbcc\n"
            "aaabbbddc\n"
            "aaabbeddc\n"
            "aaabbedcc\n"
            "aaeeeeddd\n"
            "fffeegggg\n"
            "ffheeiggg\n"
            "fhhiiiggg\n"
            "hhhhhiggg\n");
}

TEST(ParkGenerator, TurnsAParkInEightDifferentWays) {
  std::set<std::string> inputs;
  for (int orientation = 0; orientation < orientations; ++orientation) {
    const std::string input =
        oracle::letters(oriented(oracle::stored_puzzle("sample"), orientation));
    EXPECT_EQ(error_for(input), "");
    inputs.insert(input);
  }
  EXPECT_EQ(inputs.size(), 8);
}

TEST(ParkGenerator, PicksAParkSlowerThanAllItDrew) {
  constexpr int draws = 4;
  arbitro::Random random(5);
  const Puzzle slow = slow_park(9, random, draws);
  EXPECT_EQ(error_for(oracle::letters(slow)), "");

  arbitro::Random replay(5);
  for (int draw = 0; draw < draws; ++draw) {
    EXPECT_GE(row_search_steps(slow), row_search_steps(random_park(9, replay)));
  }
}

}  // namespace
}  // namespace park
