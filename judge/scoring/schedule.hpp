#pragma once

#include <cstddef>
#include <vector>

#include "scoring/groups.hpp"

namespace arbitro::scoring {

/// Tracks which tests can still change the score, so that the others can be skipped. Such tests are
/// called "wanted".
///
/// Results may be recorded in any order, even for tests that later turn out not to be wanted. A
/// test can change only from wanted to unwanted, and the tests that remain wanted at the end are
/// exactly those that a sequential run would have run.
class Schedule {
 public:
  /// With `all_tests`, every test stays wanted.
  Schedule(const Problem& problem, bool all_tests);

  /// Returns each test once, with a prerequisite's tests before those of the subtasks that need it.
  const std::vector<std::size_t>& order() const { return order_; }

  bool is_wanted(std::size_t test) const;
  /// Returns whether `test` is wanted by the first subtask that contains it. Unlike is_wanted(),
  /// this depends only on the results of the tests that come before it in order().
  bool is_wanted_in_order(std::size_t test) const;

  void record(std::size_t test, const Judgement& judgement);

 private:
  struct Membership {
    std::size_t subtask = 0;
    std::size_t position = 0;
  };
  struct SubtaskState {
    /// The position, within the subtask, of the first failed test that makes the subtask score 0.
    std::size_t last_wanted = SIZE_MAX;
    bool blocked = false;
    bool imperfect = false;
    std::vector<std::size_t> dependants;
  };

  bool wants(const Membership& member) const;
  void mark_imperfect(std::size_t subtask);

  const Problem& problem_;
  bool all_tests_;
  std::vector<std::size_t> order_;
  std::vector<std::vector<Membership>> memberships_;
  std::vector<SubtaskState> subtasks_;
  std::vector<std::vector<TestRange>> cuts_;
  std::vector<bool> cut_off_;
};

/// Returns the subtasks' indices in their declared order, except that each subtask comes after its
/// prerequisites.
std::vector<std::size_t> prerequisites_first(const Problem& problem);

}  // namespace arbitro::scoring
