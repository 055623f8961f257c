#pragma once

#include <vector>

#include "model/score.hpp"
#include "views/value.hpp"

namespace arbitro::report {

/// Returns the mean. `scores` must not be empty.
Score mean_of(const std::vector<Score>& scores);

/// Returns the scores' mean, median and histogram, for report/parts/distribution. The histogram has
/// a bar for each tenth of `maximum`, and one more for full marks. If `maximum` is 0, the highest
/// score is used instead. The value is absent if there are no scores.
views::Value distribution_of(std::vector<Score> scores, Score maximum);

}  // namespace arbitro::report
