// Converts the folders under data/ into a tree of scored groups, by the rules of either the legacy
// format or version 2025-09.

#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "formats/kattis/problem.hpp"

namespace arbitro::formats {
namespace {

using Scoring = KattisSettings::Scoring;
using Scale = PointsRule::Scale;

void collect_tests(const KattisNode& node, std::vector<std::size_t>& tests) {
  if (node.test) tests.push_back(*node.test);
  for (const KattisNode& child : node.children) collect_tests(child, tests);
}

std::vector<std::size_t> tests_beneath(const KattisNode& node) {
  std::vector<std::size_t> tests;
  collect_tests(node, tests);
  return tests;
}

bool apply_flag(const std::string& flag, Group& group) {
  const std::map<std::string, Group::Points> points{{"sum", Group::Points::sum},
                                                    {"avg", Group::Points::mean},
                                                    {"min", Group::Points::min},
                                                    {"max", Group::Points::max}};
  const std::map<std::string, Group::Verdicts> verdicts{
      {"worst_error", Group::Verdicts::worst},
      {"no_errors", Group::Verdicts::worst},
      {"first_error", Group::Verdicts::first},
      {"always_accept", Group::Verdicts::always_accepted}};
  if (points.contains(flag)) {
    group.points = points.at(flag);
  } else if (verdicts.contains(flag)) {
    group.verdicts = verdicts.at(flag);
  } else if (flag == "accept_if_any_accepted") {
    group.accepted_if_any_is = true;
  } else if (flag == "ignore_sample") {
    // Subgroups inherit this flag, but it has an effect only on the root group, whose name is
    // empty.
    group.only_last_counts = group.name.empty();
  } else {
    return false;
  }
  return true;
}

class TreeBuilder {
 public:
  explicit TreeBuilder(KattisProblem& kattis) : kattis_(kattis), problem_(kattis.problem) {}

  /// The maximum score of each group, by name. It is nullopt if the score has no upper bound.
  std::map<std::string, std::optional<Score>> max_scores;
  std::vector<Group> groups;

  std::size_t add_legacy(const KattisNode& node) {
    const KattisSettings& settings = node.settings;
    const std::size_t index = groups.size();
    groups.emplace_back();
    Group group{.name = kattis_group_name(node.name),
                .stops_at_rejection = settings.stops_at_rejection,
                .min_points = settings.min_points,
                .max_points = settings.max_points};
    if (settings.custom_grader) group.grader_arguments = settings.grader_flags;
    for (const std::string& flag : settings.grader_flags) {
      if (settings.custom_grader || apply_flag(flag, group) || settings.origin.file.empty())
        continue;
      problem_.warnings.push_back(
          settings.origin.diagnose("the default grader ignores " + quoted_excerpt(flag), ""));
    }
    std::vector<std::optional<Score>> parts;
    for (const KattisNode& child : node.children) {
      group.members.push_back({!child.test, child.test ? *child.test : add_legacy(child)});
      if (!child.test) {
        parts.push_back(max_scores[kattis_group_name(child.name)]);
        continue;
      }
      PointsRule& points_rule = problem_.tests[*child.test].points_rule = {
          child.settings.accept_score, child.settings.reject_score, Scale::forbidden};
      if (kattis_.scoring && kattis_.version != KattisProblem::Version::legacy)
        points_rule.scale = Scale::unbounded;
      if (kattis_.validator_scores) points_rule.scale = Scale::required;
      parts.push_back(kattis_.validator_scores ? std::nullopt : std::optional(points_rule.points));
    }
    max_scores[group.name] = group_max_score(group, parts);
    groups[index] = std::move(group);
    return index;
  }

  void add_root(const KattisNode& root) {
    const bool scoring = kattis_.scoring;
    groups.push_back(
        {.stops_at_rejection = !scoring,
         .verdicts = scoring ? Group::Verdicts::always_accepted : Group::Verdicts::first});
    for (const KattisNode& child : root.children) {
      Scoring rules = child.settings.scoring;
      if (!scoring || child.name == "sample") rules = {Scoring::Aggregation::pass_fail, 0};
      if (!rules.aggregation) rules.aggregation = Scoring::Aggregation::sum;
      if (!rules.max_points && !rules.unbounded) rules.max_points = 100;
      const std::size_t index = add_modern(child, rules);
      groups[0].members.push_back({true, index});
    }
    max_scores[""] = max_scores["secret"];
  }

