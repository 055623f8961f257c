#pragma once

#include <vector>

#include "grading/attempt.hpp"

namespace arbitro::grading {

/// A problem's tests, ready for grading: every input and answer is available as a file.
struct TestSet {
  std::vector<TestData> tests;  ///< One for each of the problem's tests.
  Duration time_limit{};        ///< The problem's stated time limit, or the derived one.
  /// Changes whenever a submission could be graded differently.
  Digest revision;
  std::vector<Diagnostic> warnings;
};

/// Thrown when a validator rejects some of the problem's tests.
struct InvalidTests : PackageError {
  using PackageError::PackageError;
};

/// Returns the problem's programs that take part in judging every submission: its checker, its
/// interactor or manager, and the grader of its test groups.
std::vector<const Program*> judging_programs(const Problem& problem);

/// Generates or reads every input, validates it, and gets its expected answer. Inputs stored in
/// another judge's package are not validated, because that judge would grade with them regardless.
TestSet build_test_set(JuryPrograms& jury, Progress& progress);

/// Reads or generates a test's input and files, and reads its answer if that is stored.
TestData load_test(JuryPrograms& jury, const Test& test);

/// Validates the stored tests that build_test_set() did not validate, and returns the errors.
std::vector<Diagnostic> invalid_stored_tests(JuryPrograms& jury, const TestSet& tests,
                                             Progress& progress);

/// Compares the generated inputs with the recorded checksums, if the package has any, and returns
/// the differences. Set `whole` if `problem` has all of its tests rather than a subset; a checksum
/// that matches no test is then reported too.
std::vector<Diagnostic> checksum_differences(const Problem& problem, const TestSet& tests,
                                             bool whole);

Digest input_digest(const TestData& test);

}  // namespace arbitro::grading
