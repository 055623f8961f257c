// Writes the notes of a report, which tell a submission's author the likely cause of a failure.
#pragma once

#include "languages/compiler.hpp"
#include "model/problem.hpp"
#include "model/report.hpp"

namespace arbitro::grading {

/// Adds `note` to the report, unless it is empty or is there already.
void add_note(Report& report, const std::string& note);

/// Adds the package's hints for the first few failed tests whose feedback contestants may see.
void note_test_hints(const Problem& problem, Report& report);

/// Adds a note for each known mistake that fits both the source and the way in which it failed.
void note_known_mistakes(const Problem& problem, const languages::Compilation& compilation,
                         Report& report);

}  // namespace arbitro::grading
