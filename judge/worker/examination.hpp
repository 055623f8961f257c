// From a site's submission to its result.
#pragma once

#include "contest/submission.hpp"
#include "worker/revision_cache.hpp"

namespace arbitro::worker {

/// What is wrong with the files is a compile error. Throws Cancelled on `stop`; any other
/// exception is no fault of the contestant's.
contest::Result examine(ReadyRevision& revision, const std::string& language,
                        const std::vector<contest::SubmittedFile>& files,
                        const std::stop_token& stop);

}  // namespace arbitro::worker
