#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/file.hpp"
#include "model/problem.hpp"

namespace arbitro::grading {

using WorkFiles = std::map<std::string, engine::File>;

/// Everything needed to run and check one test.
struct TestData {
  engine::File input;
  engine::File answer;
  const Test* declared = nullptr;  ///< Null for an input that a user supplied.
  WorkFiles files;                 ///< Files to put in the submission's work folder.
};

/// Returns how the test is scored. An input that a user supplied is scored like the problem's last
/// test, because the first tests are often only samples.
inline const PointsRule& points_rule_of(const Problem& problem, const TestData& test) {
  return (test.declared != nullptr ? *test.declared : problem.tests.back()).points_rule;
}

inline const Checking& checking_of(const Problem& problem, const TestData& test) {
  return test.declared != nullptr && test.declared->checking ? *test.declared->checking
                                                             : problem.checking;
}

}  // namespace arbitro::grading
