#include "base/text/text.hpp"
#include "checker_trial.hpp"
#include "judgement.hpp"
#include "park_oracle.hpp"

namespace fuzz {
namespace {

using park::Puzzle;
using park::oracle::Spots;

// Each of these functions reads one form of output, and finds no trees in any other form.

template <class IsTree>
Spots in_grid(const Puzzle& puzzle, const Texts& rows, IsTree is_tree) {
  if (std::ssize(rows) != puzzle.size) return {};
  Spots trees;
  for (int row = 0; row < puzzle.size; ++row) {
    if (std::ssize(rows[row]) != puzzle.size) return {};
    for (int column = 0; column < puzzle.size; ++column) {
      if (is_tree(rows[row][column])) trees.emplace_back(row, column);
    }
  }
  return trees;
}

Spots in_letters(const Puzzle& puzzle, const Texts& lines) {
  const Spots trees = in_grid(puzzle, lines, [](char mark) { return mark < 'a'; });
  if (trees.empty()) return {};
  return park::oracle::letters(puzzle, trees) == arbitro::join(lines, "\n") + "\n" ? trees
                                                                                   : Spots{};
}

Spots in_digits(const Puzzle& puzzle, Texts lines) {
  for (std::string& line : lines) {
    line = arbitro::join(words_in({line}), "");
    if (line.find_first_not_of("01") != std::string::npos) return {};
  }
  return in_grid(puzzle, lines, [](char mark) { return mark == '1'; });
}

Spots in_pairs(const Puzzle& puzzle, const Texts& lines, int origin) {
  std::vector<int> numbers;
  for (const std::string& word : words_in(lines)) {
    const auto number = integer_in(word);
    if (!number || *number < origin || *number >= origin + puzzle.size) return {};
    numbers.push_back(static_cast<int>(*number) - origin);
  }
  if (numbers.size() % 2 != 0) return {};
  Spots trees;
  for (std::size_t i = 0; i < numbers.size(); i += 2)
    trees.emplace_back(numbers[i], numbers[i + 1]);
  return trees;
}

/// Tries every form of output, whereas the checker must work out which form is meant.
double deserved(const Puzzle& puzzle, const Texts& lines) {
  for (const Spots& trees : {in_letters(puzzle, lines), in_digits(puzzle, lines),
                             in_pairs(puzzle, lines, 0), in_pairs(puzzle, lines, 1)}) {
    if (park::oracle::is_solution(puzzle, trees)) return 1;
  }
  return 0;
}

}  // namespace

void try_input(std::string_view input) {
  try_checker(input, "park", park::check, park::read_input, deserved);
}

}  // namespace fuzz
