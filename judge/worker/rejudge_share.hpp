#pragma once

#include <cstddef>

namespace arbitro::worker {

/// Decides when a worker owes a slot to a rejudge, so that a stream of new submissions cannot hold
/// a rejudge up for ever. A rejudge that gets such a slot is protected: it is not interrupted.
class RejudgeShare {
 public:
  /// One job in this many may be a protected rejudge, and so may one slot in this many, rounded up.
  static constexpr std::size_t one_in = 5;

  explicit RejudgeShare(std::size_t slots) : most_protected_((slots + one_in - 1) / one_in) {}

  /// Returns whether the next job should be a protected rejudge, given how many are running.
  bool is_owed(std::size_t running) const {
    return submissions_ >= one_in - 1 && running < most_protected_;
  }

  void count_submission() { ++submissions_; }
  void count_protected_rejudge() { submissions_ = 0; }

 private:
  std::size_t most_protected_;
  std::size_t submissions_ = 0;  ///< The new submissions started since the last protected rejudge.
};

}  // namespace arbitro::worker
