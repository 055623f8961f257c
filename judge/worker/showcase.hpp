#pragma once

#include "contest/submission.hpp"
#include "grading/previews.hpp"

namespace arbitro::worker {

/// Gathers a result's exhibits: public tests for its author, and hidden ones for admins.
class Showcase {
 public:
  Showcase(grading::JuryPrograms& jury, const grading::TestSet& tests)
      : jury_(jury), tests_(tests), public_(jury, tests, true), hidden_(jury, tests, false) {}

  /// As for an PreviewCollector.
  void observe(std::size_t test, const grading::Attempt& attempt);

  // These add what they can to a result that has its report, and throw only Cancelled.

  void show_program(contest::Result& result, const languages::Executable& solution,
                    const std::stop_token& stop);
  void show_outputs(contest::Result& result, const std::vector<Path>& outputs,
                    const std::stop_token& stop);

 private:
  void lay_open(contest::Result& result, const std::stop_token& stop);
  void add_dialogue(contest::Result& result, const languages::Executable& solution,
                    const std::stop_token& stop);

  grading::JuryPrograms& jury_;
  const grading::TestSet& tests_;
  grading::PreviewCollector public_;
  grading::PreviewCollector hidden_;
};

}  // namespace arbitro::worker
