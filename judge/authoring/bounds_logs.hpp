#pragma once

#include "grading/test_set.hpp"

namespace arbitro::authoring {

/// Which of the bounds of one named value are reached.
struct ReachedBounds {
  bool low = false;
  bool high = false;
};

/// The bounds that some tests reach, by the validator's name for the value.
using BoundsLog = std::map<std::string, ReachedBounds>;

/// Adds what `more` reaches to `log`.
void merge_into(BoundsLog& log, const BoundsLog& more);

/// Runs one validator so that it logs the bounds that a test reaches. Thread-safe.
class BoundsLogger {
 public:
  /// Returns nullopt if the validator cannot run, or if its source mentions no supported way of
  /// asking for a log.
  static std::optional<BoundsLogger> of(grading::JuryPrograms& jury, std::size_t validator);

  /// Returns this validator's call among `calls`, or null.
  const ValidatorCall* call_among(const std::vector<ValidatorCall>& calls) const;

  /// Returns nullopt if `calls` does not call this validator, or if it rejects the test.
  std::optional<BoundsLog> log_of(const grading::TestData& test,
                                  const std::vector<ValidatorCall>& calls) const;

 private:
  BoundsLogger(grading::JuryPrograms& jury, ValidatorCall request)
      : jury_(&jury), request_(std::move(request)) {}

  grading::JuryPrograms* jury_;
  ValidatorCall request_;  ///< The arguments or environment variables that ask for the log.
};

}  // namespace arbitro::authoring
