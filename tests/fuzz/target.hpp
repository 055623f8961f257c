// Every fuzz target is built on these functions.
#pragma once

#include <string_view>

namespace fuzz {

/// Each target defines this function. An exception that escapes from it counts as a finding.
void try_input(std::string_view input);

/// Ends the run with a finding, unless the property holds.
void require(bool holds, std::string_view property);

/// Removes the text up to and including the first `separator`, and returns the part before it.
std::string_view take_until(std::string_view& text, char separator);

}  // namespace fuzz
