#pragma once

#include <vector>

#include "model/score.hpp"
#include "report/html/html.hpp"

namespace arbitro::report {

/// There must be a score.
Score mean_of(const std::vector<Score>& scores);

/// The mean, the median, and a histogram with a bar for each tenth of `most` and one for `most`
/// itself. If that is 0, the highest score stands in for it.
Html distribution_of(std::vector<Score> scores, Score most);

}  // namespace arbitro::report
