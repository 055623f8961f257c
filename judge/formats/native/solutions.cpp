#include "formats/native/solutions.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "formats/native/subtasks.hpp"

namespace arbitro::formats {
namespace {

std::optional<Verdict> read_verdict(const YamlNode* node, YamlReader& reader) {
  std::vector<std::pair<std::string, Verdict>> choices;
  for (std::size_t i = 0; i < verdict_names.size(); ++i) {
    const auto verdict = static_cast<Verdict>(i);
    if (verdict != Verdict::JE) choices.emplace_back(verdict_names[i], verdict);
  }
  return reader.choice(node, choices);
}

/// Reads "WA", "WA or TLE" or [WA, TLE].
std::set<Verdict> read_verdicts(const YamlNode& node, YamlReader& reader) {
  std::vector<YamlNode> names =
      node.kind == YamlNode::Kind::list ? node.children : std::vector<YamlNode>();
  if (node.kind == YamlNode::Kind::scalar && contains(node.text, " or ")) {
    for (const std::string& name : split(replace_all(node.text, " or ", "\n"), '\n'))
      names.emplace_back(YamlNode{node.kind, node.line, node.key}).text = trim(name);
    if (names.size() < 2) names.clear();
  }
  if (names.empty()) names.push_back(node);
  std::set<Verdict> verdicts;
  for (const YamlNode& name : names) {
    if (const auto verdict = read_verdict(&name, reader)) verdicts.insert(*verdict);
  }
  return verdicts;
}

Expectation read_expectation(const YamlNode& node, YamlReader& reader, const Problem& problem) {
  Expectation expected;
  const auto expect = [&](const std::string& subtask, const YamlNode& written) {
    const std::set<Verdict> verdicts = read_verdicts(written, reader);
    if (verdicts.empty()) return;
    if (verdicts.size() > 1) {
      expected.verdict_choices[subtask] = verdicts;
    } else if (subtask.empty()) {
      expected.verdict = *verdicts.begin();
    } else {
      expected.subtasks[subtask] = *verdicts.begin();
    }
  };
  if (node.kind != YamlNode::Kind::map) {
    expect("", node);
    return expected;
  }
  reader.is_map(&node, {"verdict", "score", "subtasks", "language"});
  if (const YamlNode* verdict = node.find("verdict")) expect("", *verdict);
  expected.score = read_points(node.find("score"), reader);
  if (const YamlNode* subtasks = node.find("subtasks");
      reader.is_map(subtasks, subtask_names(problem))) {
    for (const YamlNode& entry : subtasks->children) expect(entry.key, entry);
  }
  return expected;
}

}  // namespace

void read_solutions(const YamlNode* node, const NativeLayout& layout, YamlReader& reader,
                    Problem& problem) {
  for (const YamlNode& entry : reader.entries(node)) {
    auto program = layout.program("reference", entry.key, entry, reader);
    Expectation expected = read_expectation(entry, reader, problem);
    if (!program) continue;
    assign_if(program->language, reader.text(entry.find("language")));
    problem.solutions.push_back({std::move(*program), std::move(expected)});
  }
  const bool lacks_answers =
      std::ranges::any_of(problem.tests, [](const Test& test) { return test.answer.empty(); });
  if (!problem.solutions.empty() && !has_model_solution(problem) && lacks_answers &&
      !problem.interactor && problem.passes == 1 && problem.type != TaskType::unit_tests) {
    reader.add_error(node->children[0],
                     "the first solution writes the answers, but is not expected to be right",
                     "list a right solution first");
  }
}

}  // namespace arbitro::formats
