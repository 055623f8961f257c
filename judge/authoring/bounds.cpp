#include "authoring/bounds.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "authoring/bound_distance.hpp"
#include "authoring/bounds_logs.hpp"
#include "authoring/subtask_constraints.hpp"
#include "base/os/parallel.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::authoring {
namespace {

/// How many tests of other subtasks are tried, to show that a lower bound can be reached.
constexpr std::size_t max_witnesses_tried = 10;

bool ignores_bound(const Subtask& subtask, const std::string& name) {
  return std::ranges::count(subtask.ignored_bounds, name) > 0;
}

/// The bounds of one validator that the problem's tests reach, in all and in each subtask.
class BoundsSurvey {
 public:
  /// A subtask's validator arguments may narrow the bounds, so for the problem as a whole they are
  /// used only if the general call does not accept the test.
  BoundsSurvey(grading::JuryPrograms& jury, const grading::TestSet& set, BoundsLogger logger,
               Progress& progress)
      : jury_(jury),
        problem_(jury.problem()),
        set_(set),
        logger_(std::move(logger)),
        progress_(progress),
        of_test_(set.tests.size()) {
    progress.begin("looking for bounds", set.tests.size());
    parallel_for(set.tests.size(), jury.engine().useful_threads(), [&](std::size_t test) {
      auto log = logger_.log_of(set.tests[test], problem_.validation);
      if (!log) log = logger_.log_of(set.tests[test], validator_calls_for(problem_, test));
      of_test_[test] = log.value_or(BoundsLog());
      progress.step({});
    });
    for (const BoundsLog& log : of_test_) merge_into(of_all_, log);
    for (const auto& [name, reached] : of_all_) names_.insert(name);
  }

  /// Returns the names in all the logs so far.
  const std::set<std::string>& names() const { return names_; }

  std::vector<std::string> unreached_in_problem() const {
    std::vector<std::string> phrases;
    for (const auto& [name, reached] : of_all_) {
      const auto excuses = [&, &name = name](const Subtask& subtask) {
        return ignores_bound(subtask, name) && has_general_call(subtask);
      };
      if ((reached.low && reached.high) || std::ranges::any_of(problem_.subtasks, excuses))
        continue;
      const char* one = reached.low ? "the upper bound" : "the lower bound";
      phrases.push_back(fmt::format("{} of {}", reached.low || reached.high ? one : "either bound",
                                    quoted_excerpt(name)));
    }
    return phrases;
  }

  /// A subtask's other rules often exclude a lower bound, so that is reported only together with a
  /// test that is valid for the subtask and reaches it.
  std::vector<std::string> unreached_in_subtask(std::size_t index) {
    const Subtask& subtask = problem_.subtasks[index];
    const ValidatorCall* call = logger_.call_among(subtask.validation);
    if (call == nullptr) return {};
    std::vector<grading::TestData> tests;
    const BoundsLog log = log_of_subtask(index, tests);
    std::optional<std::map<std::string, BoundDistance>> distances;
    std::vector<std::string> phrases;
    for (const auto& [name, reached] : log) {
      if ((reached.low && reached.high) || ignores_bound(subtask, name) || has_varying_bound(name))
        continue;
      const auto overall = of_all_.find(name);
      const bool is_reported =
          has_general_call(subtask) && overall != of_all_.end() && !overall->second.high;
      if (!reached.high && !is_reported) {
        if (!distances)
          distances = bound_distances(jury_, tests, *call, {names_.begin(), names_.end()});
        std::string& phrase = phrases.emplace_back("the upper bound of " + quoted_excerpt(name));
        if (const auto found = distances->find(name); found != distances->end())
          phrase +=
              fmt::format(" (they stop at {} of {})", found->second.largest, found->second.bound);
      }
      if (const auto witness = reached.low ? std::nullopt : reaches_lower_bound(subtask, name)) {
        phrases.push_back(fmt::format("the lower bound of {} (test {} would)", quoted_excerpt(name),
                                      problem_.tests[*witness].name));
      }
    }
    return phrases;
  }

  bool has_general_call(const Subtask& subtask) const {
    const ValidatorCall* own = logger_.call_among(subtask.validation);
    const ValidatorCall* general = logger_.call_among(problem_.validation);
    return own != nullptr && general != nullptr && own->arguments == general->arguments &&
           own->environment == general->environment;
  }

 private:
  /// Whether the last node is an edge's first or second end is chance, and says nothing about the
  /// strength of a subtask. Such values are checked only over the whole problem.
  bool has_varying_bound(const std::string& name) {
    const ValidatorCall* call = logger_.call_among(problem_.validation);
    if (call == nullptr) return false;
    if (!varying_)
      varying_ = names_with_varying_bounds(jury_, set_, *call, {names_.begin(), names_.end()});
    return varying_->contains(name);
  }

