#include "authoring/stress.hpp"

#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "base/log.hpp"
#include "base/os/parallel.hpp"
#include "base/text/text.hpp"
#include "grading/own_input.hpp"

namespace arbitro::authoring {
namespace {

using Clock = std::chrono::steady_clock;
using Kind = StressTrial::Kind;

constexpr std::uint64_t batch_size = 500;
/// Shrinking ends after a number of consecutive random choices, the "patience", find no smaller
/// failing input. The rarer failures are, the more patience is needed: it is patience_per_trial
/// times the most trials that any failure has taken to find, clamped to this minimum and maximum.
constexpr std::size_t min_patience = 300;
constexpr std::size_t max_patience = 3000;
constexpr std::size_t patience_per_trial = 40;

struct Found {
  Choice choice;
  StressTrial trial;
};

class Search {
 public:
  Search(StressRunner& runner, const Recipe& recipe, const StressBudget& budget,
         std::size_t threads, Progress& progress)
      : runner_(runner), recipe_(recipe), budget_(budget), threads_(threads), progress_(progress) {}

  std::optional<Found> find(StressResult& result) {
    deadline_ = Clock::now() + budget_.searching;
    progress_.begin("searching", budget_.count);
    std::string first_rejection;
    for (std::uint64_t next = 0; next < budget_.count && !out_of_time_;) {
      std::vector<Choice> choices;
      for (const auto end = std::min(next + batch_size, budget_.count); next < end; ++next)
        choices.push_back(recipe_.choose(fmt::format("{} {}", budget_.seed, next)));
      drop_repeats(choices);
      if (choices.empty()) break;
      std::vector<StressTrial> trials =
          run_until(choices, {}, [](const Choice& /*choice*/, const StressTrial& trial) {
            return trial.kind == Kind::failed || trial.kind == Kind::broken;
          });
      for (const StressTrial& trial : trials) {
        if (trial.kind == Kind::broken) throw JudgeError(trial.reason);
        ++(trial.kind == Kind::rejected ? result.passed_over : result.tried);
        if (first_rejection.empty()) first_rejection = trial.reason;
      }
      if (trials.back().kind == Kind::failed)
        return Found{choices[trials.size() - 1], std::move(trials.back())};
    }
    if (result.tried == 0) {
      throw UsageError(fmt::format("the recipe gave no valid input in {}; for one, {}",
                                   counted(result.passed_over, "attempt"), first_rejection));
    }
    return std::nullopt;
  }

  /// Replaces `best` with ever smaller failing inputs. `longest_wait` is the number of trials that
  /// it took to find `best`.
  void shrink(Found& best, std::size_t longest_wait) {
    deadline_ = Clock::now() + budget_.shrinking;
    out_of_time_ = false;
    const auto is_better = [&](const Choice& choice, const StressTrial& trial) {
      return trial.kind == Kind::failed &&
             std::pair(trial.input.size(), recipe_.magnitude(choice)) <
                 std::pair(best.trial.input.size(), recipe_.magnitude(best.choice));
    };
    for (int round = 0; !out_of_time_; ++round) {
      const std::vector<Choice> choices =
          choices_below(best.choice, round,
                        std::clamp(patience_per_trial * longest_wait, min_patience, max_patience));
      if (choices.empty()) return;
      const Bytes size = best.trial.input.size();
      progress_.begin("shrinking an input of " + format_bytes(size), choices.size());
      // Double the time limit while shrinking. Otherwise a timeout would shrink to an input that is
      // barely over the limit, and that fails only some of the time.
      std::vector<StressTrial> trials =
          run_until(choices, {.largest_input = size, .time_factor = 2}, is_better);
      warn_if_broken(trials);
      const Choice& last = choices[trials.size() - 1];
      if (!is_better(last, trials.back())) return;
      longest_wait = std::max(longest_wait, trials.size());
      best = {last, std::move(trials.back())};
    }
  }

  bool ran_out_of_time() const { return out_of_time_; }

