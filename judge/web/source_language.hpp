// Decides in which language a submission to the route's problem is graded. Each function throws a
// Denial that lists the accepted languages if it finds none of them.
#pragma once

#include "web/visit.hpp"

namespace arbitro::web {

bool is_source(const contest::SubmittedFile& file, const KnownLanguage& language);

KnownLanguage language_named(const Visit& visit, const std::string& id);

/// Tells the language from a "#!" line or from the files' names. For a zip, the files in it are
/// used. `hint` is the id of a language to prefer if any of the files is in it, and to fall back on
/// if they tell nothing.
KnownLanguage language_of(const Visit& visit, const std::vector<contest::SubmittedFile>& files,
                          const std::string& hint = "");

/// Tells the language of pasted code from its "#!" line.
KnownLanguage language_of_pasted(const Visit& visit, const std::string& source);

}  // namespace arbitro::web
