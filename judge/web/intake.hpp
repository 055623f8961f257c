// Validates and stores new submissions, for both the web form and the API.
#pragma once

#include "web/visit.hpp"

namespace arbitro::web {

/// Returns the maximum total size of the files in one submission to `problem`.
Bytes size_limit(const contest::Contest& contest, const contest::Handout& problem);

/// Returns the 413 Denial for an oversized submission, stating the requested problem's size limit.
Denial too_large(const Visit& visit);

/// Validates and stores a submission, and returns its id once it is durably saved. If `language` is
/// empty, the language is inferred from the files' extensions.
contest::Id take_submission(const Visit& visit, std::vector<contest::SubmittedFile> files,
                            const std::string& language);

/// Returns the language with this id. If the requested problem does not accept that language,
/// throws a Denial that lists the accepted languages.
KnownLanguage language_named(const Visit& visit, const std::string& id);

}  // namespace arbitro::web
