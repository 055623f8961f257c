#include "model/report.hpp"

#include <algorithm>

namespace arbitro::inline model {

Duration slowest_time(const Report& report) {
  Duration slowest{};
  for (const TestResult& test : report.tests) slowest = std::max(slowest, test.measured.cpu);
  return slowest;
}

std::string judge_error_reason(const Report& report) {
  for (const TestResult& test : report.tests) {
    if (test.judgement.verdict == Verdict::JE)
      return "on test " + test.name + ", " + test.judgement.message;
  }
  return report.fault;
}

}  // namespace arbitro::inline model
