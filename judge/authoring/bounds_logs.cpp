#include "authoring/bounds_logs.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"

namespace arbitro::authoring {
namespace {

constexpr const char* log_name = "bounds.log";
constexpr const char* log_variable = "ARBITRO_BOUNDS";
constexpr const char* testlib_flag = "--testOverviewLogFileName";

BoundsLog parse_bounds_log(const std::string& text) {
  BoundsLog log;
  for (const std::string& line : split(text, '\n')) {
    const std::size_t end = line.rfind("\":");
    if (!line.starts_with('"') || end == std::string::npos || end == 0) continue;
    merge_into(log, {{line.substr(1, end - 1),
                      {contains(line.substr(end), "min-value-hit"),
                       contains(line.substr(end), "max-value-hit")}}});
  }
  return log;
}

}  // namespace

void merge_into(BoundsLog& log, const BoundsLog& more) {
  for (const auto& [name, reached] : more) {
    log[name].low |= reached.low;
    log[name].high |= reached.high;
  }
}

std::optional<BoundsLogger> BoundsLogger::of(grading::JuryPrograms& jury, std::size_t validator) {
  const Program& program = jury.problem().validators[validator];
  if (jury.skips_validator(program)) return std::nullopt;
  const languages::Sources sources = jury.read(program);
  const auto mentions = [&](std::string_view word) {
    return std::ranges::any_of(sources.texts,
                               [&](const auto& file) { return contains(file.second, word); });
  };
  ValidatorCall request{.validator = validator};
  if (mentions(log_variable)) {
    request.environment = {fmt::format("{}={}", log_variable, log_name)};
  } else if (mentions(testlib_flag)) {
    request.arguments = {testlib_flag, log_name};
  } else {
    return std::nullopt;
  }
  return BoundsLogger(jury, std::move(request));
}

const ValidatorCall* BoundsLogger::call_among(const std::vector<ValidatorCall>& calls) const {
  const auto found = std::ranges::find(calls, request_.validator, &ValidatorCall::validator);
  return found == calls.end() ? nullptr : &*found;
}

std::optional<BoundsLog> BoundsLogger::log_of(const grading::TestData& test,
                                              const std::vector<ValidatorCall>& calls) const {
  const Problem& problem = jury_->problem();
  const ValidatorCall* found = call_among(calls);
  if (found == nullptr) return std::nullopt;
  ValidatorCall call = *found;
  std::ranges::copy(request_.arguments, std::back_inserter(call.arguments));
  std::ranges::copy(request_.environment, std::back_inserter(call.environment));
  const languages::Executable& program = jury_->executable(problem.validators[call.validator]);
  engine::Action action = grading::validator_action(problem.protocol, program, test.input, call);
  action.inputs.insert(test.files.begin(), test.files.end());
  jury_->add_preparation_files(program, action);
  action.outputs = {log_name};
  engine::ActionResult result = jury_->engine().run(action);
  if (!grading::validator_accepts(problem.protocol, result.outcome)) return std::nullopt;
  return parse_bounds_log(result.outputs[log_name].value_or(engine::File()).read(mebibyte));
}

}  // namespace arbitro::authoring
