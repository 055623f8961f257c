// Grades output files that were submitted directly, without running a program.
#pragma once

#include "grading/test_set.hpp"

namespace arbitro::grading {

/// Maps the name of an output file, such as 01.out or output_01.txt, to its test.
class OutputNames {
 public:
  explicit OutputNames(const Problem& problem);
  std::optional<std::size_t> test_for(const Path& file) const;

 private:
  const Problem& problem_;
  std::map<std::string, std::vector<std::size_t>> named_;
};

struct OutputFiles {
  /// The output file of each test, by test index. The path is empty if the test has no output.
  std::vector<Path> of_test;
  std::vector<std::string> unclaimed;  ///< The display names of the files that match no test.
};

/// Matches output files to tests by name. Each of `places` is a file, or a folder that is searched
/// recursively. Throws UsageError if two files match the same test.
OutputFiles match_outputs(const Problem& problem, const std::vector<Path>& places);

/// Grades the output files. A missing output gets WA. Throws Cancelled if a stop is requested.
Report grade_outputs(JuryPrograms& jury, const TestSet& tests, const std::string& submission,
                     const OutputFiles& outputs, bool all_tests, Progress& progress,
                     const std::stop_token& stop = {});

/// Opens a submitted output. In an output-only problem, a UTF-16 file (which PowerShell's `>`
/// writes) is converted to UTF-8, unless the comparison is byte-exact.
engine::File open_output_file(const JuryPrograms& jury, const TestData& test, const Path& output);

/// Judges a file as if a program had written it, so the problem's output limit applies too.
Judgement check_output_file(JuryPrograms& jury, const TestData& test, const Path& output,
                            const std::stop_token& stop = {});

}  // namespace arbitro::grading
