// Grades one submission to a site.
#pragma once

#include "contest/submission.hpp"
#include "worker/revision_cache.hpp"

namespace arbitro::worker {

/// Grades the submitted files against `revision`. Invalid files give a result with a compile error.
/// Throws Cancelled if `stop` is requested. No exception from here is the contestant's fault.
contest::Result examine(ReadyRevision& revision, const std::string& language,
                        const std::vector<contest::SubmittedFile>& files,
                        const std::stop_token& stop);

}  // namespace arbitro::worker
