// What contestants get of a problem.
#pragma once

#include "contest/handout_assets.hpp"
#include "grading/test_set.hpp"

namespace arbitro {

/// Its files are put in the jury's store.
Handout make_handout(const Jury& jury, const TestSet& tests, std::vector<std::string>& warnings);

}  // namespace arbitro
