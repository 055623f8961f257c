#pragma once

#include "model/report.hpp"

namespace arbitro::inline model {

/// Returns the report as the submission's author may see it, with all text removed that could quote
/// a hidden test.
inline Report public_view(Report report) {
  report.fault.clear();
  for (TestResult& test : report.tests) {
    Judgement& judgement = test.judgement;
    if (judgement.public_message) judgement.message = *judgement.public_message;
    if ((test.is_public || test.has_full_feedback) && judgement.verdict != Verdict::JE) continue;
    judgement.message.clear();
    judgement.public_message.reset();
    test.errors.clear();
  }
  return report;
}

}  // namespace arbitro::inline model
