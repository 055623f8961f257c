// The result of the command `strengthen`, as plain data.
#pragma once

#include "model/test_strength.hpp"

namespace arbitro::inline model {

/// A program that passes a subtask's tests, and yet fails on an input within that subtask.
struct Gap {
  std::string solution;
  std::string change;  ///< How the solution was mutated. Empty if it was not.
  std::string subtask;
  std::string command;  ///< The generator command that makes the input.
  Excerpt input;
  Judgement judgement;
};

/// A subtask that admits an input at least twice as large as any of its tests.
struct UntestedSize {
  enum class Measure { first_number, bytes };

  std::string subtask;
  Measure measure = Measure::bytes;
  std::int64_t tested = 0;  ///< The most that any of the subtask's tests has.
  std::int64_t found = 0;
  std::string command;
};

struct GapReport {
  struct SavedTest {
    std::string file;
    std::string command;
    std::vector<std::string> subtasks;
  };

  std::string problem;
  std::uint64_t seed = 0;
  std::size_t suspects = 0;
  std::size_t screened = 0;   ///< The suspects that there was time to run.
  std::size_t survivors = 0;  ///< The suspects that passed the smallest tests of some subtask.
  std::uint64_t commands = 0;
  std::uint64_t tried = 0;  ///< The distinct valid inputs that those commands gave.
  /// The possible gaps that there was no time to confirm. They are not among `gaps`.
  std::size_t unconfirmed = 0;
  bool ran_out_of_time = false;
  std::vector<Gap> gaps;
  std::size_t closing_tests = 0;  ///< How many new tests close all the gaps.
  std::vector<UntestedSize> untested_sizes;
  std::vector<SavedTest> saved;
};

}  // namespace arbitro::inline model