 private:
  /// Returns the choices to try in one round of shrinking. They alternate between smaller numbers
  /// with the same seed and random variations with new seeds.
  std::vector<Choice> choices_below(const Choice& from, int round, std::size_t patience) {
    const std::vector<Choice> steps = recipe_.smaller_choices(from);
    std::vector<Choice> choices;
    for (std::size_t index = 0; index < patience; ++index) {
      if (index < steps.size()) choices.push_back(steps[index]);
      choices.push_back(
          recipe_.choose_near(from, fmt::format("{} {} {}", budget_.seed, round, index)));
    }
    seen_ = {from.values};
    drop_repeats(choices);
    return choices;
  }

  /// Removes choices that have been seen before, if the recipe has no {seed}: the same numbers then
  /// always give the same input.
  void drop_repeats(std::vector<Choice>& choices) {
    if (recipe_.has_seed()) return;
    std::erase_if(choices, [&](const Choice& one) { return !seen_.insert(one.values).second; });
  }

  /// Runs the choices in parallel until `decides` returns true for one, or time runs out. Returns
  /// the trials up to and including that one, in order, as a single thread would have. Always
  /// returns at least one trial.
  std::vector<StressTrial> run_until(
      const std::vector<Choice>& choices, const StressRunner::TrialOptions& options,
      const std::function<bool(const Choice&, const StressTrial&)>& decides) {
    std::vector<std::optional<StressTrial>> made(choices.size());
    std::vector<std::stop_source> stops(choices.size());
    parallel_for(choices.size(), threads_, [&](std::size_t index) {
      if (stops[index].stop_requested() || (index > 0 && Clock::now() > deadline_)) return;
      try {
        made[index] =
            runner_.run(recipe_.arguments(choices[index]), options, stops[index].get_token());
      } catch (const Cancelled&) {
        if (stops[index].stop_requested()) return;
        throw;
      }
      progress_.step({});
      if (decides(choices[index], *made[index])) {
        for (std::size_t later = index + 1; later < stops.size(); ++later)
          stops[later].request_stop();
      } else {
        // Keep only the kind and the reason, which closes the input file. A failure that `decides`
        // turned down is no smaller than the best so far, so it is recorded as too_large.
        const Kind kind = made[index]->kind;
        made[index] = {kind == Kind::failed ? Kind::too_large : kind, made[index]->reason};
      }
    });
    std::vector<StressTrial> trials;
    for (std::size_t index = 0; index < made.size(); ++index) {
      if (!made[index]) {
        out_of_time_ = true;
        break;
      }
      trials.push_back(std::move(*made[index]));
      if (index + 1 < stops.size() && stops[index + 1].stop_requested()) break;
    }
    return trials;
  }

  void warn_if_broken(const std::vector<StressTrial>& trials) {
    const auto broken = std::ranges::find(trials, Kind::broken, &StressTrial::kind);
    if (broken != trials.end() && !std::exchange(warned_, true)) log_warning(broken->reason);
  }

  StressRunner& runner_;
  const Recipe& recipe_;
  const StressBudget& budget_;
  std::size_t threads_;
  Progress& progress_;
  Clock::time_point deadline_;
  bool out_of_time_ = false;
  bool warned_ = false;
  std::set<std::vector<std::int64_t>> seen_;
};

}  // namespace

StressFinding stress(grading::JuryPrograms& jury, StressRunner& runner, const Recipe& recipe,
                     const StressBudget& budget, Progress& progress) {
  StressResult result{.problem = jury.problem().name, .seed = budget.seed};
  Search search(runner, recipe, budget, jury.engine().useful_threads(), progress);
  std::optional<Found> found = search.find(result);
  result.ran_out_of_time = search.ran_out_of_time();
  if (!found) return {result};

  const StressResult::Failure first = found->trial.failure;
  search.shrink(*found, result.tried);
  result.ran_out_of_time = search.ran_out_of_time();
  StressResult::Failure& failure = result.failure.emplace(found->trial.failure);
  failure.first_command = first.command;
  failure.first_size = first.input.size;
  for (const Validation::Fit& fit : grading::validate_input(jury, found->trial.input).subtasks) {
    if (fit.satisfied) failure.subtasks.push_back(fit.subtask);
  }
  return {result, found->trial.input};
}

}  // namespace arbitro::authoring
