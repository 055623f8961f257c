// From the slowest right time and the fastest too-slow one to a time limit.
#pragma once

#include "model/test_strength.hpp"

namespace arbitro::authoring {

/// The least round limit that is a second or more, and three times `right` or more.
Duration ample_limit(Duration right);

/// The ample limit, or else the greatest round one below it, that leaves safe margins. Failing
/// that, the roundest near the middle. Nothing if none leaves a tenth to spare on both sides.
std::optional<Duration> choose_limit(Duration right, std::optional<Duration> slow);

Margins margins_of(Duration limit, Duration right, std::optional<Duration> slow);
LimitFit fit_of(const Margins& margins);

}  // namespace arbitro::authoring
