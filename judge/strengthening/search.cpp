#include "strengthening/search.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "authoring/stress_runner.hpp"
#include "base/log.hpp"
#include "base/text/text.hpp"
#include "strengthening/reduction.hpp"
#include "strengthening/sizes.hpp"

namespace arbitro::strengthening {
namespace {

/// The percentage of the remaining time that each stage may use. Reduction gets all that is left.
constexpr int enlarging_share = 30;
constexpr int compiling_share = 60;
constexpr int screening_share = 35;
constexpr int searching_share = 55;
constexpr int confirming_share = 60;

/// The commands of one round. It is fixed, so that the result does not depend on the threads.
constexpr std::uint64_t round_size = 4;
constexpr std::uint64_t most_enlarging_commands = 64;
constexpr int candidates_of_target = 3;
/// A larger input is saved only if a gap was found with it, since saved tests are stored files.
constexpr Bytes largest_candidate = 4 * mebibyte;
constexpr Bytes longest_reported_input = mebibyte;

struct Survivor {
  Suspect* suspect = nullptr;
  std::set<std::size_t> open_targets;  ///< It may pass these, and has no witness for them yet.
  std::vector<Witness> witnesses;
  bool is_confirmed = false;
};

class GapSearch {
 public:
  GapSearch(grading::JuryPrograms& jury, const grading::TestSet& tests,
            const SearchSettings& settings, Progress& progress)
      : jury_(jury),
        settings_(settings),
        progress_(progress),
        right_(right_solutions(jury)),
        targets_(targets_of(jury, tests)),
        inputs_(jury, tests, targets_, settings.recipe, settings.seed),
        trials_(jury, tests, right_),
        sizes_(tests, targets_),
        report_{.problem = jury.problem().name, .seed = settings.seed} {
    if (targets_.empty()) throw UsageError(report_.problem + " has no subtask to strengthen");
    jury.compile_all(right_, progress);
    end_ = std::chrono::steady_clock::now() + settings.duration;
  }

  Findings run(const Lexicons& lexicons) && {
    enlarge();
    screen(lexicons);
    search();
    std::vector<Witness> witnesses = confirm();
    const std::vector<WitnessGroup> cover = reduce(witnesses);
    for (const Witness& witness : witnesses) report_.gaps.push_back(gap_of(witness));
    std::vector<NewTest> tests;
    tests.reserve(cover.size());
    for (const WitnessGroup& group : cover) {
      for (const Witness& witness : group) add_test(tests, *witness.input, witness.target);
    }
    report_.closing_tests = tests.size();
    for (const LargerInput& larger : sizes_.larger_inputs()) {
      report_.untested_sizes.push_back(larger.size);
      add_test(tests, *larger.input, larger.target);
    }
    return {std::move(report_), std::move(tests)};
  }

 private:
  std::chrono::steady_clock::time_point after_share(int percent) const {
    const auto now = std::chrono::steady_clock::now();
    return now + (end_ - now) * percent / 100;
  }
  std::size_t threads() const { return jury_.engine().useful_threads(); }
  void note(bool had_time) { report_.ran_out_of_time = report_.ran_out_of_time || !had_time; }

  void screen(const Lexicons& lexicons) {
    const Deadline compiling(after_share(compiling_share));
    suspects_ = suspects_of(jury_, right_, settings_.submissions, lexicons, compiling, progress_);
    note(!compiling.token().stop_requested());
    const Deadline deadline(after_share(screening_share));
    std::vector<Survivor> screened(suspects_.size());
    progress_.begin("screening suspects", suspects_.size());
    note(deadline.for_each(suspects_.size(), threads(), [&](std::size_t index) {
      Suspect& suspect = suspects_[index];
      const bool compiles = suspect.executable || compile_exactly(jury_, suspect, deadline.token());
      if (!compiles && !suspect.mutation) log_warning(suspect.name + " does not compile");
      for (std::size_t target = 0; compiles && target < targets_.size(); ++target) {
        if (trials_.passes_smallest_tests(suspect, targets_[target], deadline.token()))
          screened[index].open_targets.insert(target);
      }
      screened[index].suspect = &suspect;
      progress_.step({});
    }));
    std::erase_if(screened, [](const Survivor& one) { return one.suspect == nullptr; });
    report_.suspects = suspects_.size();
    report_.screened = screened.size();
    std::erase_if(screened, [](const Survivor& one) { return one.open_targets.empty(); });
    report_.survivors = screened.size();
    survivors_ = std::move(screened);
  }

