// Saves the tests that `strengthen` found.
#pragma once

#include "strengthening/search.hpp"

namespace arbitro::cli {

/// Adds the tests to a package in Arbitro's own format. If one cannot be added, restores the
/// package and throws.
std::vector<GapReport::SavedTest> add_new_tests(grading::JuryPrograms& jury,
                                                const std::vector<strengthening::NewTest>& tests);

/// Writes each input and answer to a subfolder of `folder` for each of its subtasks. The files are
/// named after their contents, so writing a test again changes nothing.
std::vector<GapReport::SavedTest> write_new_tests(const Path& folder,
                                                  const std::vector<strengthening::NewTest>& tests);

}  // namespace arbitro::cli
