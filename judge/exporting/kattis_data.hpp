// Lays out the data/ folder of a Kattis package, in version 2025-09 or in the legacy version.
#pragma once

#include <string>
#include <vector>

#include "exporting/adaptation.hpp"

namespace arbitro::exporting {

/// A folder of tests, or of other folders.
struct DataFolder {
  std::string path;  ///< Beneath data/, such as "secret/group1". Empty for data/ itself.
  std::vector<std::size_t> tests;
  std::string scoring;  ///< The lines of its settings that are about scores.
  ScoreRule::Partial partial = ScoreRule::Partial::keep;
  std::optional<Score> worth;  ///< What the checker writes in score.txt for full marks.
  std::vector<ValidatorCall> validation;
  bool needs_every_test = true;  ///< Otherwise one accepted test makes it accepted.
};

struct DataLayout {
  std::vector<DataFolder> folders;  ///< In the order in which they are judged.
  bool is_scoring = false;
  bool checker_scores = false;  ///< The legacy version's `validation: custom score`.
  /// The package has a custom output validator, and this is how it must be adapted.
  std::optional<Adaptation> adaptation;
};

DataLayout lay_out_data(const Plan& plan);

/// Returns the arguments that the output validator needs on one of the folder's tests.
std::vector<std::string> output_validator_arguments(const Plan& plan, const DataLayout& layout,
                                                    const DataFolder& folder, std::size_t test);

}  // namespace arbitro::exporting
