#include "scoring/worth.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace arbitro::scoring {
namespace {

Judgement fault(const std::string& what) { return {Verdict::JE, 0, "the checker " + what}; }

Judgement against_threshold(Judgement judgement, const Score& threshold) {
  const bool passes = judgement.score > 0 && judgement.score <= threshold;
  if (judgement.score > threshold) {
    judgement.message =
        fmt::format("{} is over the threshold of {}; {}", judgement.score.rounded(6),
                    threshold.rounded(6), judgement.message);
  }
  return {passes ? Verdict::AC : Verdict::WA, passes ? 1 : 0, std::move(judgement.message)};
}

Judgement as_fraction(Judgement judgement, const Score& given, const Score& most) {
  // Allow for rounding, since a checker cannot print a maximum such as 100/3 exactly.
  const Score tolerance = std::max(most, Score(1)) / 1'000'000;
  if (given < 0 || given > most + tolerance) {
    return fault(fmt::format("gave {} points, which is not from 0 to {}", given.rounded(6),
                             most.rounded(6)));
  }
  const bool is_full_score =
      given >= most || (given + tolerance >= most && Score::parse(most.rounded(6)) != most);
  judgement.score = is_full_score ? 1 : given / most;
  if (judgement.score == 1) {
    judgement.verdict = Verdict::AC;
  } else if (judgement.verdict == Verdict::AC || judgement.score > 0) {
    judgement.verdict = Verdict::PA;
  }
  return judgement;
}

}  // namespace

Judgement weigh(Judgement judgement, const Worth& worth) {
  using enum Worth::Scale;
  const bool judged = is_accepted(judgement.verdict);
  if (worth.threshold && judged) return against_threshold(std::move(judgement), *worth.threshold);
  if (worth.scale == ignored && judged) return {Verdict::AC, 1, std::move(judgement.message)};
  if (worth.scale == forbidden && judged && (judgement.points || judgement.score != 1)) {
    return fault("gave a score to a test that can only pass or fail");
  }
  if (worth.scale == required && judged && !judgement.points) {
    return fault("accepted the output, but gave no score");
  }
  if (!judgement.points || worth.scale == unbounded || worth.scale == required) return judgement;
  const Score given = *std::exchange(judgement.points, std::nullopt);
  if (worth.scale == absolute) return as_fraction(std::move(judgement), given, worth.points);
  return as_fraction(std::move(judgement), given, worth.scale == percent ? 100 : 1);
}

}  // namespace arbitro::scoring
