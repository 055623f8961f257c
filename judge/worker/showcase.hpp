#pragma once

#include "contest/submission.hpp"
#include "grading/exhibits.hpp"

namespace arbitro {

/// Gathers a result's exhibits: public tests for its author, and hidden ones for admins.
class Showcase {
 public:
  Showcase(Jury& jury, const TestSet& tests)
      : jury_(jury), tests_(tests), public_(jury, tests, true), hidden_(jury, tests, false) {}

  /// As for an ExhibitKeeper.
  void observe(std::size_t test, const Attempt& attempt);

  // These add what they can to a result that has its report, and throw only Cancelled.

  void show_program(Result& result, const Executable& solution, const std::stop_token& stop);
  void show_outputs(Result& result, const std::vector<Path>& outputs, const std::stop_token& stop);

 private:
  void lay_open(Result& result, const std::stop_token& stop);
  void add_dialogue(Result& result, const Executable& solution, const std::stop_token& stop);

  Jury& jury_;
  const TestSet& tests_;
  ExhibitKeeper public_;
  ExhibitKeeper hidden_;
};

}  // namespace arbitro
