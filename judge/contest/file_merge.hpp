// Applies a contest's file to the stored contest. Owners also edit that in the browser, so only
// what has changed in the file since it was last stored is applied.
#pragma once

#include "contest/contest.hpp"

namespace arbitro::contest {

/// Updates the settings and the problems of `stored`, and remembers `file` for the next time. If no
/// file was stored before, all the file's settings are applied. Throws PackageError if the result
/// is invalid, such as a new start after an end that was set in the browser.
void merge_file(Contest& stored, const Contest& file);

}  // namespace arbitro::contest