  void examine(Survivor& survivor, const CasePointer& input, const std::stop_token& stop) {
    Suspect& suspect = *survivor.suspect;
    std::vector<std::size_t> targets;
    std::ranges::set_intersection(survivor.open_targets, input->targets,
                                  std::back_inserter(targets));
    if (targets.empty() || trials_.passes_quickly(suspect, *input, stop)) return;
    std::erase_if(targets, [&](std::size_t target) {
      return !trials_.passes_all_tests(suspect, targets_[target], stop) &&
             survivor.open_targets.erase(target) > 0;
    });
    const auto failure = targets.empty() ? std::nullopt : trials_.failure(suspect, *input, stop);
    if (!failure) return;
    for (const std::size_t target : targets) {
      survivor.witnesses.push_back({&suspect, target, input, *failure});
      survivor.open_targets.erase(target);
    }
  }

  /// Keeps the few largest inputs of each target, as candidates for new tests.
  void keep_large(const std::vector<CasePointer>& inputs) {
    const auto size_of_input = [](const CasePointer& input) { return input->data.input.size(); };
    std::vector<CasePointer> all = std::exchange(large_inputs_, {});
    all.insert(all.end(), inputs.begin(), inputs.end());
    std::ranges::stable_sort(all, std::greater(), size_of_input);
    std::vector<int> counts(targets_.size());
    for (const CasePointer& input : all) {
      if (size_of_input(input) > largest_candidate) continue;
      bool is_wanted = false;
      for (const std::size_t target : input->targets)
        is_wanted = ++counts[target] <= candidates_of_target || is_wanted;
      if (is_wanted) large_inputs_.push_back(input);
    }
  }

  /// The suspects are not run on these inputs, since that would leave no time for small ones.
  void enlarge() {
    const Deadline deadline(after_share(enlarging_share));
    const std::uint64_t rounds =
        std::min(most_enlarging_commands, settings_.count / 4) / round_size;
    progress_.begin("looking for larger inputs", rounds);
    note(deadline.for_each(rounds, 1, [&](std::size_t /*round*/) {
      draw_inputs(round_size, InputSource::Aim::size, deadline);
      progress_.step({});
    }));
  }

  std::vector<CasePointer> draw_inputs(std::uint64_t commands, InputSource::Aim aim,
                                       const Deadline& deadline) {
    std::vector<CasePointer> inputs = inputs_.next(commands, aim, deadline.token());
    for (const CasePointer& input : inputs) sizes_.consider(input, trials_, deadline.token());
    keep_large(inputs);
    return inputs;
  }

  void search_round(std::uint64_t commands, const Deadline& deadline) {
    const std::vector<CasePointer> inputs =
        draw_inputs(commands, InputSource::Aim::variety, deadline);
    parallel_for(survivors_.size(), threads(), [&](std::size_t index) {
      for (const CasePointer& input : inputs) examine(survivors_[index], input, deadline.token());
    });
    report_.commands += commands;
    report_.tried += inputs.size();
  }

  void search() {
    const auto end = after_share(searching_share);
    const Deadline deadline(end);
    progress_.begin("trying inputs on " + counted(survivors_.size(), "suspect"), 100);
    const auto begun = std::chrono::steady_clock::now();
    const auto allowed = std::max(end - begun, decltype(begun)::duration(1));
    std::int64_t shown = 0;
    const auto is_open = [](const Survivor& one) { return !one.open_targets.empty(); };
    while (report_.commands < settings_.count && std::ranges::any_of(survivors_, is_open)) {
      const std::uint64_t commands = std::min(round_size, settings_.count - report_.commands);
      if (!deadline.for_each(1, 1,
                             [&](std::size_t /*only*/) { search_round(commands, deadline); })) {
        note(false);
        return;
      }
      // The progress is a percentage of the commands or of the time, whichever will run out first.
      const std::int64_t percent =
          std::max(static_cast<std::int64_t>(100 * report_.commands / settings_.count),
                   100 * (std::chrono::steady_clock::now() - begun) / allowed);
      for (; shown < std::min<std::int64_t>(percent, 100); ++shown) progress_.step({});
    }
    if (report_.commands > 0 && report_.tried == 0) {
      throw UsageError(fmt::format("none of {} gave a valid input; for one, {}",
                                   counted(report_.commands, "generator command"),
                                   inputs_.first_rejection()));
    }
  }

  void confirm_one(Survivor& survivor, const std::stop_token& stop) {
    Suspect& suspect = *survivor.suspect;
    std::vector<Witness> confirmed;
    if (suspect.is_exact || compile_exactly(jury_, suspect, stop)) {
      for (Witness witness : survivor.witnesses) {
        const auto failure = trials_.failure(suspect, *witness.input, stop);
        if (!failure || !trials_.passes_all_tests(suspect, targets_[witness.target], stop))
          continue;
        witness.judgement = *failure;
        confirmed.push_back(std::move(witness));
      }
    }
    survivor.witnesses = std::move(confirmed);
    survivor.is_confirmed = true;
  }

