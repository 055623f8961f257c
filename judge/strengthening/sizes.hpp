// Finds subtasks whose tests stop far short of the inputs that the generators can make. A mutant is
// seldom slower than its parent by more than a constant, so no suspect would show that weakness.
#pragma once

#include "model/gaps.hpp"
#include "strengthening/trials.hpp"

namespace arbitro::strengthening {

/// A valid input that is at least twice as large as every test of a target.
struct LargerInput {
  std::size_t target = 0;
  CasePointer input;
  UntestedSize size;
};

/// Keeps each target's largest new input, by its bytes and by its first number.
class SizeRecords {
 public:
  SizeRecords(const grading::TestSet& tests, const std::vector<Target>& targets);

  /// Considers an input. It counts only if every right solution passes it.
  void consider(const CasePointer& input, Trials& trials, const std::stop_token& stop);

  /// Returns at most one input for each target and measure.
  std::vector<LargerInput> larger_inputs() const;

 private:
  std::vector<LargerInput> records_;
};

}  // namespace arbitro::strengthening
