// Each writer fills an empty folder with a package, and records in the plan's Losses what it cannot
// express.
#pragma once

#include "exporting/package_folder.hpp"
#include "exporting/plan.hpp"

namespace arbitro::exporting {

/// Writes version 2025-09 for Target::kattis, and the legacy version for Target::domjudge.
Placements write_kattis_package(const Plan& plan, PackageFolder& package);

/// Writes everything but the built checker or manager, which add_cms_executable() adds.
Placements write_cms_package(const Plan& plan, PackageFolder& package);

/// Adds the one file that CMS runs as the checker or manager. `exported` is the jury of the package
/// that write_cms_package() wrote.
void add_cms_executable(grading::JuryPrograms& exported, PackageFolder& package);

Placements write_native_package(const Plan& plan, PackageFolder& package);

}  // namespace arbitro::exporting
