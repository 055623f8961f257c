// Telling which problem a name means, however it was typed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arbitro::classroom {

/// Where a file's or a folder's name mentions a problem.
struct Mention {
  std::size_t problem = 0;
  std::size_t start = 0;
  std::size_t end = 0;
};

/// Mentions by whole words, as in "hw1_castle" or "CastleSolution" but not "newcastle". One that
/// lies within a longer one does not count.
std::vector<Mention> mentions_in(std::string_view name, const std::vector<std::string>& problems);

}  // namespace arbitro::classroom
