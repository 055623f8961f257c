#pragma once

#include <vector>

#include "grading/attempt.hpp"

namespace arbitro::grading {

struct TestSet {
  std::vector<TestData> tests;  ///< One for each of the problem's tests.
  Duration time_limit{};        ///< The problem's, or the derived one.
  /// Changes whenever a submission could be graded differently.
  Digest revision;
  std::vector<Diagnostic> warnings;
};

/// Tests that a validator rejects.
struct InvalidTests : PackageError {
  using PackageError::PackageError;
};

/// Generates or reads every input, and gets its answer. Validates it first, unless it is stored in
/// another judge's package: that judge would grade with it as it is.
TestSet build_test_set(JuryPrograms& jury, Progress& progress);

/// Reads or generates a test's input and files, and reads its answer if that is stored.
TestData load_test(JuryPrograms& jury, const Test& test);

/// What the validators have against the tests that build_test_set() took as they are.
std::vector<Diagnostic> invalid_stored_tests(JuryPrograms& jury, const TestSet& tests,
                                             Progress& progress);

/// The ways in which the generated inputs differ from the recorded checksums, if there are any.
/// With `whole`, the problem has all its tests, so a checksum for no test is a difference too.
std::vector<Diagnostic> checksum_differences(const Problem& problem, const TestSet& tests,
                                             bool whole);

Digest input_digest(const TestData& test);

}  // namespace arbitro::grading
