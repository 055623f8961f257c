#pragma once

#include "contest/contest.hpp"
#include "worker/workshop.hpp"

namespace arbitro::worker {

/// Runs the checks of `arbitro verify` on an uploaded package, and returns the first 20 faults and
/// the first 20 warnings. Throws as publish() does if the package cannot be built at all.
contest::Findings check_package(const Workshop& workshop, const Path& package);

}  // namespace arbitro::worker
