// Reads a Polygon testset: its tests, its groups and their points.

#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "formats/polygon/descriptor.hpp"

namespace arbitro::formats {
namespace {

std::optional<Score> points_of(const PolygonDescriptor& descriptor, pugi::xml_node node) {
  const pugi::xml_attribute written = node.attribute("points");
  auto points = Score::parse(written.value());
  if (!written.empty() && (!points || *points < 0))
    descriptor.add_error(node, quoted_excerpt(written.value()) + " is not a number of points", "");
  return points;
}

std::vector<ValidatorCall> validation_for(const Problem& problem, const std::string& testset,
                                          const std::string& group) {
  std::vector<std::string> arguments;
  if (!testset.empty()) arguments = {"--testset", testset};
  if (!group.empty()) arguments.insert(arguments.end(), {"--group", group});
  std::vector<ValidatorCall> calls;
  calls.reserve(problem.validators.size());
  for (std::size_t index = 0; index < problem.validators.size(); ++index)
    calls.push_back({index, arguments});
  return calls;
}

void plan_generation(const PolygonDescriptor& descriptor, pugi::xml_node node, Test& test) {
  const std::vector<std::string> words =
      split_words(node.attribute("cmd").value()).value_or(std::vector<std::string>());
  if (words.empty()) {
    descriptor.add_error(
        node, fmt::format("the file of test {} is missing, and it has no command", test.name),
        "export the package again");
    return;
  }
  const pugi::xml_node named =
      descriptor.root().child("files").child("executables").find_child([&](pugi::xml_node one) {
        return Path(one.child("source").attribute("path").value()).stem() == words[0];
      });
  if (named.empty()) {
    descriptor.add_error(node, "the package has no generator named " + quoted_excerpt(words[0]),
                         "export a full package, which has the tests");
    return;
  }
  test.generator = descriptor.program_of(named);
  test.generator_arguments.assign(words.begin() + 1, words.end());
  if (const std::string file = node.attribute("from-file").value(); !file.empty())
    test.generated_files = {file, "0" + file, "00" + file};
}

Test read_test(const PolygonDescriptor& descriptor, pugi::xml_node testset, pugi::xml_node node,
               const Problem& problem) {
  const std::size_t number = problem.tests.size() + 1;
  Test test{.name = fmt::format("{:02}", number),
            .origin = descriptor.origin_of(node),
            .is_public = node.attribute("sample").as_bool(),
            .validation = validation_for(problem, testset.attribute("name").value(),
                                         node.attribute("group").value())};
  if (const Path input = descriptor.numbered(testset, "input-path-pattern", number);
      is_file(input)) {
    test.input = input;
  } else {
    plan_generation(descriptor, node, test);
  }
  if (const Path answer = descriptor.numbered(testset, "answer-path-pattern", number);
      is_file(answer))
    test.answer = answer;
  test.points_rule.points = points_of(descriptor, node).value_or(0);
  constexpr const char* as_percent = "treat-points-from-checker-as-percent";
  const bool percent =
      testset.attribute(as_percent).as_bool() || testset.parent().attribute(as_percent).as_bool();
  test.points_rule.scale = percent ? PointsRule::Scale::percent : PointsRule::Scale::absolute;
  if (test.points_rule.points == 0 && !percent) test.points_rule.scale = PointsRule::Scale::ignored;
  return test;
}

/// Sets what the checker must give on the tests of a complete group that have no points of their
/// own: as much as the group's most valuable test is worth, or else the group's points.
void set_pass_marks(const Subtask& group, std::vector<Test>& tests) {
  Score mark;
  for (const std::size_t test : group.tests) mark = std::max(mark, tests[test].points_rule.points);
  if (mark == 0) mark = group.points;
  for (const std::size_t test : group.tests) {
    PointsRule& rule = tests[test].points_rule;
    if (rule.scale == PointsRule::Scale::ignored && mark > 0) rule.pass_mark = mark;
  }
}

void link_groups(const PolygonDescriptor& descriptor, pugi::xml_node groups, Problem& problem) {
  std::vector<Subtask>& subtasks = problem.subtasks;
  const auto index_of = [&](const char* name) -> std::size_t {
    return std::ranges::find(subtasks, name, &Subtask::name) - subtasks.begin();
  };
  for (const pugi::xml_node group : groups.children("group")) {
    const std::size_t index = index_of(group.attribute("name").value());
    if (index == subtasks.size()) {
      if (points_of(descriptor, group).value_or(0) > 0) {
        problem.warnings.push_back(descriptor.origin_of(group).diagnose(
            "this group has no tests, so its points are left out", "give it tests, or remove it"));
      }
      continue;
    }
    const std::string_view policy = group.attribute("points-policy").as_string("each-test");
    if (policy == "complete-group") {
      subtasks[index].aggregation = Aggregation::all;
      assign_if(subtasks[index].points, points_of(descriptor, group));
      set_pass_marks(subtasks[index], problem.tests);
    } else if (policy != "each-test") {
      descriptor.add_error(group, "unknown points-policy " + quoted_excerpt(policy),
                           "use complete-group or each-test");
    }
    for (const pugi::xml_node dependency : group.child("dependencies").children("dependency")) {
      const char* name = dependency.attribute("group").value();
      if (index_of(name) < subtasks.size()) {
        subtasks[index].prerequisites.push_back(index_of(name));
      } else if (!groups.find_child_by_attribute("group", "name", name)) {
        descriptor.add_error(dependency, "no group is named " + quoted_excerpt(name),
                             suggest(name, subtask_names(problem)));
      }
    }
  }
  std::set<std::size_t> settled;
  for (std::size_t before = SIZE_MAX; std::exchange(before, settled.size()) != settled.size();) {
    for (std::size_t index = 0; index < subtasks.size(); ++index) {
      if (std::ranges::all_of(subtasks[index].prerequisites,
                              [&](std::size_t other) { return settled.contains(other); }))
        settled.insert(index);
    }
  }
  if (settled.size() < subtasks.size())
    descriptor.add_error(groups, "the groups' dependencies form a cycle", "remove one of them");
}

/// Makes the problem all-or-nothing, worth 100 points. This is for packages that assign no points.
void make_pass_fail(Problem& problem) {
  Subtask samples{.name = "sample",
                  .is_public = true,
                  .aggregation = Aggregation::all,
                  .validation = problem.validation};
  for (const std::size_t index : every_test(problem)) {
    problem.tests[index].points_rule = {.scale = PointsRule::Scale::forbidden};
    if (problem.tests[index].is_public) samples.tests.push_back(index);
  }
  problem.subtasks = {{.name = "all",
                       .points = 100,
                       .aggregation = Aggregation::all,
                       .tests = every_test(problem),
                       .validation = problem.validation}};
  if (!samples.tests.empty()) problem.subtasks.insert(problem.subtasks.begin(), samples);
}

}  // namespace

void read_polygon_tests(const PolygonDescriptor& descriptor, pugi::xml_node testset,
                        Problem& problem) {
  problem.validation = validation_for(problem, testset.attribute("name").value(), "");
  const auto add = [&](pugi::xml_node node) {
    const Test& test = problem.tests.emplace_back(read_test(descriptor, testset, node, problem));
    std::string name = node.attribute("group").value();
    if (name.empty()) name = "all";
    auto subtask = std::ranges::find(problem.subtasks, name, &Subtask::name);
    if (subtask == problem.subtasks.end()) {
      subtask = problem.subtasks.insert(
          subtask, {.name = name, .aggregation = Aggregation::sum, .validation = *test.validation});
    }
    subtask->tests.push_back(problem.tests.size() - 1);
    subtask->points = subtask->points + test.points_rule.points;
    if (problem.tests.size() > max_tests || problem.subtasks.size() > max_subtasks) {
      descriptor.add_error(
          node, fmt::format("over the limit of {} tests or {} groups", max_tests, max_subtasks),
          "");
      descriptor.folder().throw_if_any();
    }
  };
  for (const pugi::xml_node node : testset.child("tests").children("test")) add(node);
  const std::size_t declared = testset.child("test-count").text().as_ullong(problem.tests.size());
  if (declared != problem.tests.size() || declared == 0) {
    descriptor.add_error(
        testset, fmt::format("test-count is {}, and {} are listed", declared, problem.tests.size()),
        "export the package again");
  }
  link_groups(descriptor, testset.child("groups"), problem);
  if (max_score(problem) == 0) make_pass_fail(problem);
}

void read_polygon_self_tests(const PolygonDescriptor& descriptor, pugi::xml_node program,
                             Problem& problem) {
  const pugi::xml_node testset = program.child("testset");
  std::size_t number = 0;
  for (const pugi::xml_node node : testset.child("tests").children("test")) {
    const std::string_view verdict = node.attribute("verdict").value();
    const SelfTest self_test{
        Test{.name = fmt::format("{} test {}", program.name(), ++number),
             .origin = descriptor.origin_of(node),
             .input = descriptor.numbered(testset, "input-path-pattern", number),
             .answer = descriptor.numbered(testset, "answer-path-pattern", number),
             .validation = validation_for(problem, node.attribute("testset").value(),
                                          node.attribute("group").value()),
             .points_rule = {.scale = PointsRule::Scale::ignored}},
        descriptor.numbered(testset, "output-path-pattern", number),
        verdict == "valid" || verdict == "ok"};
    const bool present =
        is_file(self_test.test.input) &&
        (self_test.output.empty() || (is_file(self_test.output) && is_file(self_test.test.answer)));
    if (!present) {
      problem.setter_warnings.push_back(self_test.test.origin.diagnose(
          self_test.test.name + " is not run, since a file of it is missing", ""));
    } else if (verdict != "crashed") {
      problem.self_tests.push_back(self_test);
    }
  }
}

}  // namespace arbitro::formats
