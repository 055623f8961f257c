// Finds the features of a problem that the target format lacks, whichever way it is written.
#pragma once

#include "exporting/plan.hpp"

namespace arbitro::exporting {

/// Checks what is known before anything is built, so that a hopeless export fails at once.
void check_settings(const Problem& problem, const ExportOptions& options, Losses& losses);

void check_scoring(const Plan& plan);

}  // namespace arbitro::exporting
