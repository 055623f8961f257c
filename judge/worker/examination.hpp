// Grades one submission to a site.
#pragma once

#include "contest/submission.hpp"
#include "worker/revision_cache.hpp"
#include "worker/sandbox_share.hpp"

namespace arbitro::worker {

/// Grades the submitted files against `revision`. Invalid files give a result with a compile error.
/// A program's tests run within the `share` of the job's user. Throws Cancelled if `stop` is
/// requested. No exception from here is the contestant's fault.
contest::Result examine(ReadyRevision& revision, const std::string& language,
                        const std::vector<contest::SubmittedFile>& files,
                        const SandboxShare::Job& share, const std::stop_token& stop);

}  // namespace arbitro::worker
