// Looks for gaps in a problem's tests, in four stages. Each gets a share of the time left, and
// leaves a result that the next can use. Before them comes a search for larger inputs (sizes.hpp).
//
// 1. Screening runs each suspect on the smallest tests of each subtask.
// 2. The search runs every surviving suspect on each new input. Only a suspect that fails is run on
//    the rest of the tests, so a mutant that is equivalent to its parent never costs those runs.
// 3. Confirmation compiles each suspect with a gap by itself, and repeats all of its runs.
// 4. Reduction picks a few inputs that close all the gaps, and shrinks the input of each gap.
#pragma once

#include "model/gaps.hpp"
#include "model/lexicon.hpp"
#include "strengthening/inputs.hpp"

namespace arbitro::strengthening {

struct SearchSettings {
  std::uint64_t seed = 0;
  std::uint64_t count = 0;  ///< The number of generator commands to try.
  Duration duration{};
  std::vector<Program> submissions;
  std::optional<GeneratorRecipe> recipe;
};

struct NewTest {
  engine::File input;
  engine::File answer;
  std::string command;
  std::vector<std::string> subtasks;  ///< The subtasks that need it.
};

struct Findings {
  GapReport report;
  std::vector<NewTest> tests;
};

/// Throws UsageError if the problem lacks what the search needs: a model solution, a validator, and
/// a generator command that gives a valid input.
Findings find_gaps(grading::JuryPrograms& jury, const grading::TestSet& tests,
                   const Lexicons& lexicons, const SearchSettings& settings, Progress& progress);

}  // namespace arbitro::strengthening