  /// Returns whether the children of the `secret` folder are groups that have their own scores.
  bool is_divided(const KattisNode& secret) const {
    const auto is_group = [&](const KattisNode& child) {
      return !child.test && (kattis_.uses_legacy_grading || !child.settings.origin.file.empty());
    };
    if (!kattis_.scoring || secret.name == "sample" ||
        secret.settings.scoring.aggregation == Scoring::Aggregation::pass_fail)
      return false;
    const auto count = std::ranges::count_if(secret.children, is_group);
    if (count > 0 && count < std::ssize(secret.children) && !kattis_.uses_legacy_grading) {
      throw PackageError(
          Diagnostic{kattis_.folder / "data" / secret.name, 0,
                     "this holds both groups and tests that are in no group",
                     "give every folder in it a test_group.yaml, and move the loose tests"});
    }
    return count == std::ssize(secret.children);
  }

 private:
  static std::optional<Score> group_max_score(const Group& group,
                                              std::vector<std::optional<Score>> parts) {
    if (group.only_last_counts) parts = {std::optional(parts.back())};
    if (group.grader_arguments || std::ranges::count(parts, std::optional<Score>()) > 0 ||
        (group.name.empty() && group.max_points))
      return group.max_points;
    Score total;
    for (const auto& part : parts) total = total + *part;
    if (group.points == Group::Points::mean) return total / std::ssize(parts);
    if (group.points == Group::Points::min) return std::ranges::min(parts);
    return group.points == Group::Points::max ? std::ranges::max(parts) : total;
  }

  std::size_t add_modern(const KattisNode& node, const Scoring& rules) {
    const bool passes_or_fails = rules.aggregation == Scoring::Aggregation::pass_fail;
    const bool sums = rules.aggregation == Scoring::Aggregation::sum;
    const std::size_t index = groups.size();
    groups.emplace_back();
    Group group{.name = kattis_group_name(node.name),
                .stops_at_rejection = !sums,
                .points = sums ? Group::Points::sum : Group::Points::min,
                .verdicts = sums ? Group::Verdicts::always_accepted : Group::Verdicts::first,
                .min_points = 0,
                .max_points = rules.max_points};
    if (passes_or_fails && !rules.max_points)
      add_error(node, "a pass-fail group needs a max_score");
    if (!passes_or_fails && is_divided(node)) {
      for (const KattisNode& child : node.children) {
        Scoring own = child.settings.scoring;
        if (!own.aggregation) own.aggregation = Scoring::Aggregation::pass_fail;
        if (!own.max_points && rules.max_points &&
            own.aggregation != Scoring::Aggregation::pass_fail)
          add_error(child, "a group of a problem with a bounded score needs a max_score");
        group.members.push_back({true, add_modern(child, own)});
      }
    } else {
      const std::vector<std::size_t> tests = tests_beneath(node);
      PointsRule points_rule{
          .points = rules.max_points.value_or(0) / (sums ? std::ssize(tests) : 1),
          .scale = rules.max_points ? Scale::absolute : Scale::required};
      if (passes_or_fails)
        points_rule.scale =
            node.name == "sample" && kattis_.scoring ? Scale::ignored : Scale::forbidden;
      for (const std::size_t test : tests) {
        group.members.push_back({false, test});
        problem_.tests[test].points_rule = points_rule;
      }
    }
    max_scores[group.name] = rules.max_points;
    groups[index] = std::move(group);
    return index;
  }

  void add_error(const KattisNode& node, std::string message) {
    kattis_.folder.add_error(node.settings.origin, std::move(message),
                             "add one, such as 'max_score: 30'");
  }

