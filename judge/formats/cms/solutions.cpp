// Reads a CMS task's sol/ folder: graders, stubs, the reference solution, and @check- labels.

#include <fnmatch.h>

#include <algorithm>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "formats/cms/grader_headers.hpp"
#include "formats/cms/task.hpp"
#include "formats/lines.hpp"

namespace arbitro::formats {
namespace {

/// Configures the harness from the imports in a Python grader's source. The grader may import the
/// submission under the task's name or as "solution". If it does neither, the submission is the
/// entry point and imports the grader.
void adapt_to_python(Harness& harness, const std::string& grader) {
  const auto imports = [&](const std::string& name) {
    return contains(grader, "import " + name) || contains(grader, "from " + name + " ");
  };
  if (imports(harness.submission_stem)) return;
  harness.submission_stem = "solution";
  if (!imports("solution")) harness.entry.clear();
}

void read_harnesses(CmsTask& task) {
  Problem& problem = task.problem;
  if (problem.type == TaskType::output_only) return;
  for (const Path& file : cms_sources(task, {problem.interactor ? "sol/stub" : "sol/grader"})) {
    if (!file.has_extension()) continue;
    Harness harness{.language = file.extension().native().substr(1),
                    .files = {{file.filename(), file}},
                    .entry = file.filename(),
                    .submission_stem = problem.name};
    for (const Path& other : files_with(task.folder / "sol")) {
      if (is_grader_header(other) && (other.extension() == ".pas") == (file.extension() == ".pas"))
        harness.files[other.filename()] = other;
    }
    if (harness.language == "py") adapt_to_python(harness, task.folder.text_of(file));
    problem.languages.push_back(harness.language);
    problem.harnesses.push_back(std::move(harness));
  }
}

/// Returns the claim that a @check- label makes, or nullopt for an unknown label. The claim holds
/// if the subtask's worst tests have the kind of verdict that the label names.
std::optional<ResultConstraint> constraint_for(std::string_view kind) {
  using enum Verdict;
  if (kind == "accepted") return ResultConstraint{.permitted = {AC}};
  if (kind == "partial-score") return ResultConstraint{.permitted = {AC, PA}, .required = {PA}};
  if (kind == "zero") return ResultConstraint{.required = {WA, TLE, MLE, OLE, RTE}};
  if (kind == "wrong-answer") return ResultConstraint{.required = {WA}};
  if (kind == "time-limit-exceeded" || kind == "wall-time-limit-exceeded")
    return ResultConstraint{.required = {TLE}};
  if (kind == "memory-limit-exceeded") return ResultConstraint{.required = {MLE}};
  if (kind == "runtime-error") return ResultConstraint{.required = {RTE, OLE}};
  return std::nullopt;
}

void read_labels(CmsTask& task, Solution& solution) {
  const Path& file = solution.program.files[0];
  std::vector<std::string> labels;
  for_each_line(task.folder.text_of(file), [&](std::string_view line, int number) {
    const std::size_t start = line.find("@check-");
    if (start == std::string_view::npos) return;
    line = line.substr(start + std::string_view("@check-").size());
    line = line.substr(0, line.find("*/"));
    const auto warn = [&](const std::string& message) {
      task.problem.setter_warnings.push_back({file, number, message});
    };
    const std::string_view kind = line.substr(0, line.find(':'));
    auto constraint = constraint_for(kind);
    if (!constraint || kind == line) {
      warn("the label @check-" + printable(kind) + " is not understood");
      return;
    }
    labels.emplace_back(trim(line));
    for (const std::string& pattern : words_of(line.substr(kind.size() + 1))) {
      const std::size_t before = solution.expected.constraints.size();
      for (const Subtask& subtask : task.problem.subtasks) {
        if (fnmatch(pattern.c_str(), subtask.name.c_str(), 0) != 0) continue;
        constraint->where = subtask.name;
        constraint->tests = subtask.tests;
        solution.expected.constraints.push_back(*constraint);
      }
      if (solution.expected.constraints.size() == before)
        warn("no subtask is named " + quoted_excerpt(pattern));
    }
  });
  solution.expected.label = join(labels, "; ");
}

}  // namespace

void read_cms_solutions(CmsTask& task) {
  Problem& problem = task.problem;
  read_harnesses(task);
  const std::vector<Path> references = cms_sources(task, {"sol/soluzione", "sol/solution"});
  if (!references.empty()) {
    problem.solutions.push_back(
        {task.folder.program_at(references[0]), {.score = max_score(problem)}});
    problem.solutions[0].program.is_built_without_eval = task.builds_without_eval;
    read_labels(task, problem.solutions[0]);
  } else if (!problem.interactor && std::ranges::any_of(problem.tests, [](const Test& test) {
               return test.answer.empty();
             })) {
    task.folder.add_error(
        {task.folder / "sol"},
        "there is no reference solution to write the answers, and they are not all in output/",
        "name one soluzione or solution, with its extension");
  }
  std::vector<std::string> unlabelled;
  for (const Path& file : files_with(task.folder / "sol")) {
    if (!may_be_source(file) || is_grader_header(file) || file.stem() == "grader" ||
        file.stem() == "stub")
      continue;
    if (!references.empty() && equivalent(file, references[0])) continue;
    Solution solution{.expected = {.may_fail = true}};
    // Skip a file whose link may not be followed, such as a shared template, instead of
    // rejecting the task.
    if (may_link_to(canonical(file), task.folder.link_roots())) {
      solution.program = task.folder.program_at(file);
      read_labels(task, solution);
    }
    if (solution.expected.constraints.empty()) {
      unlabelled.push_back(file.filename());
    } else {
      problem.solutions.push_back(std::move(solution));
    }
  }
  if (!unlabelled.empty()) {
    problem.setter_warnings.push_back(
        {task.folder / "sol", 0,
         "not tried, for want of a @check- label: " + join_some(unlabelled)});
  }
}

}  // namespace arbitro::formats
