#include "exporting/kattis_data.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "exporting/flat_scoring.hpp"
#include "exporting/literals.hpp"
#include "exporting/package_folder.hpp"

namespace arbitro::exporting {
namespace {

using Partial = ScoreRule::Partial;

/// Chooses the folders for a flat list of subtasks.
class SubtaskLayout {
 public:
  explicit SubtaskLayout(const Plan& plan)
      : plan_(plan),
        subtasks_(*plan.subtasks),
        is_legacy_(plan.options.target == Target::domjudge),
        samples_(sample_tests(plan.problem)) {}

  DataLayout lay_out() {
    if (const Subtask* whole = sole_pass_fail_subtask()) {
      add_pass_fail(*whole);
      return layout_;
    }
    layout_.is_scoring = true;
    layout_.checker_scores = is_legacy_ && plan_.gives_partial &&
                             std::ranges::any_of(subtasks_, [](const Subtask& subtask) {
                               return subtask.points > 0 && subtask.aggregation != Aggregation::all;
                             });
    add_top_folders();
    for (std::size_t index = 0; index < subtasks_.size(); ++index) add_subtask(index);
    name_groups();
    return layout_;
  }

 private:
  /// Returns the rule for tests whose partial scores cannot be expressed, which is `what`.
  Partial without_partial(const std::string& what) const {
    if (plan_.gives_partial) {
      plan_.losses.change("with partial scores on tests, the target cannot express " + what);
      return Partial::reject;
    }
    plan_.assume_whole_scores();
    return Partial::forbid;
  }

  Partial needing_full_marks() const {
    return plan_.could_give_partial() ? Partial::reject : Partial::forbid;
  }

  const Subtask* sole_pass_fail_subtask() const {
    const auto is_scored = [](const Subtask& subtask) { return subtask.points > 0; };
    if (std::ranges::count_if(subtasks_, is_scored) != 1) return nullptr;
    const Subtask& scored = *std::ranges::find_if(subtasks_, is_scored);
    const bool is_strict = scored.aggregation == Aggregation::all ||
                           (!plan_.gives_partial &&
                            (scored.aggregation != Aggregation::sum || scored.tests.size() == 1));
    const bool has_all =
        tests_with_prerequisites(subtasks_, scored).size() == plan_.problem.tests.size();
    return is_strict && has_all && scored.points == 100 ? &scored : nullptr;
  }

  std::vector<ValidatorCall> sample_validation() const {
    for (const Subtask& subtask : subtasks_) {
      if (subtask.tests == samples_) return subtask.validation;
    }
    const auto& own = plan_.problem.tests[samples_[0]].validation;
    return own && samples_.size() == 1 ? *own : plan_.problem.validation;
  }

  void add_pass_fail(const Subtask& whole) {
    const Partial partial =
        whole.aggregation == Aggregation::all ? needing_full_marks() : without_partial("");
    std::vector<std::size_t> secret = every_test(plan_.problem);
    if (samples_.size() < secret.size())
      std::erase_if(secret, [&](std::size_t test) { return plan_.problem.tests[test].is_public; });
    if (!samples_.empty())
      layout_.folders.push_back({"sample", samples_, "", partial, {}, sample_validation()});
    layout_.folders.push_back({"secret", secret, "", partial, {}, plan_.problem.validation});
  }

  static std::string legacy_scoring(const char* on_reject, const char* flags, const Score& points) {
    return fmt::format("on_reject: {0}\ngrader_flags: {1}\naccept_score: {2}\nrange: 0 {2}\n",
                       on_reject, flags, decimal(points));
  }

  std::optional<Score> worth(const Score& points) const {
    return layout_.checker_scores ? std::optional(points) : std::nullopt;
  }

  void add_top_folders() {
    Score total;
    for (const Subtask& subtask : subtasks_) total = total + *Score::parse(decimal(subtask.points));
    if (is_legacy_)
      layout_.folders.push_back({.scoring = legacy_scoring("continue", "ignore_sample", total)});
    if (!samples_.empty()) {
      // Samples earn nothing, so it is harmless to pass or fail them.
      layout_.folders.push_back(
          {"sample", samples_, is_legacy_ ? legacy_scoring("continue", "first_error", 0) : "",
           is_legacy_ && plan_.gives_partial ? Partial::reject : Partial::keep, worth(0),
           sample_validation()});
      if (is_legacy_ && !plan_.gives_partial) layout_.folders.back().partial = without_partial("");
    }
    layout_.folders.push_back(
        {.path = "secret",
         .scoring =
             is_legacy_
                 ? legacy_scoring("continue", "sum first_error accept_if_any_accepted", total)
                 : fmt::format("max_score: {}\nscore_aggregation: sum\n", total.rounded(0))});
    first_group_ = layout_.folders.size();
  }

