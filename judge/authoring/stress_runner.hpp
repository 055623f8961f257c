// Runs a single trial of a stress test: generates an input, validates it, gets the model answer,
// and judges the submission on it. None of this is stored in the cache.
#pragma once

#include <set>

#include "grading/attempt.hpp"
#include "model/test_strength.hpp"

namespace arbitro::authoring {

/// Returns the generator's command line, quoting any argument that split_words() would not read
/// back unchanged.
std::string command_line(const Program& generator, const std::vector<std::string>& arguments);

struct StressSetup {
  Program generator;
  /// Alternative lists of validator calls. An input is valid if it passes any one list, or if there
  /// are no lists.
  std::vector<std::vector<ValidatorCall>> validations;
  Duration time_limit{};
};

/// The result of trying the submission on one generated input.
struct StressTrial {
  enum class Kind {
    passed,
    too_large,
    rejected,  ///< The generator failed, or a validator rejected the input.
    failed,
    broken  ///< One of the problem's own programs failed.
  };

  Kind kind = Kind::passed;
  std::string reason;  ///< Set if `kind` is rejected or broken.
  engine::File input;  ///< This and `failure` are set if `kind` is failed.
  StressResult::Failure failure;
};

/// Runs trials of one submission. Thread-safe.
class StressRunner {
 public:
  /// Compiles the problem's programs. Throws UsageError if the problem has no way to judge an
  /// output for a new input.
  StressRunner(grading::JuryPrograms& jury, StressSetup setup,
               const languages::Executable& submission, Progress& progress);

  struct TrialOptions {
    Bytes largest_input = INT64_MAX;
    int time_factor = 1;  ///< Multiplies the submission's time limit.
  };

  /// Runs one trial with these generator arguments. Throws Cancelled if a stop is requested.
  StressTrial run(const std::vector<std::string>& arguments, const TrialOptions& options,
                  const std::stop_token& stop);

 private:
  std::optional<std::string> validation_error(const engine::File& input);
  StressTrial examine(const engine::File& input, const TrialOptions& options,
                      const std::stop_token& stop);
  grading::Attempt scored_attempt(const languages::Executable& solution,
                                  const grading::TestData& test, Duration time_limit,
                                  const std::stop_token& stop);

  grading::JuryPrograms& jury_;
  StressSetup setup_;
  const languages::Executable& submission_;
  std::mutex mutex_;
  /// The digests of inputs that have passed. Small arguments often generate the same input again,
  /// and it need not be judged twice.
  std::set<Digest> passed_;
};

}  // namespace arbitro::authoring
