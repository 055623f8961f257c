// Validates and stores new submissions, for both the web form and the API.
#pragma once

#include "web/visit.hpp"

namespace arbitro::web {

/// Returns the maximum total size of the files in one submission to `problem`.
Bytes size_limit(const contest::Contest& contest, const contest::Handout& problem);

/// Returns the 413 Denial for an oversized submission, stating the requested problem's size limit.
Denial too_large(const Visit& visit);

/// Validates and stores a submission, and returns its id, time and mode once it is durably saved.
/// If `language` is empty, it is told from the files, with `hint` as in language_of().
contest::Submission take_submission(const Visit& visit, std::vector<contest::SubmittedFile> files,
                                    const std::string& language, const std::string& hint = "");

}  // namespace arbitro::web
