#include "worker/published_problem.hpp"

#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "db/revisions.hpp"
#include "model/problem_fields.hpp"
#include "worker/workshop.hpp"

namespace arbitro::worker {
namespace {

using PathChange = std::function<Path(const Path&)>;

/// Applies `change` to every path within `value` that is not empty.
template <typename Value>
void change_paths(Value& value, const PathChange& change) {
  if constexpr (Is<Value, Path>) {
    if (!value.empty()) value = change(value);
  } else if constexpr (Is<Value, Origin> || Is<Value, Diagnostic>) {
    if (!value.file.empty()) value.file = change(value.file);
  } else if constexpr (Optional<Value>) {
    if (value) change_paths(*value, change);
  } else if constexpr (List<Value>) {
    for (auto& item : value) change_paths(item, change);
  } else if constexpr (OrderedSet<Value> || OrderedMap<Value>) {
    Value changed;
    while (!value.empty()) {
      auto node = value.extract(value.begin());
      if constexpr (OrderedSet<Value>) {
        change_paths(node.value(), change);
      } else {
        change_paths(node.key(), change);
        change_paths(node.mapped(), change);
      }
      changed.insert(std::move(node));
    }
    value = std::move(changed);
  } else if constexpr (ProblemPart<Value>) {
    for_each_problem_field(value,
                           [&](const char* /*key*/, auto& field) { change_paths(field, change); });
  }
}

/// Replaces the tests' duplicate keys, which may hold paths, by numbers.
void number_duplicates(std::vector<Test>& tests) {
  std::map<std::string, std::size_t> numbers;
  for (Test& test : tests) {
    if (test.duplicate_key.empty()) continue;
    const std::size_t next = numbers.size();
    test.duplicate_key = std::to_string(numbers.emplace(test.duplicate_key, next).first->second);
  }
}

/// Gives a problem that was read again the settings that its revision's handout records.
Problem with_settings_of(const contest::Handout& handout, Problem problem) {
  problem.limits.memory = handout.memory_limit;
  problem.limits.source = handout.source_limit;
  problem.io = handout.io;
  // The first release did not round, and the standings combine only results that are alike.
  if (!handout.score_places) problem.rounding.reset();
  return problem;
}

/// Says what a problem that was read again has that its revision does not, or returns "". The kit
/// may have further tests, because the first release stored some that their format says to ignore.
std::string disagreement(const Problem& problem, const contest::Handout& handout,
                         const contest::GradingKit& kit) {
  const auto stored = stored_tests(problem, kit);
  for (const std::size_t test : every_test(problem)) {
    if (stored[test] == nullptr) return "another test, " + problem.tests[test].name;
  }
  if (problem.type != handout.type) return "another type of task";
  const auto is_worth_the_same = [&](const Subtask& read, const contest::Handout::Subtask& shown) {
    return rounded_subtask_score(problem, read.points) == shown.points;
  };
  if (max_score(problem) != handout.max_score ||
      !std::ranges::equal(problem.subtasks, handout.subtasks, is_worth_the_same))
    return "other subtasks or points";
  return "";
}

}  // namespace

contest::StoredProblem storable(Problem problem, const PackageCopy& copy) {
  const Path root = canonical(copy.path());
  // The revision has the warnings already, and a change of their wording is no change of problem.
  problem.warnings.clear();
  problem.setter_warnings.clear();
  // The cache may lie in a git work tree, but no link of a copy leads out into that.
  std::erase_if(problem.link_roots, [&](const Path& folder) { return !is_within(folder, root); });
  number_duplicates(problem.tests);
  change_paths(problem, [&](const Path& path) {
    return is_within(path, root) ? path.lexically_relative(root) : path;
  });
  return {problem_fields_version, std::move(problem)};
}

Problem published_problem(const contest::Revision& revision, const contest::GradingKit& kit,
                          const PackageCopy& copy) {
  if (!kit.problem) {
    Problem problem = with_settings_of(revision.handout, copy.open());
    const std::string found = disagreement(problem, revision.handout, kit);
    if (found.empty()) return problem;
    throw HostFault(fmt::format(
        "{} was loaded by an earlier release, and in its package this one finds {}; reload the "
        "problem, and rejudge it",
        revision.slug, found));
  }
  if (kit.problem->version > problem_fields_version)
    throw UnfitHost("a worker must be upgraded to grade " + revision.slug +
                    ", which a newer release has loaded");
  Problem problem = kit.problem->settings;
  change_paths(problem,
               [&](const Path& path) { return path == "." ? copy.path() : copy.path() / path; });
  return problem;
}

bool reads_as_published(const Problem& problem, const PackageCopy& copy,
                        const contest::Revision& revision, const contest::GradingKit& kit) {
  if (kit.problem)
    return db::are_stored_alike(kit.problem->settings, storable(problem, copy).settings);
  return disagreement(with_settings_of(revision.handout, problem), revision.handout, kit).empty();
}

std::vector<const contest::GradingKit::Test*> stored_tests(const Problem& problem,
                                                           const contest::GradingKit& kit) {
  std::multimap<std::string, const contest::GradingKit::Test*> unclaimed;
  for (const contest::GradingKit::Test& test : kit.tests) unclaimed.emplace(test.input.name, &test);
  std::vector<const contest::GradingKit::Test*> found;
  found.reserve(problem.tests.size());
  for (const Test& test : problem.tests) {
    // Tests that share a name are paired in their order.
    const auto [first, end] = unclaimed.equal_range(test.name + ".in");
    found.push_back(first == end ? nullptr : unclaimed.extract(first).mapped());
  }
  return found;
}

}  // namespace arbitro::worker
