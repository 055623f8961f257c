#pragma once

#include "languages/sources.hpp"
#include "model/problem.hpp"

namespace arbitro::grading {

/// What the problem adds to a submission in this language.
/// Throws UnknownLanguage if the problem does not take that language.
languages::Additions additions_for(const Problem& problem, const languages::LanguageTable& table,
                                   const languages::Language& language);

}  // namespace arbitro::grading