  bool is_required(std::size_t index) const {
    return std::ranges::any_of(subtasks_, [&](const Subtask& other) {
      return std::ranges::count(other.prerequisites, index) > 0;
    });
  }

  void add_subtask(std::size_t index) {
    const Subtask& subtask = subtasks_[index];
    const bool is_sample =
        subtask.points == 0 && subtask.tests == samples_ &&
        std::ranges::any_of(subtasks_, [](const Subtask& one) { return one.points > 0; });
    if (is_sample && (is_legacy_ || !is_required(index))) return;
    if (is_sample && subtask.prerequisites.empty()) {
      layout_.folders[0].partial = plan_.gives_partial ? Partial::reject : without_partial("");
      gates_[index] = 0;
      return;
    }
    DataFolder folder{
        .path = subtask.name, .tests = subtask.tests, .validation = subtask.validation};
    if (subtask.aggregation == Aggregation::all) folder.partial = needing_full_marks();
    if (subtask.aggregation == Aggregation::product)
      folder.partial = without_partial("the product in the subtask " + subtask.name);
    if (is_legacy_) {
      add_legacy_group(subtask, std::move(folder));
    } else {
      add_modern_group(index, std::move(folder));
    }
  }

  /// The legacy version has no prerequisites, so their tests join the group.
  void add_legacy_group(const Subtask& subtask, DataFolder folder) {
    const bool sums = subtask.aggregation == Aggregation::sum;
    if (!subtask.prerequisites.empty() && subtask.points > 0) {
      const std::string what = "that the subtask " + subtask.name + " requires others";
      if (sums) {
        plan_.losses.change("the target cannot express " + what + " and also sums its tests");
      } else {
        if (folder.partial == Partial::keep) folder.partial = without_partial(what);
        folder.tests = tests_with_prerequisites(subtasks_, subtask);
        folder.validation = plan_.problem.validation;
      }
    }
    if (folder.partial == Partial::keep && !layout_.checker_scores)
      folder.partial = plan_.gives_partial ? Partial::reject : without_partial("");
    folder.worth = worth(subtask.points);
    folder.needs_every_test = !sums;
    folder.scoring =
        sums ? legacy_scoring("continue", "avg first_error accept_if_any_accepted", subtask.points)
             : legacy_scoring("break", "min first_error", subtask.points);
    layout_.folders.push_back(std::move(folder));
  }

  /// Only a pass-fail group can be required. Any other gets a pass-fail twin that is worth nothing.
  void add_modern_group(std::size_t index, DataFolder folder) {
    const Subtask& subtask = subtasks_[index];
    if (subtask.points.nearest(0) != subtask.points) {
      plan_.losses.change(
          fmt::format("the subtask {} is worth {} points, and Kattis takes only whole numbers",
                      subtask.name, subtask.points.rounded()),
          "change its points");
    }
    const bool sums = subtask.aggregation == Aggregation::sum;
    if (!sums && folder.partial == Partial::keep &&
        (!plan_.could_give_partial() || (is_required(index) && !plan_.gives_partial)))
      folder.partial = without_partial("");
    const bool is_pass_fail = folder.partial != Partial::keep;
    const char* aggregation = sums ? "sum" : "min";
    folder.scoring =
        fmt::format("max_score: {}\nscore_aggregation: {}\n", subtask.points.rounded(0),
                    is_pass_fail ? "pass-fail" : aggregation);
    owners_[layout_.folders.size()] = index;
    layout_.folders.push_back(folder);
    if (!is_pass_fail && is_required(index)) {
      folder.path += "-passed";
      folder.partial = needing_full_marks();
      folder.scoring = "max_score: 0\nscore_aggregation: pass-fail\n";
      layout_.folders.push_back(std::move(folder));
    }
    gates_[index] = layout_.folders.size() - 1;
  }

