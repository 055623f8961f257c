#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exporting/losses.hpp"
#include "exporting/options.hpp"
#include "grading/test_set.hpp"
#include "model/report.hpp"

namespace arbitro::exporting {

/// A listed solution and its results on all tests. The export labels it by these results, because
/// the formats' labels do not translate into each other.
struct GradedSolution {
  const Program* program = nullptr;
  Report report;
  Score score;  ///< What it must score on the exported package.
};

/// Where a writer has put each of Plan::solutions, as a path in the package. The path is empty for
/// a solution that was left out.
using Placements = std::vector<std::string>;

/// Everything that a writer needs to know of the problem.
struct Plan {
  grading::JuryPrograms& jury;
  const Problem& problem;
  const grading::TestSet& tests;
  const ExportOptions& options;
  Losses& losses;
  std::string name;  ///< The package's short name.
  std::vector<GradedSolution> solutions;
  /// There is evidence that a test can score between 0 and 1. Without it, a writer may assume that
  /// none does, through assume_whole_scores().
  bool gives_partial = false;
  /// See flat_subtasks(). Only a DOMjudge package can be written if this is absent.
  std::optional<std::vector<Subtask>> subtasks;
  std::vector<Score> full_marks;  ///< For each test. See full_mark().
  bool includes_validators = true;

  /// Returns the interactor or manager if there is one, or else the checker, or else null.
  const Program* judge() const;
  const Checking& checking_of(std::size_t test) const;

  /// Returns whether the judge's program could report a partial score without a judge error.
  bool could_give_partial() const;

  /// Warns that the export relies on the judge's program giving no partial scores.
  void assume_whole_scores() const;
};

/// Grades the problem's solutions, and works out its scoring.
Plan make_plan(grading::JuryPrograms& jury, const grading::TestSet& tests,
               const ExportOptions& options, Losses& losses, Progress& progress);

/// Grades a listed solution, which may be a folder of outputs.
Report grade_listed(grading::JuryPrograms& jury, const grading::TestSet& tests,
                    const Program& solution, bool all_tests, engine::Caching caching);

}  // namespace arbitro::exporting
