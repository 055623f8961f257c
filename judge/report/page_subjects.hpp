// The results of grade and verify, with what a page shows beside them.
#pragma once

#include "model/exhibit.hpp"
#include "model/report.hpp"

namespace arbitro::report {

struct GradedSubmission {
  Report report;
  std::string title;  ///< The problem's.
  std::vector<Exhibit> exhibits;
};

struct VerifiedProblem {
  Verification verification;
  std::string title;
  std::string picture;  ///< The sample's SVG; may be empty.
  std::string error;    ///< What stopped the check. The verification then has only its name.

  bool passed() const { return error.empty() && verification.passed(); }
};

}  // namespace arbitro::report
