#pragma once

#include <cstddef>
#include <vector>

#include "scoring/groups.hpp"

namespace arbitro::scoring {

/// Knows which tests can still change the score.
///
/// Results may arrive in any order, even for tests that turn out not to be wanted: a test only ever
/// goes from wanted to unwanted, and the tests that stay wanted are those that a run of one test at
/// a time would have run.
class Schedule {
 public:
  /// With `all_tests`, every test stays wanted.
  Schedule(const Problem& problem, bool all_tests);

  /// Every test once, with those of a required subtask before those that wait for it.
  const std::vector<std::size_t>& order() const { return order_; }

  bool is_wanted(std::size_t test) const;
  /// Whether it is wanted for a reason that only the tests before it in order() can remove.
  bool is_wanted_in_order(std::size_t test) const;

  void record(std::size_t test, const Judgement& judgement);

 private:
  struct Membership {
    std::size_t subtask = 0;
    std::size_t position = 0;
  };
  struct SubtaskState {
    /// The position of its first failure that costs all points.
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

/// The subtasks' indices in their own order, except that each comes after those that it requires.
std::vector<std::size_t> prerequisites_first(const Problem& problem);

}  // namespace arbitro::scoring
