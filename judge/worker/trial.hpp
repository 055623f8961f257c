// Compiles and runs the program of one run. Nothing of it is put in the cache. Both functions throw
// Cancelled if `stop` is requested.
#pragma once

#include "contest/run.hpp"
#include "worker/revision_cache.hpp"

namespace arbitro::worker {

contest::RunAnswer try_alone(languages::Compiler& compiler, const contest::RunOrder& order,
                             const std::stop_token& stop);

/// Uses the problem's limits, and its grader as far as that is public. A sample is judged, and the
/// answer has no more about it than a contestant is told of a submission's public test.
contest::RunAnswer try_on_problem(ReadyRevision& revision, db::Database& database,
                                  const contest::RunOrder& order, const std::stop_token& stop);

}  // namespace arbitro::worker
