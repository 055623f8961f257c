// Exports a problem as a package for another judge.
//
// The problem's solutions are graded, and a writer turns the resulting Plan into files in a hidden
// folder. Arbitro then reads that package as it would read anyone's, and grades the solutions
// again. Only a package that gives each the same score is moved to the destination.
#pragma once

#include "exporting/options.hpp"
#include "exporting/staging.hpp"
#include "grading/jury_programs.hpp"
#include "model/exported_package.hpp"

namespace arbitro::exporting {

/// Throws PackageError, listing the reasons, if the target cannot express the problem. Leaves the
/// result's `path` and `target` empty.
ExportedPackage export_problem(grading::JuryPrograms& jury, const ExportOptions& options,
                               Staging& staging, Progress& progress);

}  // namespace arbitro::exporting
