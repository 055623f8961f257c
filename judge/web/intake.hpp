// Taking a submission, from a form or from the API.
#pragma once

#include "web/visit.hpp"

namespace arbitro::web {

/// The most that the files of one submission may hold together.
Bytes size_limit(const contest::Contest& contest, const contest::Handout& problem);

/// Names that limit, for the visit's problem.
Denial too_large(const Visit& visit);

/// Returns the id once the submission is durable. An empty `language` is told from the files'
/// names.
contest::Id take_submission(const Visit& visit, std::vector<contest::SubmittedFile> files,
                            const std::string& language);

/// Throws, naming the choices, unless the problem takes the language.
KnownLanguage language_named(const Visit& visit, const std::string& id);

}  // namespace arbitro::web
