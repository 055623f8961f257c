// How tests add up to a score.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/test.hpp"

namespace arbitro::inline model {

/// The share of a subtask's points: its worst test, their weighted mean, their product, or all if
/// every test is fully right and else nothing.
enum class Aggregation { min, sum, product, all };

/// A line of a report. Its score is by its aggregation, unless the problem has a tree of groups.
struct Subtask {
  std::string name;
  Score points;
  bool is_public = false;
  Aggregation aggregation = Aggregation::min;
  std::vector<std::size_t> tests;          ///< Into Problem::tests; included ones first.
  std::vector<std::size_t> prerequisites;  ///< Into Problem::subtasks; never a cycle.
  std::vector<ValidatorCall> validation;
};

/// A node of a tree that turns its members' verdicts and points into one verdict and its points.
/// Whatever is not accepted has no points. The tree lists the tests in their own order.
struct Group {
  struct Member {
    bool is_group = false;
    std::size_t index = 0;  ///< Into GroupScoring::groups or Problem::tests.
  };
  enum class Points { sum, mean, min, max };
  enum class Verdicts { worst, first, always_accepted };

  std::string name;
  std::vector<Member> members;
  bool stops_at_rejection = false;  ///< The members after one that is not accepted do not count.
  Points points = Points::sum;
  Verdicts verdicts = Verdicts::worst;
  bool accepted_if_any_is = false;
  bool only_last_counts = false;
  /// If present, the problem's group grader is called with these, in place of the four above.
  std::optional<std::vector<std::string>> grader_arguments;
  /// Points beyond these are a judge error.
  std::optional<Score> least;
  std::optional<Score> most;
};

}  // namespace arbitro::inline model
