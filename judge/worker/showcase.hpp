#pragma once

#include "contest/submission.hpp"
#include "grading/previews.hpp"

namespace arbitro::worker {

/// Collects a result's test previews: public tests for the contestant, and hidden tests for admins.
class Showcase {
 public:
  Showcase(grading::JuryPrograms& jury, const grading::TestSet& tests)
      : problem_(jury.problem()), public_(jury, tests, true), hidden_(jury, tests, false) {}

  /// Passes an attempt to the PreviewCollector for public tests or for hidden tests, as
  /// appropriate.
  void observe(std::size_t test, const grading::Attempt& attempt);

  // These two functions add previews to a result that already has its report. A preview that cannot
  // be made is logged and left out; the only exception thrown is Cancelled.

  void add_previews(contest::Result& result, const std::stop_token& stop);
  void show_outputs(contest::Result& result, const std::vector<Path>& outputs,
                    const std::stop_token& stop);

 private:
  const Problem& problem_;
  grading::PreviewCollector public_;
  grading::PreviewCollector hidden_;
};

}  // namespace arbitro::worker