  /// Returns what the tests that decide a subtask reach, and puts the valid ones into `counted`.
  BoundsLog log_of_subtask(std::size_t index, std::vector<grading::TestData>& counted) {
    const Subtask& subtask = problem_.subtasks[index];
    const std::set<std::size_t> deciding = deciding_tests(problem_, index);
    const std::vector<std::size_t> tests(deciding.begin(), deciding.end());
    std::vector<std::optional<BoundsLog>> logs(tests.size());
    progress_.begin("looking for bounds in " + subtask.name, tests.size());
    parallel_for(tests.size(), jury_.engine().useful_threads(), [&](std::size_t position) {
      logs[position] = logger_.log_of(set_.tests[tests[position]], subtask.validation);
      progress_.step({});
    });
    BoundsLog merged;
    for (std::size_t position = 0; position < tests.size(); ++position) {
      const std::optional<BoundsLog>& log = logs[position];
      if (!log) continue;
      merge_into(merged, *log);
      counted.push_back(set_.tests[tests[position]]);
    }
    for (const auto& [name, reached] : merged) names_.insert(name);
    return merged;
  }

  /// Returns a test of a subtask with points that `subtask` admits, and that reaches the bound.
  std::optional<std::size_t> reaches_lower_bound(const Subtask& subtask,
                                                 const std::string& name) const {
    const auto reaches = [&](const BoundsLog& log) {
      return log.contains(name) && log.at(name).low;
    };
    std::set<std::pair<Bytes, std::size_t>> candidates;
    for (const Subtask& other : problem_.subtasks) {
      if (other.points == 0) continue;
      for (const std::size_t test : other.tests) {
        if (reaches(of_test_[test])) candidates.emplace(set_.tests[test].input.size(), test);
      }
    }
    for (const std::size_t omitted : subtask.omitted) {
      for (const std::size_t test : problem_.subtasks[omitted].tests)
        candidates.erase({set_.tests[test].input.size(), test});
    }
    std::size_t tried = 0;
    for (const auto& [size, test] : candidates) {
      if (++tried > max_witnesses_tried) break;
      const auto log = logger_.log_of(set_.tests[test], subtask.validation);
      if (log && reaches(*log) && subtask_admits(jury_, subtask, set_.tests[test])) return test;
    }
    return std::nullopt;
  }

  grading::JuryPrograms& jury_;
  const Problem& problem_;
  const grading::TestSet& set_;
  BoundsLogger logger_;
  Progress& progress_;
  std::vector<BoundsLog> of_test_;
  BoundsLog of_all_;
  std::set<std::string> names_;
  std::optional<std::set<std::string>> varying_;
};

std::vector<Diagnostic> unknown_ignored_bounds(const Problem& problem,
                                               const std::set<std::string>& logged) {
  std::vector<Diagnostic> warnings;
  for (const Subtask& subtask : problem.subtasks) {
    for (const std::string& name : subtask.ignored_bounds) {
      if (logged.contains(name)) continue;
      warnings.push_back(
          {problem.manifest, 0,
           fmt::format("subtask {} ignores the bounds of {}, but the validator logs no such value",
                       subtask.name, quoted_excerpt(name)),
           logged.empty() ? "remove it" : suggest(name, {logged.begin(), logged.end()})});
    }
  }
  return warnings;
}

}  // namespace

std::vector<Diagnostic> unreached_bounds(grading::JuryPrograms& jury, const grading::TestSet& set,
                                         Progress& progress) {
  const Problem& problem = jury.problem();
  const bool has_several_subtasks = std::ranges::count_if(problem.subtasks, [](const Subtask& one) {
                                      return one.points > 0;
                                    }) > 1;
  std::vector<Diagnostic> warnings;
  std::set<std::string> logged;
  for (std::size_t index = 0; index < problem.validators.size(); ++index) {
    const Origin& origin = problem.validators[index].origin;
    const auto logger = BoundsLogger::of(jury, index);
    if (!logger) continue;
    BoundsSurvey survey(jury, set, *logger, progress);
    if (const auto unreached = survey.unreached_in_problem(); !unreached.empty()) {
      warnings.push_back(origin.diagnose("no test reaches " + join_some(unreached),
                                         "add a test that does, or narrow the bound"));
    }
    for (const std::size_t number : constrained_subtasks(jury, set)) {
      const Subtask& subtask = problem.subtasks[number];
      if (!has_several_subtasks && survey.has_general_call(subtask)) continue;
      const auto unreached = survey.unreached_in_subtask(number);
      if (unreached.empty()) continue;
      warnings.push_back(origin.diagnose(
          fmt::format("the tests of subtask {} do not reach {}", subtask.name,
                      join_some(unreached)),
          problem.conventions.has_native_manifest
              ? "add a test that does; if none can, narrow the bound for this subtask, or list "
                "the name in its 'ignore_bounds'"
              : "add a test that does, unless the subtask's other rules exclude it"));
    }
    logged.insert(survey.names().begin(), survey.names().end());
  }
  std::ranges::copy(unknown_ignored_bounds(problem, logged), std::back_inserter(warnings));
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
