// One input of a stress test: made, validated, answered and tried, with nothing kept in the cache.
#pragma once

#include <set>

#include "grading/attempt.hpp"
#include "model/test_strength.hpp"

namespace arbitro::authoring {

struct StressSetup {
  Program generator;
  /// An input must pass one of these. None: any will do.
  std::vector<std::vector<ValidatorCall>> validations;
  Duration time_limit{};
};

struct StressTrial {
  enum class Kind {
    passed,
    too_large,
    rejected,  ///< By the generator or the validator.
    failed,
    broken  ///< One of the problem's own programs failed.
  };

  Kind kind = Kind::passed;
  std::string reason;  ///< For rejected and broken.
  engine::File input;  ///< For failed, as is the next.
  StressResult::Failure failure;
};

/// Safe from any thread.
class StressBench {
 public:
  /// Compiles the problem's programs. Throws UsageError if nothing can tell right from wrong.
  StressBench(grading::JuryPrograms& jury, StressSetup setup,
              const languages::Executable& submission, Progress& progress);

  struct Terms {
    Bytes largest_input = INT64_MAX;
    int time_factor = 1;  ///< The submission gets so many times the limit.
  };

  /// Throws Cancelled once the token says stop.
  StressTrial run(const std::vector<std::string>& arguments, const Terms& terms,
                  const std::stop_token& stop);

 private:
  std::optional<std::string> objection_to(const engine::File& input);
  StressTrial examine(const engine::File& input, const Terms& terms, const std::stop_token& stop);
  grading::Attempt weighed_attempt(const languages::Executable& solution,
                                   const grading::TestData& test, Duration time_limit,
                                   const std::stop_token& stop);

  grading::JuryPrograms& jury_;
  StressSetup setup_;
  const languages::Executable& submission_;
  std::mutex mutex_;
  std::set<Digest> passed_;  ///< Small arguments give the same input again and again.
};

}  // namespace arbitro::authoring
