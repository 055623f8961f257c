#pragma once

#include "model/problem.hpp"

namespace arbitro::formats {

/// Returns the title in one of the problem's LaTeX statements, the English one if it has a title.
/// That is the text of the comment "%% plainproblemname:", or else of \problemname unless it has
/// commands.
std::optional<std::string> title_in_latex(const Problem& problem);

}  // namespace arbitro::formats
