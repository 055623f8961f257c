// The solutions that come with a package, and the results that the package expects of them.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/program.hpp"
#include "model/verdict.hpp"

namespace arbitro::inline model {

/// A condition that a solution's results on a set of tests must meet. Fields that are empty or
/// absent are not checked.
struct ResultConstraint {
  std::string where;  ///< The name of the set of tests, or empty if it is all the tests.
  std::vector<std::size_t> tests;
  std::set<Verdict> permitted;  ///< Every test must get one of these verdicts.
  std::set<Verdict> required;   ///< At least one test must get one of these verdicts.
  std::string message;          ///< At least one test's message must contain this text.
  /// Bounds on the score of the subtask named `where`, or on the total score if `where` is empty.
  std::optional<Score> min_score;
  std::optional<Score> max_score;
};

/// The results that a solution is expected to get. Fields that are absent are not checked.
struct Expectation {
  std::optional<Verdict> verdict;
  std::optional<Score> score;
  std::map<std::string, Verdict> subtasks;

  /// The package's own name for the expectations below, such as "wrong_answer".
  std::string label;
  std::vector<ResultConstraint> constraints;
  std::set<Verdict> group_verdicts;  ///< The root group must get one of these verdicts.
  /// The solution is filed as partially accepted, so `verify` warns if it gets full marks.
  bool expects_partial_score = false;
  /// The solution is not known to be correct, so it is never the model solution, whatever the other
  /// fields say.
  bool may_fail = false;
  /// Choices such as "WA or TLE", by subtask. The empty name stands for the overall verdict. Each
  /// has at least two verdicts, since a single one is in `verdict` or `subtasks`.
  std::map<std::string, std::set<Verdict>> verdict_choices;
};

struct Solution {
  Program program;
  Expectation expected;
  /// The tests on which this solution's running time is used to derive the time limit.
  std::vector<std::size_t> timed_tests;
};

}  // namespace arbitro::inline model
