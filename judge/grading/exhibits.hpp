// The tests that a page lays open.
#pragma once

#include <map>
#include <mutex>

#include "grading/test_set.hpp"
#include "model/exhibit.hpp"

namespace arbitro {

/// Keeps what a solution printed while it is graded, and then picks the tests worth showing.
class ExhibitKeeper {
 public:
  ExhibitKeeper(Jury& jury, const TestSet& tests, bool only_public)
      : jury_(jury), tests_(tests), only_public_(only_public) {}

  /// For GradeOptions::observer. Safe from any thread.
  void observe(std::size_t test, const Attempt& attempt);

  std::vector<Exhibit> exhibits(const Report& report);

 private:
  Jury& jury_;
  const TestSet& tests_;
  bool only_public_;
};

}  // namespace arbitro
