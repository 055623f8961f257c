// Grading outputs that were made elsewhere.
#pragma once

#include "grading/test_set.hpp"

namespace arbitro::grading {

/// Tells from an output's name which test it is for.
class OutputNames {
 public:
  explicit OutputNames(const Problem& problem);
  std::optional<std::size_t> test_for(const Path& file) const;

 private:
  const Problem& problem_;
  std::map<std::string, std::vector<std::size_t>> named_;
};

struct OutputFiles {
  std::vector<Path> of_test;           ///< Empty for a test that has none.
  std::vector<std::string> unclaimed;  ///< The display names of the files that match no test.
};

/// Matches files, and the files beneath folders, to tests by their names. Throws UsageError if two
/// of them are for one test.
OutputFiles match_outputs(const Problem& problem, const std::vector<Path>& places);

/// A missing output is a wrong answer. Throws Cancelled on `stop`.
Report grade_outputs(JuryPrograms& jury, const TestSet& tests, const std::string& submission,
                     const OutputFiles& outputs, bool all_tests, Progress& progress,
                     const std::stop_token& stop = {});

/// An output-only problem's file in UTF-16, as PowerShell's `>` writes it, is given as UTF-8,
/// unless every byte counts.
engine::File open_output_file(const JuryPrograms& jury, const TestData& test, const Path& output);

/// Judges a file as if a program had written it, so its size is limited too.
Judgement check_output_file(JuryPrograms& jury, const TestData& test, const Path& output,
                            const std::stop_token& stop = {});

}  // namespace arbitro::grading
