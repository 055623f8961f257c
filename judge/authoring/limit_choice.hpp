// Chooses a time limit from two measurements. `right` is the slowest time of a correct solution,
// and `slow` is the fastest time of a solution that must time out.
#pragma once

#include "model/test_strength.hpp"

namespace arbitro::authoring {

/// Returns the smallest round limit that is at least one second and at least three times `right`.
/// For example, 0.6 s gives 2 s.
Duration generous_limit(Duration right);

/// Returns the largest round limit, up to generous_limit(), that is a factor of safe_margin away
/// from both `right` and `slow`. If there is no such limit, returns one near the geometric mean of
/// the two, preferring a round number. Returns nullopt if no limit has a margin of 10% on both
/// sides.
std::optional<Duration> choose_limit(Duration right, std::optional<Duration> slow);

Margins margins_of(Duration limit, Duration right, std::optional<Duration> slow);
LimitFit fit_of(const Margins& margins);

}  // namespace arbitro::authoring