  /// Groups are judged in the order of their names, so they are numbered unless that is the order.
  void name_groups() {
    const auto groups = std::span(layout_.folders).subspan(first_group_);
    for (DataFolder& group : groups) group.path = portable_stem(group.path);
    const bool are_in_order =
        std::ranges::adjacent_find(groups, std::greater_equal(), &DataFolder::path) == groups.end();
    const std::size_t width = std::to_string(groups.size()).size();
    for (std::size_t index = 0; index < groups.size(); ++index) {
      const std::string number = are_in_order ? "" : fmt::format("{:0{}}-", index + 1, width);
      groups[index].path.insert(0, "secret/" + number);
    }
    for (const auto& [folder, subtask] : owners_) {
      std::vector<std::string> names;
      for (const std::size_t other : subtasks_[subtask].prerequisites)
        names.push_back(layout_.folders[gates_.at(other)].path);
      if (!names.empty())
        layout_.folders[folder].scoring += "require_pass: " + yaml_list(names) + "\n";
    }
  }

  const Plan& plan_;
  const std::vector<Subtask>& subtasks_;
  bool is_legacy_;
  std::vector<std::size_t> samples_;
  DataLayout layout_;
  std::size_t first_group_ = 0;
  std::map<std::size_t, std::size_t> gates_;   ///< For a subtask, the folder that others require.
  std::map<std::size_t, std::size_t> owners_;  ///< For a folder, the subtask that it scores.
};

/// Returns the flags that make the default output validator do the comparison, or nullopt if none
/// do.
std::optional<std::vector<std::string>> default_validator_flags(const Comparison& comparison) {
  if (comparison.kind != Comparison::Kind::tokens ||
      comparison.spacing == Comparison::Spacing::line_breaks)
    return std::nullopt;
  std::vector<std::string> flags;
  if (!comparison.ignores_case) flags.emplace_back("case_sensitive");
  if (comparison.spacing == Comparison::Spacing::exact)
    flags.emplace_back("space_change_sensitive");
  if (const auto& tolerance = comparison.absolute_tolerance)
    flags.insert(flags.end(), {"float_absolute_tolerance", fmt::format("{}", *tolerance)});
  if (const auto& tolerance = comparison.relative_tolerance)
    flags.insert(flags.end(), {"float_relative_tolerance", fmt::format("{}", *tolerance)});
  return flags;
}

ScoreRule rule_for(const Plan& plan, const DataFolder& folder, std::size_t test) {
  return {folder.partial, plan.gives_partial ? plan.full_marks[test] : 1, folder.worth};
}

/// Decides whether the package needs an output validator, and whether that needs an adapter.
std::optional<Adaptation> choose_adaptation(const Plan& plan, const DataLayout& layout) {
  const auto has_flags = [&](std::size_t test) {
    return default_validator_flags(plan.checking_of(test).comparison).has_value();
  };
  if (plan.judge() == nullptr && std::ranges::all_of(every_test(plan.problem), has_flags))
    return std::nullopt;
  const DataFolder& last = layout.folders.back();
  Adaptation adaptation{.protocol = Protocol::kattis,
                        .rule = rule_for(plan, last, last.tests.back()),
                        .judge_forbids_partial = plan.options.target == Target::kattis};
  for (const DataFolder& folder : layout.folders) {
    for (const std::size_t test : folder.tests) {
      const ScoreRule rule = rule_for(plan, folder, test);
      // Under the Kattis protocol, score.txt would hold points and not a fraction.
      const bool reports_points = plan.gives_partial && plan.problem.protocol == Protocol::kattis;
      adaptation.rescores |=
          rule.partial == Partial::reject || rule.full != 1 || rule.worth || reports_points;
    }
  }
  // A pass-fail group refuses partial scores by itself.
  if (!adaptation.rescores && adaptation.judge_forbids_partial)
    adaptation.rule.partial = Partial::keep;
  return adaptation;
}

}  // namespace

DataLayout lay_out_data(const Plan& plan) {
  DataLayout layout = SubtaskLayout(plan).lay_out();
  layout.adaptation = choose_adaptation(plan, layout);
  return layout;
}

std::vector<std::string> output_validator_arguments(const Plan& plan, const DataLayout& layout,
                                                    const DataFolder& folder, std::size_t test) {
  const Checking& checking = plan.checking_of(test);
  if (!layout.adaptation) return *default_validator_flags(checking.comparison);
  std::vector<std::string> arguments = checking.arguments;
  const ScoreRule rule = rule_for(plan, folder, test);
  if (layout.adaptation->rescores && rule != layout.adaptation->rule)
    arguments.push_back(rule.argument());
  return arguments;
}

}  // namespace arbitro::exporting