  KattisProblem& kattis_;
  Problem& problem_;
};

void add_subtask(KattisProblem& kattis, const KattisNode& node, const Score& points,
                 std::vector<std::string> required) {
  Problem& problem = kattis.problem;
  Subtask subtask{.name = kattis_group_name(node.name),
                  .points = points,
                  .is_public = node.name == "sample",
                  .tests = tests_beneath(node),
                  .validation = kattis_validation(problem, node.settings)};
  std::ranges::copy(node.settings.scoring.required, std::back_inserter(required));
  for (const std::string& name : required) {
    const auto earlier =
        std::ranges::find(problem.subtasks, kattis_group_name(name), &Subtask::name);
    if (earlier != problem.subtasks.end()) {
      subtask.prerequisites.push_back(earlier - problem.subtasks.begin());
    } else if (name != "sample") {
      kattis.folder.add_error(
          node.settings.origin,
          "require_pass names " + quoted_excerpt(name) + ", which is not an earlier group",
          "write 'sample', or a name such as 'secret/group1'");
    }
  }
  problem.subtasks.push_back(std::move(subtask));
}

/// Records an error for each require_pass below `node`. Prerequisites are supported only between
/// whole subtasks, not between the groups nested in them.
void reject_nested_requirements(KattisProblem& kattis, const KattisNode& node) {
  for (const KattisNode& child : node.children) {
    if (!child.settings.scoring.required.empty()) {
      kattis.folder.add_error(child.settings.origin, "require_pass is not supported at this depth",
                              "move it to a group directly in secret/");
    }
    reject_nested_requirements(kattis, child);
  }
}

/// Warns about scoring keys that have no effect. Without the warning, forgetting 'type: scoring'
/// would silently make the problem all-or-nothing.
void warn_of_unused_scoring(KattisProblem& kattis, const KattisNode& node) {
  const Scoring& rules = node.settings.scoring;
  if (rules.aggregation || rules.max_points || rules.unbounded) {
    kattis.problem.warnings.push_back(node.settings.origin.diagnose(
        "max_score and score_aggregation are not used here",
        kattis.uses_legacy_grading ? "use accept_score and grader_flags, or version 2025-09"
                                   : "write 'type: scoring' in problem.yaml"));
  }
  for (const KattisNode& child : node.children) warn_of_unused_scoring(kattis, child);
}

}  // namespace

std::string kattis_group_name(const std::string& path) {
  const std::string rest = path.starts_with("secret/") ? path.substr(path.find('/') + 1) : path;
  return rest.starts_with("sample") || rest.starts_with("secret") ? path : rest;
}

void read_kattis_scoring(KattisProblem& kattis, const KattisNode& data) {
  if (kattis.uses_legacy_grading || !kattis.scoring) warn_of_unused_scoring(kattis, data);
  TreeBuilder builder(kattis);
  if (kattis.uses_legacy_grading) {
    builder.add_legacy(data);
  } else {
    builder.add_root(data);
  }
  for (const KattisNode& node : data.children) {
    const auto add = [&](const KattisNode& one, const std::vector<std::string>& required) {
      const Score if_it_passes = one.name == "secret" ? 100 : 0;
      const bool counts = one.name != "sample" || !builder.groups[0].only_last_counts;
      add_subtask(kattis, one,
                  kattis.scoring && counts
                      ? builder.max_scores[kattis_group_name(one.name)].value_or(0)
                      : if_it_passes,
                  required);
      if (kattis.scoring && one.settings.scoring.aggregation != Scoring::Aggregation::pass_fail)
        reject_nested_requirements(kattis, one);
    };
    if (!builder.is_divided(node)) {
      add(node, {});
      continue;
    }
    for (const KattisNode& child : node.children) add(child, node.settings.scoring.required);
  }
  GroupScoring grouping{.groups = builder.groups,
                        .pass_fail = !kattis.scoring,
                        .lower_is_better = kattis.lower_is_better,
                        .max_points = kattis.scoring ? builder.max_scores[""] : 100};
  if (std::ranges::any_of(grouping.groups,
                          [](const Group& group) { return group.grader_arguments.has_value(); })) {
    const std::vector<Path> graders = kattis_programs(kattis.folder / "graders");
    if (graders.size() == 1) {
      grouping.grader = kattis.folder.program_at(graders[0]);
    } else {
      kattis.folder.add_error(
          {kattis.folder / "graders"},
          fmt::format("'grading: custom' needs one grader here, and there are {}", graders.size()),
          "");
    }
  }
  kattis.problem.grouping = std::move(grouping);
}

}  // namespace arbitro::formats