  std::vector<Witness> confirm() {
    std::erase_if(survivors_, [](const Survivor& one) { return one.witnesses.empty(); });
    // One suspect for each input comes first, so that a lack of time costs few new tests.
    std::map<const Case*, std::size_t> uses;
    std::multimap<std::size_t, Survivor*> by_turn;
    for (Survivor& survivor : survivors_)
      by_turn.emplace(uses[survivor.witnesses.back().input.get()]++, &survivor);
    const std::vector<std::pair<std::size_t, Survivor*>> order(by_turn.begin(), by_turn.end());
    const Deadline deadline(after_share(confirming_share));
    progress_.begin("confirming gaps", order.size());
    note(deadline.for_each(order.size(), threads(), [&](std::size_t index) {
      confirm_one(*order[index].second, deadline.token());
      progress_.step({});
    }));
    std::vector<Witness> witnesses;
    for (const Survivor& survivor : survivors_) {
      if (survivor.is_confirmed) {
        std::ranges::copy(survivor.witnesses, std::back_inserter(witnesses));
      } else {
        report_.unconfirmed += survivor.witnesses.size();
      }
    }
    return witnesses;
  }

  /// Returns the groups whose inputs close all the gaps, and shrinks the inputs of `witnesses`.
  std::vector<WitnessGroup> reduce(std::vector<Witness>& witnesses) {
    const Deadline deadline(end_);
    const Reduction reduction(trials_, inputs_, deadline, threads());
    const auto adopt = [&](const std::vector<WitnessGroup>& groups) {
      std::map<std::pair<Suspect*, std::size_t>, const Witness*> found;
      for (const WitnessGroup& group : groups) {
        for (const Witness& witness : group) found[{witness.suspect, witness.target}] = &witness;
      }
      for (Witness& own : witnesses) {
        const Witness& other = *found.at({own.suspect, own.target});
        if (other.input->data.input.size() < own.input->data.input.size()) own = other;
      }
    };
    std::vector<Witness> closing = witnesses;
    progress_.begin("choosing tests", 1);
    note(reduction.merge(closing, large_inputs_));
    // Witnesses with the same input are shrunk together at first, which saves generator runs.
    std::vector<WitnessGroup> groups_to_shrink = grouped_by_input(witnesses);
    note(reduction.shrink(groups_to_shrink, settings_.seed, progress_));
    adopt(groups_to_shrink);
    std::vector<WitnessGroup> singles;
    singles.reserve(witnesses.size());
    for (const Witness& witness : witnesses) singles.push_back({witness});
    note(reduction.shrink(singles, settings_.seed, progress_));
    adopt(singles);
    return grouped_by_input(closing);
  }

  Gap gap_of(const Witness& witness) const {
    const Suspect& suspect = *witness.suspect;
    const engine::File& input = witness.input->data.input;
    const Excerpt excerpt{input.read(longest_reported_input), input.size()};
    return {suspect.name,
            suspect.mutation ? suspect.mutation->description : "",
            targets_[witness.target].subtask->name,
            witness.input->command(),
            excerpt,
            witness.judgement};
  }

  void add_test(std::vector<NewTest>& tests, const Case& input, std::size_t target) const {
    auto test = std::ranges::find(tests, input.command(), &NewTest::command);
    if (test == tests.end())
      test = tests.insert(test, {input.data.input, input.data.answer, input.command()});
    const std::string& name = targets_[target].subtask->name;
    if (std::ranges::count(test->subtasks, name) > 0) return;
    test->subtasks.push_back(name);
    std::ranges::sort(test->subtasks, {}, [&](const std::string& one) {
      return std::ranges::find(jury_.problem().subtasks, one, &Subtask::name);
    });
  }

  grading::JuryPrograms& jury_;
  const SearchSettings& settings_;
  Progress& progress_;
  std::vector<const Program*> right_;
  std::vector<Target> targets_;
  InputSource inputs_;
  Trials trials_;
  SizeRecords sizes_;
  GapReport report_;
  std::chrono::steady_clock::time_point end_;
  std::vector<Suspect> suspects_;
  std::vector<Survivor> survivors_;
  std::vector<CasePointer> large_inputs_;
};

}  // namespace

Findings find_gaps(grading::JuryPrograms& jury, const grading::TestSet& tests,
                   const Lexicons& lexicons, const SearchSettings& settings, Progress& progress) {
  const Problem& problem = jury.problem();
  if (!has_model_solution(problem)) {
    throw UsageError(problem.name +
                     " has no right solution to answer new inputs; list one first among its "
                     "solutions");
  }
  if (jury.usable_validators().empty()) {
    throw UsageError(problem.name +
                     " has no validator that can run here, so no new input is known to be valid");
  }
  return GapSearch(jury, tests, settings, progress).run(lexicons);
}

}  // namespace arbitro::strengthening
