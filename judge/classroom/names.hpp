// Finds problems' names inside file and folder names, ignoring case and separators.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arbitro::classroom {

/// An occurrence of a problem's name at [start, end) in a file or folder name.
struct Mention {
  std::size_t problem = 0;
  std::size_t start = 0;
  std::size_t end = 0;
};

/// Returns the whole-word occurrences of the problems' names in `name`. For example, castle occurs
/// in "hw1_castle" and "CastleSolution", but not in "newcastle". An occurrence that lies inside a
/// longer one is dropped.
std::vector<Mention> mentions_in(std::string_view name, const std::vector<std::string>& problems);

}  // namespace arbitro::classroom
