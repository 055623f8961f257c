#pragma once

#include "authoring/recipe.hpp"
#include "model/problem.hpp"

namespace arbitro::cli {

/// Returns the generator and the recipe in `given`, the value of --recipe, or the manifest's if
/// that is empty. Throws UsageError or PackageError if there is none, or if it is malformed.
std::pair<Program, authoring::Recipe> recipe_of(const Problem& problem, const std::string& given);

}  // namespace arbitro::cli
