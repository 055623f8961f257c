#include "grading/time_limit.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "base/os/parallel.hpp"
#include "base/text/text.hpp"

namespace arbitro::grading {

Duration derive_time_limit(JuryPrograms& jury, TestSet& tests, Progress& progress) {
  const Problem& problem = jury.problem();
  std::vector<const Solution*> timed;
  std::vector<std::string> absent;
  for (const Solution& solution : problem.solutions) {
    if (solution.timed_tests.empty()) continue;
    if (jury.why_cannot_run(solution.program)) {
      absent.push_back(solution.program.name());
    } else {
      timed.push_back(&solution);
    }
  }
  std::vector<languages::Compilation> compiled(timed.size());
  progress.begin("compiling the timed solutions", timed.size());
  parallel_for(timed.size(), jury.engine().useful_threads(), [&](std::size_t index) {
    compiled[index] = jury.compiler().compile(jury.read(timed[index]->program));
    progress.step({});
  });

  std::vector<std::pair<std::size_t, std::size_t>> runs;
  for (std::size_t index = 0; index < timed.size(); ++index) {
    if (!compiled[index].executable) absent.push_back(timed[index]->program.name());
    for (const std::size_t test : timed[index]->timed_tests) {
      if (compiled[index].executable) runs.emplace_back(index, test);
    }
  }
  std::mutex mutex;
  std::vector<std::optional<Duration>> slowest(timed.size());
  std::vector<bool> endless(timed.size());
  progress.begin("deriving the time limit", runs.size());
  parallel_for(runs.size(), jury.engine().useful_threads(), [&](std::size_t index) {
    const auto [solution, test] = runs[index];
    std::unique_lock lock(mutex);
    if (endless[solution]) return;
    lock.unlock();
    const Attempt run = attempt(
        jury, *compiled[solution].executable, tests.tests[test],
        {.time_limit = problem.limits.time, .caching = engine::Caching::reuse, .checked = false});
    lock.lock();
    if (run.judgement && run.judgement->verdict == Verdict::TLE) endless[solution] = true;
    slowest[solution] = std::max(slowest[solution], std::optional(run.measured.cpu));
    progress.step({});
  });
  for (std::size_t index = 0; index < timed.size(); ++index) {
    if (!endless[index]) continue;
    slowest[index].reset();
    absent.push_back(timed[index]->program.name());
  }

  const auto longest = std::ranges::max_element(slowest);
  if (longest == slowest.end() || !*longest) {
    throw PackageError(Diagnostic{
        problem.manifest, 0,
        "the time limit is to be derived from the accepted solutions, but " +
            (absent.empty() ? "there are none" : "none runs here: " + join_some(absent)),
        "give one with --time-limit, or write it in seconds in a file named .timelimit"});
  }
  if (!absent.empty()) {
    tests.warnings.push_back(
        {problem.manifest, 0,
         "the time limit is derived without what does not run here: " + join_some(absent),
         "if one of those is the slowest, give the limit with --time-limit"});
  }
  const TimeDerivation& rule = *problem.limits.derivation;
  const double steps = std::ceil(**longest * rule.factor / rule.resolution);
  return std::max<std::int64_t>(std::llround(steps), 1) * rule.resolution;
}

}  // namespace arbitro::grading
