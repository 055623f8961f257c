// How tests add up to a score.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/test.hpp"

namespace arbitro::inline model {

/// How the scores of a subtask's tests, each from 0 to 1, give the fraction of its points that is
/// earned. `min` takes the lowest score, `sum` the weighted mean, and `product` their product.
/// `all` gives 1 if every test has full marks, and otherwise 0.
enum class Aggregation { min, sum, product, all };

/// A set of tests that is scored together, and shown as one row of a report. Its score follows
/// `aggregation`, unless the problem has a tree of groups.
struct Subtask {
  std::string name;
  Score points;
  bool is_public = false;
  Aggregation aggregation = Aggregation::min;
  /// Indices into Problem::tests. Tests that are included from other subtasks come first.
  std::vector<std::size_t> tests;
  /// Indices into Problem::subtasks. Prerequisites never form a cycle.
  std::vector<std::size_t> prerequisites;
  std::vector<ValidatorCall> validation;
  /// The validator's names for the values whose bounds this subtask's tests need not reach.
  std::vector<std::string> ignored_bounds;
  /// Indices into Problem::subtasks. Their tests are left out on purpose, even if they would fit.
  std::vector<std::size_t> omitted;
};

/// A node in a tree of test groups. It combines the verdicts and points of its members, which are
/// tests or other groups, into one verdict and one number of points. A group that is not accepted
/// gets no points. A depth-first walk of the tree visits the tests in the order of Problem::tests.
struct Group {
  struct Member {
    bool is_group = false;
    /// An index into GroupScoring::groups if `is_group`, and otherwise into Problem::tests.
    std::size_t index = 0;
  };
  enum class Points { sum, mean, min, max };
  enum class Verdicts { worst, first, always_accepted };

  std::string name;
  std::vector<Member> members;
  /// If true, the members after the first rejected member are ignored.
  bool stops_at_rejection = false;
  Points points = Points::sum;
  Verdicts verdicts = Verdicts::worst;
  bool accepted_if_any_is = false;
  bool only_last_counts = false;
  /// If present, the problem's group grader is run with these arguments to compute the result, and
  /// the four fields above are ignored.
  std::optional<std::vector<std::string>> grader_arguments;
  /// The allowed range of the group's points. A result outside it is a judge error.
  std::optional<Score> min_points;
  std::optional<Score> max_points;
};

}  // namespace arbitro::inline model
