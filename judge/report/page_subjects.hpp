// The results of `grade` and `verify`, together with the extra data that their HTML pages show.
#pragma once

#include "model/report.hpp"
#include "model/test_preview.hpp"

namespace arbitro::report {

struct GradedSubmission {
  Report report;
  std::string title;  ///< The problem's title.
  std::vector<TestPreview> previews;
};

struct VerifiedProblem {
  Verification verification;
  std::string title;
  std::string picture;  ///< The sample's SVG; may be empty.
  /// The error that stopped verification, or empty. If set, `verification` holds only the problem's
  /// name.
  std::string error;

  bool passed() const { return error.empty() && verification.passed(); }
};

}  // namespace arbitro::report
