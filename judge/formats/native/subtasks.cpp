#include "formats/native/subtasks.hpp"

#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "formats/native/tests.hpp"

namespace arbitro::formats {
namespace {

using Edges = std::vector<std::vector<std::size_t>>;

/// Returns, for each subtask, the indices of the subtasks listed under its `key`, which is
/// "requires", "includes" or "omits".
Edges read_edges(const std::vector<const YamlNode*>& nodes, const std::string& key,
                 const std::vector<std::string>& names, YamlReader& reader) {
  Edges edges(nodes.size());
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    for (const YamlNode* item : YamlReader::items(nodes[i]->find(key))) {
      const auto name = reader.text(item);
      const auto found = std::ranges::find(names, name.value_or(""));
      if (found != names.end()) {
        edges[i].push_back(found - names.begin());
      } else if (name) {
        reader.add_error(*item, "no subtask is named " + quoted_excerpt(*name),
                         suggest(*name, names));
      }
    }
  }
  return edges;
}

/// Calls `finish` for each subtask, after calling it for all the subtasks that its edges point to.
/// Records an error if the edges form a cycle.
void visit_in_dependency_order(const Edges& edges, const std::vector<const YamlNode*>& nodes,
                               const std::string& key, const std::vector<std::string>& names,
                               YamlReader& reader, const std::function<void(std::size_t)>& finish) {
  std::vector<bool> done(edges.size());
  std::vector<std::size_t> path;
  const std::function<void(std::size_t)> visit = [&](std::size_t subtask) {
    if (const auto start = std::ranges::find(path, subtask); start != path.end()) {
      std::string cycle;
      for (auto step = start; step != path.end(); ++step) cycle += names[*step] + " -> ";
      reader.add_error(*nodes[path.back()]->find(key),
                       fmt::format("'{}' forms a cycle: {}{}", key, cycle, names[subtask]),
                       "remove one of these links");
    } else if (!done[subtask]) {
      path.push_back(subtask);
      for (const std::size_t other : edges[subtask]) visit(other);
      path.pop_back();
      done[subtask] = true;
      finish(subtask);
    }
  };
  for (std::size_t subtask = 0; subtask < edges.size(); ++subtask) visit(subtask);
}

void link_subtasks(const std::vector<const YamlNode*>& nodes, YamlReader& reader,
                   Problem& problem) {
  const std::vector<std::string> names = subtask_names(problem);
  const Edges required = read_edges(nodes, "requires", names, reader);
  visit_in_dependency_order(required, nodes, "requires", names, reader, [&](std::size_t subtask) {
    problem.subtasks[subtask].prerequisites = required[subtask];
  });

  const Edges omitted = read_edges(nodes, "omits", names, reader);
  for (std::size_t subtask = 0; subtask < nodes.size(); ++subtask)
    problem.subtasks[subtask].omitted = omitted[subtask];

  const Edges included = read_edges(nodes, "includes", names, reader);
  visit_in_dependency_order(included, nodes, "includes", names, reader, [&](std::size_t subtask) {
    std::vector<std::size_t> tests;
    std::vector<bool> held(problem.tests.size());
    const auto take_from = [&](std::size_t other) {
      for (const std::size_t test : problem.subtasks[other].tests) {
        if (!held[test]) tests.push_back(test);
        held[test] = true;
      }
    };
    std::ranges::for_each(included[subtask], take_from);
    take_from(subtask);
    problem.subtasks[subtask].tests = std::move(tests);
  });
}

Subtask read_subtask(const YamlNode& node, TestReader& tests, YamlReader& reader,
                     const Problem& problem) {
  Subtask subtask{.name = fmt::format("subtask{}", problem.subtasks.size() + 1)};
  if (!reader.is_map(&node, {"name", "points", "public", "scoring", "includes", "requires", "omits",
                             "validator_args", "ignore_bounds", "tests"}) &&
      node.kind != YamlNode::Kind::null) {
    return subtask;
  }
  assign_if(subtask.name,
            reader.parsed(node.find("name"), "up to 64 characters, with no '/' and no leading '.'",
                          [](const std::string& name) {
                            const bool fit = !name.empty() && name.size() <= 64 && name[0] != '.' &&
                                             name.find_first_of("/\n\t") == std::string::npos &&
                                             printable(name) == name;
                            return fit ? std::optional(name) : std::nullopt;
                          }));
  if (std::ranges::count(problem.subtasks, subtask.name, &Subtask::name) > 0) {
    reader.add_error(node, fmt::format("two subtasks are named '{}'", subtask.name), "rename one");
    return subtask;
  }
  assign_if(subtask.points, read_points(node.find("points"), reader));
  assign_if(subtask.is_public, reader.flag(node.find("public")));
  assign_if(subtask.aggregation,
            reader.choice<Aggregation>(node.find("scoring"), {{"min", Aggregation::min},
                                                              {"sum", Aggregation::sum},
                                                              {"product", Aggregation::product},
                                                              {"all", Aggregation::all}}));
  assign_if(subtask.validation.emplace_back().arguments, reader.words(node.find("validator_args")));
  assign_if(subtask.ignored_bounds, reader.texts(node.find("ignore_bounds")));
  const std::vector<const YamlNode*> entries = YamlReader::items(node.find("tests"));
  subtask.tests = tests.read(entries, subtask.name);
  if (entries.empty() && YamlReader::items(node.find("includes")).empty()) {
    reader.add_error(node, fmt::format("the subtask '{}' is empty", subtask.name),
                     "give it 'tests' or 'includes', or remove it");
  }
  return subtask;
}

}  // namespace

std::optional<Score> read_points(const YamlNode* node, YamlReader& reader) {
  return reader.parsed(node, "a number from 0 to 1000000000", [](const std::string& text) {
    const auto points = Score::parse(text);
    return points && *points >= 0 && *points <= 1'000'000'000 ? points : std::nullopt;
  });
}

void read_subtasks(const YamlNode& root, const NativeLayout& layout, YamlReader& reader,
                   Problem& problem) {
  TestReader tests(layout, reader, problem);
  const bool has_cases = problem.type == TaskType::unit_tests;
  const YamlNode* list = root.find("subtasks");
  if (list == nullptr) {
    problem.subtasks.push_back(
        {.name = "all",
         .points = 100,
         .aggregation = Aggregation::sum,
         .tests = has_cases ? tests.read_cases("", root) : tests.read_stored("*.in", root)});
    return;
  }
  const std::vector<const YamlNode*> nodes = YamlReader::items(list);
  if (nodes.empty() || nodes.size() > max_subtasks) {
    reader.add_error(*list, fmt::format("there must be from 1 to {} subtasks", max_subtasks),
                     fmt::format("without 'subtasks', all of testcases/{} form one",
                                 has_cases ? "test_*" : "*.in"));
    return;
  }
  for (const YamlNode* node : nodes) {
    problem.subtasks.push_back(read_subtask(*node, tests, reader, problem));
  }
  if (std::ranges::none_of(nodes, [](const YamlNode* node) { return node->find("points"); })) {
    for (Subtask& subtask : problem.subtasks) subtask.points = Score(100) / std::ssize(nodes);
  }
  link_subtasks(nodes, reader, problem);
}

}  // namespace arbitro::formats
