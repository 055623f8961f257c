#include "strengthening/trials.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "authoring/stress_runner.hpp"
#include "base/log.hpp"
#include "scoring/points_rule.hpp"

namespace arbitro::strengthening {
namespace {

constexpr std::size_t screening_tests = 6;
/// A mutant's short time limit is this many times its parent's time, plus the allowance.
constexpr int slowdown = 10;
constexpr Duration quick_allowance = std::chrono::milliseconds(50);

bool is_same(const engine::File& one, const engine::File& other) {
  return one.size() == other.size() && one.read(one.size()) == other.read(other.size());
}

}  // namespace

Trials::Trials(grading::JuryPrograms& jury, const grading::TestSet& tests,
               std::vector<const Program*> right)
    : jury_(jury),
      time_limit_(tests.time_limit),
      right_(std::move(right)),
      tests_(tests.tests.size()),
      warned_(right_.size()) {
  for (std::size_t index = 0; index < tests_.size(); ++index)
    tests_[index].data = tests.tests[index];
}

RunResult Trials::run(const languages::Executable& program, const Case& input, Duration limit,
                      const std::stop_token& stop) const {
  if (stop.stop_requested()) throw Cancelled();
  const grading::TestData& data = input.data;
  grading::Attempt made =
      grading::attempt(jury_, program, data, {.time_limit = limit, .stop = stop, .checked = false});
  if (!made.judgement) {
    // The checker must accept the model solution's own output, so one run in two can be saved.
    const bool is_models = grading::writes_answers(jury_.problem()) &&
                           (data.declared == nullptr || data.declared->answer.empty());
    if (is_models && is_same(made.output, data.answer))
      return {{Verdict::AC, 1}, made.measured.cpu};
    made.judgement = jury_.check(data, made.output, {}, engine::Caching::bypass, stop).judgement;
  }
  return {
      scoring::apply_points_rule(*made.judgement, grading::points_rule_of(jury_.problem(), data)),
      made.measured.cpu};
}

RunResult Trials::right_run(std::size_t solution, Case& input, const std::stop_token& stop) {
  const std::scoped_lock lock(input.mutex);
  if (const auto known = input.right_runs.find(solution); known != input.right_runs.end())
    return known->second;
  const Program& program = *right_[solution];
  const RunResult result = run(jury_.judged_executable(program), input, time_limit_, stop);
  if (!result.passed()) {
    std::call_once(warned_[solution], [&] {
      const Test* test = input.data.declared;
      log_warning(fmt::format("{} is listed as right, but gets {} on {}", program.name(),
                              to_string(result.judgement.verdict),
                              test != nullptr ? "test " + test->name : input.command()));
    });
  }
  return input.right_runs[solution] = result;
}

bool Trials::passes_quickly(const Suspect& suspect, Case& input, const std::stop_token& stop) {
  Duration limit = time_limit_;
  if (suspect.mutation && !suspect.is_slow)
    limit =
        std::min(limit, quick_allowance + slowdown * right_run(suspect.parent, input, stop).cpu);
  return run(*suspect.executable, input, limit, stop).passed();
}

bool Trials::passes_smallest_tests(Suspect& suspect, const Target& target,
                                   const std::stop_token& stop) {
  const auto has_failed = [&](std::size_t test) {
    const auto known = suspect.passed_tests.find(test);
    return known != suspect.passed_tests.end() && !known->second;
  };
  if (std::ranges::any_of(target.tests, has_failed)) return false;
  const auto smallest =
      std::span(target.tests).first(std::min(screening_tests, target.tests.size()));
  return std::ranges::all_of(smallest, [&](std::size_t test) {
    if (suspect.passed_tests.contains(test)) return true;
    const bool passed = passes_quickly(suspect, tests_[test], stop);
    suspect.passed_tests[test] = passed;
    return passed;
  });
}

bool Trials::passes_all_tests(Suspect& suspect, const Target& target, const std::stop_token& stop) {
  return passes_smallest_tests(suspect, target, stop) &&
         std::ranges::all_of(target.tests, [&](std::size_t test) {
           if (suspect.passed_tests.contains(test)) return true;
           const bool passed = run(*suspect.executable, tests_[test], time_limit_, stop).passed();
           suspect.passed_tests[test] = passed;
           return passed;
         });
}

bool Trials::right_solutions_pass(Case& input, const std::stop_token& stop) {
  for (std::size_t solution = 0; solution < right_.size(); ++solution) {
    if (!right_run(solution, input, stop).passed()) return false;
  }
  return true;
}

std::optional<Judgement> Trials::failure(Suspect& suspect, Case& input,
                                         const std::stop_token& stop) {
  if (!right_solutions_pass(input, stop)) return std::nullopt;
  const RunResult result = run(*suspect.executable, input, 2 * time_limit_, stop);
  const Verdict verdict = result.judgement.verdict;
  suspect.is_slow = suspect.is_slow || result.passed();
  if (result.passed() || verdict == Verdict::JE ||
      (verdict == Verdict::TLE && result.cpu < 2 * time_limit_)) {
    return std::nullopt;
  }
  return result.judgement;
}

}  // namespace arbitro::strengthening
