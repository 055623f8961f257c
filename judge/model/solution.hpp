// A package's own solutions, and what it says that they get.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/program.hpp"
#include "model/verdict.hpp"

namespace arbitro::inline model {

/// A claim about the results on some tests. What is empty or absent is not claimed.
struct Claim {
  std::string where;  ///< The name of those tests together; empty for all.
  std::vector<std::size_t> tests;
  std::set<Verdict> permitted;  ///< Every test has one of these.
  std::set<Verdict> required;   ///< Some test has one of these.
  std::string message;          ///< Some test's message holds this.
  /// Bounds on the score of the subtask named `where`, or on the total.
  std::optional<Score> least_score;
  std::optional<Score> most_score;
};

/// What is absent is not checked.
struct Expectation {
  std::optional<Verdict> verdict;
  std::optional<Score> score;
  std::map<std::string, Verdict> subtasks;

  std::string label;  ///< The package's own word for the rest.
  std::vector<Claim> claims;
  std::set<Verdict> group_verdicts;  ///< The tree of groups gives one of these.
  bool short_of_best = false;
  bool may_fail = false;  ///< It cannot be the model, whatever else is said of it.
};

struct Solution {
  Program program;
  Expectation expected;
  /// The tests on which its time counts, where the time limit is derived.
  std::vector<std::size_t> timed_tests;
};

}  // namespace arbitro::inline model
