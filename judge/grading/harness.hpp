#pragma once

#include "languages/sources.hpp"
#include "model/problem.hpp"

namespace arbitro {

/// What the problem adds to a submission in this language.
/// Throws UnknownLanguage if the problem does not take that language.
Additions additions_for(const Problem& problem, const LanguageTable& table,
                        const Language& language);

}  // namespace arbitro
