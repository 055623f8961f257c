#pragma once

#include "model/test.hpp"
#include "model/verdict.hpp"

namespace arbitro::scoring {

/// Converts the number that a checker reported, in `judgement.points`, to a score and a verdict by
/// the test's rule. The verdict is JE if the rule forbids that number, or requires a missing one.
Judgement apply_points_rule(Judgement judgement, const PointsRule& points_rule);

}  // namespace arbitro::scoring
