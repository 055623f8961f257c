// Builds a problem's handout: the statements, samples and other details that contestants may see.
#pragma once

#include "contest/handout_assets.hpp"
#include "grading/test_set.hpp"

namespace arbitro::worker {

/// Returns the ids of the languages in `table` that the problem accepts.
std::vector<std::string> accepted_languages(const Problem& problem,
                                            const languages::LanguageTable& table);

/// Returns the handout (the parts of the problem that contestants may see), and puts the files that
/// it refers to in the store of `jury`'s engine.
contest::Handout make_handout(const grading::JuryPrograms& jury, const grading::TestSet& tests,
                              std::vector<std::string>& warnings);

}  // namespace arbitro::worker
