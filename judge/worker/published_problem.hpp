// Stores a Problem with its revision, and gives it back for grading. A release that reads packages
// differently therefore still grades an existing revision as it was published.
#pragma once

#include "worker/package_copy.hpp"

namespace arbitro::worker {

/// Returns the form in which to store a problem that was opened from `copy`. It is the same for
/// every copy of the package.
contest::StoredProblem storable(Problem problem, const PackageCopy& copy);

/// Returns the revision's problem, with its files in `copy`. Throws UnfitHost if a newer release
/// stored it. If the revision has no stored problem, reads the package again, and throws HostFault
/// if it no longer agrees with the revision.
Problem published_problem(const contest::Revision& revision, const contest::GradingKit& kit,
                          const PackageCopy& copy);

/// Returns whether `problem`, just opened from a `copy` of the revision's own package, is what the
/// revision was made from. It may not be if this release reads the package differently.
bool reads_as_published(const Problem& problem, const PackageCopy& copy,
                        const contest::Revision& revision, const contest::GradingKit& kit);

/// Returns the kit's entry for each of the problem's tests, found by the test's name. It is null
/// for a test that the kit lacks.
std::vector<const contest::GradingKit::Test*> stored_tests(const Problem& problem,
                                                           const contest::GradingKit& kit);

}  // namespace arbitro::worker
