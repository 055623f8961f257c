#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/file.hpp"
#include "model/problem.hpp"

namespace arbitro::grading {

using WorkFiles = std::map<std::string, engine::File>;

/// All that it takes to run and check one test.
struct TestData {
  engine::File input;
  engine::File answer;
  const Test* declared = nullptr;  ///< Null for an input of the user's.
  WorkFiles files;                 ///< For the submission's work folder.
};

/// An input of the user's is weighed like the last test, which is no mere sample.
inline const Worth& worth_of(const Problem& problem, const TestData& test) {
  return (test.declared != nullptr ? *test.declared : problem.tests.back()).worth;
}

inline const Checking& checking_of(const Problem& problem, const TestData& test) {
  return test.declared != nullptr && test.declared->checking ? *test.declared->checking
                                                             : problem.checking;
}

}  // namespace arbitro::grading
