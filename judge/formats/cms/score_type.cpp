// Builds subtasks from the keys score_type and score_type_parameters of a CMS task's manifest.

#include <algorithm>
#include <regex>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "formats/cms/task.hpp"

namespace arbitro::formats {
namespace {

enum class ScoreType { sum, group_min, group_mul, group_threshold };

/// Returns one field of a group, or nullptr if it is missing. A group is written either as a list,
/// with the field at `position`, or as a map, with the field under `key`.
const YamlNode* group_field(const YamlNode& group, std::size_t position, std::string_view key) {
  if (group.kind != YamlNode::Kind::list) return group.find(key);
  return position < group.children.size() ? &group.children[position] : nullptr;
}

std::optional<Score> read_number(CmsTask& task, const YamlNode* node) {
  return task.reader.parsed(node, "a number that is not negative", [](const std::string& text) {
    const auto number = Score::parse(text);
    return number && *number >= 0 ? number : std::nullopt;
  });
}

std::vector<std::size_t> matching_tests(CmsTask& task, const YamlNode& node) {
  std::vector<std::size_t> tests = every_test(task.problem);
  const auto keep_if = [&](const auto& wanted) {
    std::erase_if(tests, [&](std::size_t test) { return !wanted(task.problem.tests[test].name); });
  };
  if (node.kind == YamlNode::Kind::list) {
    const auto names = *task.reader.texts(&node);
    const std::set<std::string> wanted(names.begin(), names.end());
    keep_if([&](const std::string& name) { return wanted.contains(name); });
    return tests.size() == wanted.size() ? tests : std::vector<std::size_t>();
  }
  try {
    if (node.text.size() > 8 * kibibyte) throw std::regex_error(std::regex_constants::error_space);
    const std::regex pattern(node.text);
    keep_if([&](const std::string& name) {
      return std::regex_search(name, pattern, std::regex_constants::match_continuous);
    });
    return tests;
  } catch (const std::regex_error&) {
    return {};
  }
}

/// Returns a group's tests, which `node` gives as a count, a pattern or a list of names. A count
/// takes consecutive tests starting at index `next`, and advances `next` past them.
std::vector<std::size_t> tests_of(CmsTask& task, const YamlNode& node, std::size_t& next) {
  std::vector<std::size_t> tests;
  if (node.quoted || node.text.empty() || !std::ranges::all_of(node.text, is_digit)) {
    tests = matching_tests(task, node);
  } else {
    const auto left = static_cast<int>(task.problem.tests.size() - next);
    for (int count = task.reader.integer(&node, 1, left).value_or(0); count > 0; --count)
      tests.push_back(next++);
    task.reader.throw_if_any();
  }
  if (tests.empty())
    task.reader.add_error(node, "this group's tests are not the task's",
                          "give a count, a pattern such as \"00[0-4]\", or a list of names");
  return tests;
}

void set_threshold(CmsTask& task, const YamlNode& group, const Subtask& subtask) {
  const auto threshold = read_number(task, group_field(group, 2, "threshold"));
  const auto differs = [&](std::size_t test) {
    const auto before = std::exchange(task.problem.tests[test].points_rule.threshold, threshold);
    return before && before != threshold;
  };
  if (!threshold || std::ranges::any_of(subtask.tests, differs)) {
    task.reader.add_error(group,
                          "this group has no threshold, or shares a test with one that has another",
                          "give each test one threshold");
  }
}

std::vector<Subtask> read_groups(CmsTask& task, const YamlNode& list, ScoreType type) {
  std::vector<Subtask> subtasks;
  std::size_t next = 0;
  std::vector<bool> held(task.problem.tests.size());
  for (const YamlNode* group : YamlReader::items(&list)) {
    const YamlNode* tests = group_field(*group, 1, "testcases");
    const auto points = read_number(task, group_field(*group, 0, "max_score"));
    if (tests == nullptr || !points || subtasks.size() == max_subtasks) {
      task.reader.add_error(
          *group,
          fmt::format("each of at most {} groups needs its points and its tests", max_subtasks),
          "write [[40, 5], [60, 10]]");
      break;
    }
    const Subtask& subtask = subtasks.emplace_back(Subtask{
        .name = fmt::format("subtask{}", subtasks.size()),
        .points = *points,
        .aggregation = type == ScoreType::group_mul ? Aggregation::product : Aggregation::min,
        .tests = tests_of(task, *tests, next)});
    for (const std::size_t test : subtask.tests) held[test] = true;
    if (type == ScoreType::group_threshold) set_threshold(task, *group, subtask);
  }
  Subtask rest{
      .name = "unscored", .aggregation = Aggregation::sum, .tests = every_test(task.problem)};
  std::erase_if(rest.tests, [&](std::size_t test) { return held[test]; });
  if (!rest.tests.empty()) subtasks.push_back(std::move(rest));
  return subtasks;
}

/// Applies task-maker's score type, which has no parameters and only says how each subtask combines
/// its tests' scores. Returns false if the type is not recognised.
bool read_task_maker_type(CmsTask& task, const YamlNode& name) {
  const bool sums = name.text == "sum" || name.text == "Sum";
  const bool takes_min = name.text == "min" || name.text == "GroupMin";
  if (!sums && !takes_min) return false;
  for (Subtask& subtask : task.problem.subtasks)
    subtask.aggregation = sums ? Aggregation::sum : Aggregation::min;
  return true;
}

}  // namespace

void read_cms_score_type(CmsTask& task) {
  Problem& problem = task.problem;
  const YamlNode* name = task.key("score_type");
  const YamlNode* parameters = task.key("score_type_parameters");
  if (name == nullptr && parameters == nullptr) return;
  if (task.uses_task_maker && parameters == nullptr && read_task_maker_type(task, *name)) return;
  if (!task.overrides_gen()) {
    problem.warnings.push_back({problem.manifest, (name != nullptr ? name : parameters)->line,
                                "as in CMS, this is ignored",
                                "give all of score_type, score_type_parameters and n_input"});
    return;
  }
  const auto type =
      task.reader.choice<ScoreType>(name, {{"Sum", ScoreType::sum},
                                           {"GroupMin", ScoreType::group_min},
                                           {"GroupMul", ScoreType::group_mul},
                                           {"GroupThreshold", ScoreType::group_threshold}});
  if (!type || parameters == nullptr) return;
  std::vector<Subtask> subtasks;
  if (*type == ScoreType::sum) {
    const Score each = read_number(task, parameters).value_or(0);
    subtasks = {{.name = "all",
                 .points = each * std::ssize(problem.tests),
                 .aggregation = Aggregation::sum,
                 .tests = every_test(problem)}};
  } else {
    subtasks = read_groups(task, *parameters, *type);
  }
  task.reader.throw_if_any();
  for (std::size_t index = 0; index < subtasks.size(); ++index) {
    // Keep the subtask names from the generation file, because the solutions' labels refer to them.
    if (subtasks.size() == problem.subtasks.size() && subtasks.size() > 1)
      subtasks[index].name = problem.subtasks[index].name;
    subtasks[index].validation = *problem.tests[subtasks[index].tests.back()].validation;
  }
  problem.subtasks = std::move(subtasks);
}

}  // namespace arbitro::formats
