#pragma once

#include "languages/sources.hpp"
#include "model/problem.hpp"

namespace arbitro::grading {

/// Returns what the problem adds to a submission in `language`, such as a grader's source files.
/// Throws UnknownLanguage if the problem does not accept that language.
languages::Additions additions_for(const Problem& problem, const languages::LanguageTable& table,
                                   const languages::Language& language);

}  // namespace arbitro::grading
