#pragma once

#include <string>
#include <vector>

#include "base/errors.hpp"
#include "model/score.hpp"

namespace arbitro::inline model {

/// The result of `arbitro export`.
struct ExportedPackage {
  struct CheckedSolution {
    std::string name;
    std::string path;  ///< Within the package.
    Score score;
    Score exported_score;  ///< It differs from `score` only in a lossy export.
  };

  std::string problem;
  std::string target;
  std::string path;
  std::size_t test_count = 0;
  std::vector<CheckedSolution> solutions;
  std::vector<Diagnostic> warnings;
};

}  // namespace arbitro::inline model
