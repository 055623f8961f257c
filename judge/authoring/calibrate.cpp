#include "authoring/calibrate.hpp"

#include <algorithm>
#include <atomic>

#include <fmt/core.h>

#include "authoring/limit_choice.hpp"
#include "authoring/time_demands.hpp"
#include "base/os/parallel.hpp"
#include "grading/attempt.hpp"

namespace arbitro::authoring {
namespace {

using namespace std::chrono_literals;

/// So many of a right solution's slowest runs are made again alone; the better time counts.
constexpr std::size_t confirmed_runs = 3;

struct Entrant {
  const Solution* solution = nullptr;
  TimeDemands demands;
};

class Stopwatch {
 public:
  Stopwatch(grading::JuryPrograms& jury, const grading::TestSet& set,
            std::vector<Diagnostic>& warnings)
      : jury_(jury), set_(set), warnings_(warnings) {}

  /// Stops at the first run that reaches `cap`.
  Timing slowest_in_time(const Entrant& entrant, Duration cap, Progress& progress) {
    const std::vector<std::size_t> tests(entrant.demands.in_time.begin(),
                                         entrant.demands.in_time.end());
    std::vector<std::pair<Timing, std::size_t>> runs(tests.size());
    std::atomic<bool> stopped = false;
    progress.begin("measuring " + entrant.solution->program.name(), tests.size());
    parallel_for(tests.size(), jury_.engine().useful_threads(), [&](std::size_t index) {
      if (stopped) return;
      runs[index] = {measure(entrant, tests[index], cap, false), tests[index]};
      if (runs[index].first.is_lower_bound) stopped = true;
      progress.step({});
    });
    const auto time_of = [](const auto& run) { return run.first.cpu; };
    for (std::size_t count = 0; count < confirmed_runs && !stopped; ++count) {
      auto& [timing, test] = *std::ranges::max_element(runs, {}, time_of);
      timing.cpu = std::min(timing.cpu, measure(entrant, test, cap, true).cpu);
    }
    return std::ranges::max_element(runs, {}, time_of)->first;
  }

  /// The largest inputs go first. An overrun is settled by a run that reaches `cap`, or by any that
  /// is over half of it once a few times `cap` have been spent.
  std::vector<Timing> slowest_of_overruns(const Entrant& entrant, Duration cap) {
    std::map<std::size_t, Timing> known;
    std::vector<Timing> timings;
    for (auto [where, tests] : entrant.demands.overruns) {
      std::ranges::stable_sort(tests, std::greater(), [&](std::size_t test) {
        const grading::TestData& data = set_.tests[test];
        return std::pair(known.contains(test), data.input.size() + data.answer.size());
      });
      Timing slowest;
      Duration spent{};
      for (const std::size_t test : tests) {
        if (spent > 5 * cap && slowest.cpu > cap / 2) slowest.is_lower_bound = true;
        if (slowest.is_lower_bound) break;
        if (!known.contains(test)) known[test] = measure(entrant, test, cap, false);
        spent += known[test].cpu;
        if (known[test].cpu >= slowest.cpu) slowest = known[test];
      }
      slowest.where = where;
      timings.push_back(std::move(slowest));
    }
    return timings;
  }

 private:
  Timing measure(const Entrant& entrant, std::size_t test, Duration cap, bool alone) {
    const Problem& problem = jury_.problem();
    const Program& program = entrant.solution->program;
    const languages::Executable& executable = jury_.executable(program);
    const grading::Attempt run = grading::attempt(
        jury_, executable, set_.tests[test], {.time_limit = cap, .alone = alone, .checked = false});
    const Verdict verdict = run.judgement ? run.judgement->verdict : Verdict::AC;
    const std::string& name = problem.tests[test].name;
    if (verdict == Verdict::JE) {
      throw JudgeError(
          fmt::format("with {} on test {}, {}", program.name(), name, run.judgement->message));
    }
    const bool stopped = verdict == Verdict::TLE;
    if (!is_accepted(verdict) && !stopped && !entrant.solution->expected.may_fail &&
        entrant.demands.in_time.contains(test)) {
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

/// The solutions whose time matters and that run here, compiled.
std::vector<Entrant> entrants_of(grading::JuryPrograms& jury, std::vector<Diagnostic>& warnings,
                                 Progress& progress) {
  const Problem& problem = jury.problem();
  std::vector<Entrant> entrants;
  for (const Solution& solution : problem.solutions) {
    TimeDemands demands = time_demands_of(problem, solution);
    if (!demands.in_time.empty() || !demands.overruns.empty())
      entrants.push_back({&solution, std::move(demands)});
  }
  std::vector<std::optional<std::string>> obstacles(entrants.size());
  progress.begin("compiling the solutions", entrants.size());
  parallel_for(entrants.size(), jury.engine().useful_threads(), [&](std::size_t index) {
    const Program& program = entrants[index].solution->program;
    obstacles[index] = jury.obstacle_to(program);
    if (!obstacles[index] && !jury.compiler().compile(jury.read(program)).executable)
      obstacles[index] = "it does not compile";
    progress.step({});
  });
  std::vector<Entrant> runnable;
  for (std::size_t index = 0; index < entrants.size(); ++index) {
    const Program& program = entrants[index].solution->program;
    if (obstacles[index]) {
      warnings.push_back(
          program.origin.diagnose(program.name() + " was not measured: " + *obstacles[index], ""));
    } else {
      runnable.push_back(std::move(entrants[index]));
    }
  }
  return runnable;
}

}  // namespace

Calibration calibrate(grading::JuryPrograms& jury, const grading::TestSet& tests,
                      Progress& progress) {
  Calibration result{.problem = jury.problem().name};
  const std::vector<Entrant> entrants = entrants_of(jury, result.warnings, progress);
  Stopwatch stopwatch(jury, tests, result.warnings);
  const Duration present = tests.time_limit;
  const Duration right_cap =
      std::clamp<Duration>(10 * present, 2s, std::max<Duration>(60s, 2 * present));
  for (const Entrant& entrant : entrants) {
    if (!entrant.demands.in_time.empty())
      result.right.push_back(stopwatch.slowest_in_time(entrant, right_cap, progress));
  }
  if (result.right.empty()) {
    throw UsageError(fmt::format(
        "{} has no right solution to measure{}", result.problem,
        result.warnings.empty() ? "; list one as AC" : ": " + result.warnings[0].message));
  }
  std::ranges::stable_sort(result.right, std::greater(), &Timing::cpu);
  const Timing& right = result.right[0];

  // Beyond this, no time changes the proposal or what is said of the present limit.
  const Duration slow_cap = std::chrono::round<Duration>(
      safe_margin * (right.is_lower_bound ? present : std::max(present, ample_limit(right.cpu))));
  std::vector<std::vector<Timing>> slow(entrants.size());
  progress.begin("measuring the slow solutions", entrants.size());
  parallel_for(entrants.size(), jury.engine().useful_threads(), [&](std::size_t index) {
    slow[index] = stopwatch.slowest_of_overruns(entrants[index], slow_cap);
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
