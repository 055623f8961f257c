#include "scoring/points_rule.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace arbitro::scoring {
namespace {

Judgement fault(const std::string& what) { return {Verdict::JE, 0, "the checker " + what}; }

/// Gives the judgement a final verdict and score, and keeps its messages.
Judgement rescored(Judgement judgement, Verdict verdict, const Score& score) {
  judgement.verdict = verdict;
  judgement.score = score;
  judgement.points.reset();
  return judgement;
}

Judgement against_threshold(Judgement judgement, const Score& threshold) {
  const bool passes = judgement.score > 0 && judgement.score <= threshold;
  if (judgement.score > threshold) {
    judgement.message =
        fmt::format("{} is over the threshold of {}; {}", judgement.score.rounded(6),
                    threshold.rounded(6), judgement.message);
  }
  return rescored(std::move(judgement), passes ? Verdict::AC : Verdict::WA, passes ? 1 : 0);
}

Judgement as_fraction(Judgement judgement, const Score& given, const Score& max_points) {
  // Allow for rounding, since a checker cannot print a maximum such as 100/3 exactly.
  const Score tolerance = std::max(max_points, Score(1)) / 1'000'000;
  if (given < 0 || given > max_points + tolerance) {
    return fault(fmt::format("gave {} points, which is not from 0 to {}", given.rounded(6),
                             max_points.rounded(6)));
  }
  const bool is_full_score =
      given >= max_points ||
      (given + tolerance >= max_points && Score::parse(max_points.rounded(6)) != max_points);
  judgement.score = is_full_score ? 1 : given / max_points;
  if (judgement.score == 1) {
    judgement.verdict = Verdict::AC;
  } else if (judgement.verdict == Verdict::AC || judgement.score > 0) {
    judgement.verdict = Verdict::PA;
  }
  return judgement;
}

}  // namespace

Judgement apply_points_rule(Judgement judgement, const PointsRule& points_rule) {
  using enum PointsRule::Scale;
  const bool judged = is_accepted(judgement.verdict);
  if (points_rule.threshold && judged)
    return against_threshold(std::move(judgement), *points_rule.threshold);
  if (points_rule.scale == ignored && judged) {
    const std::optional<Score>& mark = points_rule.pass_mark;
    if (mark && judgement.points && *judgement.points < *mark)
      return rescored(judgement, Verdict::PA, *judgement.points / *mark);
    return rescored(std::move(judgement), Verdict::AC, 1);
  }
  if (points_rule.scale == forbidden && judged && (judgement.points || judgement.score != 1)) {
    return fault("gave a score to a test that can only pass or fail");
  }
  if (points_rule.scale == required && judged && !judgement.points) {
    return fault("accepted the output, but gave no score");
  }
  if (!judgement.points || points_rule.scale == unbounded || points_rule.scale == required)
    return judgement;
  const Score given = *std::exchange(judgement.points, std::nullopt);
  if (points_rule.scale == absolute)
    return as_fraction(std::move(judgement), given, points_rule.points);
  return as_fraction(std::move(judgement), given, points_rule.scale == percent ? 100 : 1);
}

}  // namespace arbitro::scoring
