#pragma once

#include <optional>

#include "model/gradebook.hpp"

namespace arbitro::report {

std::string to_json(const Gradebook& gradebook);

/// The result of comparing a gradebook with the grades.json of an earlier run.
struct EarlierRun {
  std::vector<Gradebook::ScoreChange>
      score_changes;  ///< The scores that changed since the earlier run.
  std::vector<std::string> pages;
};

/// Compares the gradebook with `json`, an earlier run's output of to_json(). Returns nullopt if
/// `json` does not have that form.
std::optional<EarlierRun> compare_with_earlier(const Gradebook& gradebook, std::string_view json);

}  // namespace arbitro::report
