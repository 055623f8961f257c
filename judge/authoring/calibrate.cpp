#include "authoring/calibrate.hpp"

#include <algorithm>
#include <atomic>

#include <fmt/core.h>

#include "authoring/limit_choice.hpp"
#include "authoring/time_expectations.hpp"
#include "base/os/parallel.hpp"
#include "grading/attempt.hpp"

namespace arbitro::authoring {
namespace {

using namespace std::chrono_literals;

/// How many times a correct solution's slowest test is run again with nothing else running. The
/// lower time counts, so each rerun may pick a different test.
constexpr std::size_t confirmed_runs = 3;

/// A solution to measure, with what the package expects of its running time.
struct TimedSolution {
  const Solution* solution = nullptr;
  TimeExpectations expectations;
};

/// Measures solutions' CPU times on tests. Adds a warning if a solution fails unexpectedly.
class SolutionTimer {
 public:
  SolutionTimer(grading::JuryPrograms& jury, const grading::TestSet& set,
                std::vector<Diagnostic>& warnings)
      : jury_(jury), set_(set), warnings_(warnings) {}

  /// Returns the solution's slowest time on the tests that it must finish in time. Gives up at the
  /// first run that reaches `cap`.
  Timing slowest_in_time(const TimedSolution& timed, Duration cap, Progress& progress) {
    const std::vector<std::size_t> tests(timed.expectations.in_time.begin(),
                                         timed.expectations.in_time.end());
    std::vector<std::pair<Timing, std::size_t>> runs(tests.size());
    std::atomic<bool> stopped = false;
    progress.begin("measuring " + timed.solution->program.name(), tests.size());
    parallel_for(tests.size(), jury_.engine().useful_threads(), [&](std::size_t index) {
      if (stopped) return;
      runs[index] = {measure(timed, tests[index], cap, false), tests[index]};
      if (runs[index].first.is_lower_bound) stopped = true;
      progress.step({});
    });
    const auto time_of = [](const auto& run) { return run.first.cpu; };
    for (std::size_t count = 0; count < confirmed_runs && !stopped; ++count) {
      auto& [timing, test] = *std::ranges::max_element(runs, {}, time_of);
      timing.cpu = std::min(timing.cpu, measure(timed, test, cap, true).cpu);
    }
    return std::ranges::max_element(runs, {}, time_of)->first;
  }

  /// Returns the solution's slowest time in each group of tests where it is expected to time out.
  ///
  /// The largest tests run first. To save time, a group is cut short once a run reaches `cap`, or
  /// once its runs total more than five times `cap` and one of them took over half of `cap`. The
  /// result is then marked as a lower bound.
  std::vector<Timing> slowest_of_timeouts(const TimedSolution& timed, Duration cap) {
    std::map<std::size_t, Timing> known;
    std::vector<Timing> timings;
    for (auto [where, tests] : timed.expectations.timeouts) {
      std::ranges::stable_sort(tests, std::greater(), [&](std::size_t test) {
        const grading::TestData& data = set_.tests[test];
        return std::pair(known.contains(test), data.input.size() + data.answer.size());
      });
      Timing slowest;
      Duration spent{};
      for (const std::size_t test : tests) {
        if (spent > 5 * cap && slowest.cpu > cap / 2) slowest.is_lower_bound = true;
        if (slowest.is_lower_bound) break;
        if (!known.contains(test)) known[test] = measure(timed, test, cap, false);
        spent += known[test].cpu;
        if (known[test].cpu >= slowest.cpu) slowest = known[test];
      }
      slowest.where = where;
      timings.push_back(std::move(slowest));
    }
    return timings;
  }

 private:
  Timing measure(const TimedSolution& timed, std::size_t test, Duration cap, bool alone) {
    const Problem& problem = jury_.problem();
    const Program& program = timed.solution->program;
    const languages::Executable& executable = jury_.judged_executable(program);
    const grading::Attempt run = grading::attempt(
        jury_, executable, set_.tests[test], {.time_limit = cap, .alone = alone, .checked = false});
    const Verdict verdict = run.judgement ? run.judgement->verdict : Verdict::AC;
    const std::string& name = problem.tests[test].name;
    if (verdict == Verdict::JE) {
      throw JudgeError(
          fmt::format("with {} on test {}, {}", program.name(), name, run.judgement->message));
    }
    const bool stopped = verdict == Verdict::TLE;
    if (!is_accepted(verdict) && !stopped && !timed.solution->expected.may_fail &&
        timed.expectations.in_time.contains(test)) {
      const std::scoped_lock lock(mutex_);
      if (failing_.insert(&program).second) {
        warnings_.push_back(
            program.origin.diagnose(fmt::format("{} gets {} on test {}, so its time may say little",
                                                program.name(), to_string(verdict), name),
                                    "run verify"));
      }
    }
    const double multiplier =
        grading::time_multiplier_of(problem, jury_.compiler().table(), *executable.language);
    return {.solution = program.name(),
            .test = name,
            .cpu = stopped ? cap : std::chrono::round<Duration>(run.measured.cpu / multiplier),
            .multiplier = multiplier,
            .is_lower_bound = stopped};
  }

