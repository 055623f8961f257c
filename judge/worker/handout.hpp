// What contestants get of a problem.
#pragma once

#include "contest/handout_assets.hpp"
#include "grading/test_set.hpp"

namespace arbitro::worker {

/// Its files are put in the jury's store.
contest::Handout make_handout(const grading::JuryPrograms& jury, const grading::TestSet& tests,
                              std::vector<std::string>& warnings);

}  // namespace arbitro::worker
