// Checks the parameters of the functions that generate data. This header is not part of the public
// interface.
#pragma once

#include <stdexcept>
#include <string>

namespace arbitro::detail {

// The most items that one call makes. A test of 1 GiB cannot hold many more, and the limit turns a
// mistaken size into a message instead of exhausted memory.
inline constexpr int max_items = 100'000'000;

inline void require_range(const char* function, const char* name, long long value, long long least,
                          long long most) {
  if (value >= least && value <= most) return;
  throw std::invalid_argument(std::string(function) + ": " + name + " must be from " +
                              std::to_string(least) + " to " + std::to_string(most) + ", not " +
                              std::to_string(value));
}

}  // namespace arbitro::detail
