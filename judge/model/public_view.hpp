#pragma once

#include "model/report.hpp"

namespace arbitro::inline model {

/// Returns the report as the submission's author may see it, with all text removed that could quote
/// a hidden test.
inline Report public_view(Report report) {
  report.fault.clear();
  for (TestResult& test : report.tests) {
    if (test.is_public && test.judgement.verdict != Verdict::JE) continue;
    test.judgement.message.clear();
    test.errors.clear();
  }
  return report;
}

}  // namespace arbitro::inline model
