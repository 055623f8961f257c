// This folder's tests share a contest of five hours, whose last hour is frozen.
#pragma once

#include <gmock/gmock.h>

#include "contest/standings.hpp"

namespace arbitro::inline model {

inline void PrintTo(const Score& score, std::ostream* out) { *out << score.fraction(); }

}  // namespace arbitro::inline model

namespace arbitro::contest {

using namespace std::chrono_literals;

constexpr Instant start{std::chrono::days(20'000)};

/// Returns a result with these scores on three subtasks, which are worth 20, 30 and 50.
inline Summary scoring(const Score& first, const Score& second, const Score& third) {
  Summary summary;
  summary.subtasks = {{"1", first, 20}, {"2", second, 30}, {"3", third, 50}};
  summary.score = first + second + third;
  summary.max_score = 100;
  summary.verdict = summary.score == 100 ? Verdict::AC : Verdict::WA;
  return summary;
}

inline Summary judged(Verdict verdict) {
  Summary summary = verdict == Verdict::AC ? scoring(20, 30, 50) : scoring(0, 0, 0);
  summary.verdict = verdict;
  return summary;
}

inline Summary timed(Summary summary, Duration time) {
  summary.ranking_time = time;
  return summary;
}

/// Returns a result for a problem where a lower score is better.
inline Summary costing(const Score& cost, Verdict verdict = Verdict::AC) {
  Summary summary;
  summary.score = cost;
  summary.verdict = verdict;
  summary.group_verdict = verdict;
  return summary;
}

class StandingsFixture : public testing::Test {
 protected:
  StandingsFixture() {
    contest.start = start;
    contest.freeze = start + 4h;
    contest.end = start + 5h;
    problem.max_score = 100;
  }

  /// Makes a submission. One that has no result is still in the queue.
  Submission at(Milliseconds since_start, const std::optional<Summary>& result = {}) {
    Submission submission;
    submission.id = ++last_id_;
    submission.time = start + since_start;
    submission.status = result ? Status::done : Status::queued;
    submission.summary = result;
    return submission;
  }

  /// Returns the cell without its submission and exact times, which a test need not spell out.
  Cell cell(Scoring rules, const std::vector<Submission>& submissions, bool frozen = false) const {
    Cell found =
        cell_of(contest, period_of(contest, member, "sum"), rules, problem, submissions, frozen);
    found.best_submission = 0;
    found.accepted_after = found.pending_after = std::nullopt;
    return found;
  }

  Contest contest;
  Member member;
  Handout problem;

 private:
  Id last_id_ = 0;
};

}  // namespace arbitro::contest
