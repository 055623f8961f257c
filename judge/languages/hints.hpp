// Finds the hints of the language table that explain a submission's failure.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "languages/language.hpp"

namespace arbitro::languages {

/// Returns the lines of `source` that are certain to be code, without their spaces. It leaves out
/// comment lines and every block from #if to #endif, where programs keep code for use at home.
std::string active_code(std::string_view source);

/// Returns whether the hint applies to a failure with this verdict and these error messages.
bool applies(const Hint& hint, std::string_view code, Verdict verdict, std::string_view errors);

}  // namespace arbitro::languages
