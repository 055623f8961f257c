#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

namespace arbitro::inline model {

/// Returns the names of the assignments, in the order of their first problems. `name_of` gives a
/// problem's assignment, which is empty if it has none.
template <typename Problems, typename Projection>
std::vector<std::string> assignments_of(const Problems& problems, Projection name_of) {
  std::vector<std::string> names;
  for (const auto& problem : problems) {
    const std::string& name = std::invoke(name_of, problem);
    if (!name.empty() && std::ranges::count(names, name) == 0) names.push_back(name);
  }
  return names;
}

}  // namespace arbitro::inline model
