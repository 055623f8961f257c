#include "authoring/bounds.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/os/parallel.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::authoring {
namespace {

constexpr const char* log_name = "bounds.log";
constexpr const char* log_variable = "ARBITRO_BOUNDS";
constexpr const char* testlib_flag = "--testOverviewLogFileName";

/// Returns the arguments or environment variables that make the validator write its bounds log, or
/// nullopt if its source mentions no supported way of doing so.
std::optional<ValidatorCall> request_for_log(const languages::Sources& sources) {
  const auto mentions = [&](std::string_view word) {
    return std::ranges::any_of(sources.texts,
                               [&](const auto& file) { return contains(file.second, word); });
  };
  if (mentions(log_variable))
    return ValidatorCall{.environment = {fmt::format("{}={}", log_variable, log_name)}};
  if (mentions(testlib_flag)) return ValidatorCall{.arguments = {testlib_flag, log_name}};
  return std::nullopt;
}

/// Runs one validator on tests, and records which bounds its logs report as reached.
class BoundsSurvey {
 public:
  BoundsSurvey(grading::JuryPrograms& jury, std::size_t validator, ValidatorCall request)
      : jury_(jury), validator_(validator), request_(std::move(request)) {}

  /// Records the bounds that one test reaches. A subtask's validator arguments may narrow the
  /// bounds, so they are used only if the problem's general call does not accept the test.
  void add(std::size_t index, const grading::TestData& test) {
    auto log = log_of(test, jury_.problem().validation);
    if (!log) log = log_of(test, validator_calls_for(jury_.problem(), index));
    const std::scoped_lock lock(mutex_);
    for (const std::string& line : split(log.value_or(""), '\n')) {
      const std::size_t end = line.rfind("\":");
      if (!line.starts_with('"') || end == std::string::npos || end == 0) continue;
      Reached& reached = bounds_[line.substr(1, end - 1)];
      reached.low = reached.low || contains(line.substr(end), "min-value-hit");
      reached.high = reached.high || contains(line.substr(end), "max-value-hit");
    }
  }

  std::vector<std::string> unreached() const {
    std::vector<std::string> phrases;
    for (const auto& [name, reached] : bounds_) {
      if (reached.low && reached.high) continue;
      const char* one = reached.low ? "the upper bound" : "the lower bound";
      phrases.push_back(fmt::format("{} of {}", reached.low || reached.high ? one : "either bound",
                                    quoted_excerpt(name)));
    }
    return phrases;
  }

 private:
  struct Reached {
    bool low = false;
    bool high = false;
  };

  std::optional<std::string> log_of(const grading::TestData& test,
                                    const std::vector<ValidatorCall>& calls) {
    const Problem& problem = jury_.problem();
    const auto found = std::ranges::find(calls, validator_, &ValidatorCall::validator);
    if (found == calls.end()) return std::nullopt;
    ValidatorCall call = *found;
    std::ranges::copy(request_.arguments, std::back_inserter(call.arguments));
    std::ranges::copy(request_.environment, std::back_inserter(call.environment));
    const languages::Executable& program = jury_.executable(problem.validators[validator_]);
    engine::Action action = grading::validator_action(problem.protocol, program, test.input, call);
    action.inputs.insert(test.files.begin(), test.files.end());
    jury_.add_preparation_files(program, action);
    action.outputs = {log_name};
    engine::ActionResult result = jury_.engine().run(action);
    if (!grading::validator_accepts(problem.protocol, result.outcome)) return std::nullopt;
    return result.outputs[log_name].value_or(engine::File()).read(mebibyte);
  }

  grading::JuryPrograms& jury_;
  std::size_t validator_;
  ValidatorCall request_;
  std::mutex mutex_;
  std::map<std::string, Reached> bounds_;
};

}  // namespace

std::vector<Diagnostic> unreached_bounds(grading::JuryPrograms& jury, const grading::TestSet& set,
                                         Progress& progress) {
  const Problem& problem = jury.problem();
  std::vector<Diagnostic> warnings;
  for (std::size_t index = 0; index < problem.validators.size(); ++index) {
    const Program& validator = problem.validators[index];
    if (jury.skips_validator(validator)) continue;
    const auto request = request_for_log(jury.read(validator));
    if (!request) continue;
    BoundsSurvey survey(jury, index, *request);
    progress.begin("looking for bounds", set.tests.size());
    parallel_for(set.tests.size(), jury.engine().useful_threads(), [&](std::size_t test) {
      survey.add(test, set.tests[test]);
      progress.step({});
    });
    if (const auto unreached = survey.unreached(); !unreached.empty()) {
      warnings.push_back(validator.origin.diagnose("no test reaches " + join_some(unreached),
                                                   "add a test that does, or narrow the bound"));
    }
  }
  return warnings;
}

std::vector<ValidatorCall> validator_calls_for(const Problem& problem, std::size_t test) {
  if (const auto& own = problem.tests[test].validation) return *own;
  for (const Subtask& subtask : problem.subtasks) {
    if (std::ranges::find(subtask.tests, test) != subtask.tests.end()) return subtask.validation;
  }
  return problem.validation;
}

}  // namespace arbitro::authoring
