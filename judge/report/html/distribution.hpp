#pragma once

#include <vector>

#include "model/score.hpp"
#include "report/html/html.hpp"

namespace arbitro::report {

/// Returns the mean. `scores` must not be empty.
Score mean_of(const std::vector<Score>& scores);

/// Renders the scores' mean, median and histogram. The histogram has a bar for each tenth of
/// `maximum`, and one more for full marks. If `maximum` is 0, the highest score is used instead.
Html distribution_of(std::vector<Score> scores, Score maximum);

}  // namespace arbitro::report
