#pragma once

#include <optional>

#include "model/gradebook.hpp"

namespace arbitro::report {

std::string to_json(const Gradebook& gradebook);

/// What an earlier run's JSON says that a later one needs to know.
struct EarlierRun {
  std::vector<Gradebook::Move> moves;  ///< From its scores to the gradebook's.
  std::vector<std::string> pages;
};

/// Nothing if the text is not what to_json() writes.
std::optional<EarlierRun> compare_with_earlier(const Gradebook& gradebook, std::string_view json);

}  // namespace arbitro::report
