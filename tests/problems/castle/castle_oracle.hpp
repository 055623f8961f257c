// Solves a castle by brute force, exactly as the statement describes: remove each wall in turn, and
// measure the rooms again. This shares no code with the checker.
#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <set>
#include <string>
#include <vector>

#include "random.hpp"

namespace oracle {

// The boundary between two adjacent modules, which are numbered row by row.
struct Passage {
  int from;
  int to;
  bool eastward;
  bool open;
};

struct Plan {
  int rows;
  int columns;
  std::vector<Passage> passages;
};

inline Plan random_plan(int longest_side, arbitro::Random& random) {
  Plan plan{};
  plan.rows = random.integer(1, longest_side);
  plan.columns = random.integer(1, longest_side);
  const double open = random.fraction();
  const int count = plan.rows * plan.columns;
  for (int from = 0; from < count; ++from) {
    const int below = from + plan.columns;
    if ((from + 1) % plan.columns != 0) {
      plan.passages.push_back({from, from + 1, true, random.chance(open)});
    }
    if (below < count) plan.passages.push_back({from, below, false, random.chance(open)});
  }
  return plan;
}

inline std::string input_of(const Plan& plan) {
  std::vector<int> walls(static_cast<std::size_t>(plan.rows) * plan.columns, 15);
  for (const Passage& passage : plan.passages) {
    if (!passage.open) continue;
    walls[passage.from] -= passage.eastward ? 4 : 8;
    walls[passage.to] -= passage.eastward ? 1 : 2;
  }
  std::string text = std::to_string(plan.rows) + "\n" + std::to_string(plan.columns) + "\n";
  for (std::size_t i = 0; i < walls.size(); ++i) {
    text += std::to_string(walls[i]) + ((i + 1) % plan.columns == 0 ? "\n" : " ");
  }
  return text;
}

struct Measures {
  int rooms;
  int largest;
};

inline Measures measure(const Plan& plan) {
  std::vector<int> label(static_cast<std::size_t>(plan.rows) * plan.columns);
  std::iota(label.begin(), label.end(), 0);
  for (const Passage& passage : plan.passages) {
    const int from = label[passage.from];
    const int to = label[passage.to];
    if (passage.open) std::ranges::replace(label, from, to);
  }
  Measures measures{};
  for (const int room : std::set(label.begin(), label.end())) {
    ++measures.rooms;
    measures.largest =
        std::max(measures.largest, static_cast<int>(std::ranges::count(label, room)));
  }
  return measures;
}

inline std::string wall_name(int row, int column, char side) {
  return std::to_string(row) + " " + std::to_string(column) + " " + side;
}

// Returns every correct third line of output, that is, every name of every best wall.
inline std::set<std::string> best_walls(Plan plan) {
  const auto name = [&](int module, char side) {
    return wall_name(module / plan.columns + 1, module % plan.columns + 1, side);
  };
  std::set<std::string> best;
  int best_size = 0;
  for (Passage& passage : plan.passages) {
    if (passage.open) continue;
    passage.open = true;
    const int size = measure(plan).largest;
    passage.open = false;
    if (size < best_size) continue;
    if (size > best_size) best.clear();
    best_size = size;
    best.insert(name(passage.from, passage.eastward ? 'E' : 'S'));
    best.insert(name(passage.to, passage.eastward ? 'W' : 'N'));
  }
  return best;
}

}  // namespace oracle