  grading::JuryPrograms& jury_;
  const grading::TestSet& set_;
  std::vector<Diagnostic>& warnings_;
  std::mutex mutex_;
  std::set<const Program*> failing_;
};

/// Compiles and returns the solutions that have time expectations. Leaves out, with a warning, any
/// that cannot run on this machine or do not compile.
std::vector<TimedSolution> solutions_to_time(grading::JuryPrograms& jury,
                                             std::vector<Diagnostic>& warnings,
                                             Progress& progress) {
  const Problem& problem = jury.problem();
  std::vector<TimedSolution> timed_solutions;
  for (const Solution& solution : problem.solutions) {
    TimeExpectations expectations = time_expectations_of(problem, solution);
    if (!expectations.in_time.empty() || !expectations.timeouts.empty())
      timed_solutions.push_back({&solution, std::move(expectations)});
  }
  std::vector<std::optional<std::string>> obstacles(timed_solutions.size());
  progress.begin("compiling the solutions", timed_solutions.size());
  parallel_for(timed_solutions.size(), jury.engine().useful_threads(), [&](std::size_t index) {
    const Program& program = timed_solutions[index].solution->program;
    obstacles[index] = jury.why_cannot_run(program);
    if (!obstacles[index] && !jury.compiler().compile(jury.read(program)).executable)
      obstacles[index] = "it does not compile";
    progress.step({});
  });
  std::vector<TimedSolution> runnable;
  for (std::size_t index = 0; index < timed_solutions.size(); ++index) {
    const Program& program = timed_solutions[index].solution->program;
    if (obstacles[index]) {
      warnings.push_back(
          program.origin.diagnose(program.name() + " was not measured: " + *obstacles[index], ""));
    } else {
      runnable.push_back(std::move(timed_solutions[index]));
    }
  }
  return runnable;
}

}  // namespace

Calibration calibrate(grading::JuryPrograms& jury, const grading::TestSet& tests,
                      Progress& progress) {
  Calibration result{.problem = jury.problem().name};
  const std::vector<TimedSolution> timed_solutions =
      solutions_to_time(jury, result.warnings, progress);
  SolutionTimer timer(jury, tests, result.warnings);
  const Duration present = tests.time_limit;
  // Correct solutions are stopped at ten times the present limit, but after at least 2 s and
  // at most 60 s. If the limit is over 30 s, they get twice the limit. For example, limits of 1 s,
  // 10 s and 40 s give caps of 10 s, 60 s and 80 s.
  const Duration right_cap =
      std::clamp<Duration>(10 * present, 2s, std::max<Duration>(60s, 2 * present));
  for (const TimedSolution& timed : timed_solutions) {
    if (!timed.expectations.in_time.empty())
      result.right.push_back(timer.slowest_in_time(timed, right_cap, progress));
  }
  if (result.right.empty()) {
    throw UsageError(fmt::format(
        "{} has no right solution to measure{}", result.problem,
        result.warnings.empty() ? "; list one as AC" : ": " + result.warnings[0].message));
  }
  std::ranges::stable_sort(result.right, std::greater(), &Timing::cpu);
  const Timing& right = result.right[0];

  // Slow solutions are stopped at this time, because a longer time would change neither the
  // proposed limit nor the assessment of the present one.
  const Duration slow_cap = std::chrono::round<Duration>(
      safe_margin *
      (right.is_lower_bound ? present : std::max(present, generous_limit(right.cpu))));
  std::vector<std::vector<Timing>> slow(timed_solutions.size());
  progress.begin("measuring the slow solutions", timed_solutions.size());
  parallel_for(timed_solutions.size(), jury.engine().useful_threads(), [&](std::size_t index) {
    slow[index] = timer.slowest_of_timeouts(timed_solutions[index], slow_cap);
    progress.step({});
  });
  for (const auto& timings : slow) std::ranges::copy(timings, std::back_inserter(result.slow));
  std::ranges::stable_sort(result.slow, {}, &Timing::cpu);

  std::optional<Duration> fastest_slow;
  if (!result.slow.empty()) fastest_slow = result.slow[0].cpu;
  result.present = margins_of(present, right.cpu, fastest_slow);
  result.present_fit = fit_of(result.present);
  if (const auto limit = choose_limit(right.cpu, fastest_slow); limit && !right.is_lower_bound)
    result.proposed = margins_of(*limit, right.cpu, fastest_slow);
  return result;
}

}  // namespace arbitro::authoring
