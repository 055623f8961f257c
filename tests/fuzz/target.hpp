// What every fuzz target is made of.
#pragma once

#include <string_view>

namespace fuzz {

/// Each target defines it. An exception that leaves it is a finding.
void try_input(std::string_view input);

/// Ends the run with a finding, unless the property holds.
void require(bool holds, std::string_view property);

/// Removes and returns all before the first `separator`, which is removed too.
std::string_view take_until(std::string_view& text, char separator);

}  // namespace fuzz
