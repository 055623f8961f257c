#pragma once

#include <algorithm>

#include "contest/submission.hpp"
#include "model/entry_rank.hpp"

namespace arbitro::contest {

constexpr std::size_t most_submitted_sources = 64;
constexpr std::size_t most_submitted_outputs = 900;

/// Sorts files that were submitted in no particular order, so that the program's entry point comes
/// first. The entry point is chosen by the same rule as for a folder of source files.
inline void put_start_first(std::vector<SubmittedFile>& files) {
  std::vector<std::pair<int, SubmittedFile>> ranked;
  for (SubmittedFile& file : files) {
    const int rank = entry_rank(file.name, file.bytes);
    ranked.emplace_back(rank, std::move(file));
  }
  std::ranges::sort(ranked, [](const auto& left, const auto& right) {
    return left.first != right.first ? left.first < right.first
                                     : naturally_before(left.second.name, right.second.name);
  });
  std::ranges::transform(ranked, files.begin(), [](auto& one) { return std::move(one.second); });
}

}  // namespace arbitro::contest
