#include "typesetting/samples.hpp"

namespace arbitro::typesetting {

void withhold_scored_answers(Problem& problem) {
  if (problem.type != TaskType::output_only) return;
  std::vector<bool> is_example(problem.tests.size());
  for (const Subtask& subtask : problem.subtasks) {
    if (subtask.points > 0 ||
        (!subtask.is_public && problem.conventions.samples_need_public_subtask))
      continue;
    for (const std::size_t test : subtask.tests) is_example[test] = true;
  }
  for (const std::size_t test : every_test(problem))
    problem.tests[test].is_public = problem.tests[test].is_public && is_example[test];
}

bool shows_own_input(const Problem& problem) { return !problem.interactor; }

bool shows_own_answer(const Problem& problem, const Test& test) {
  return !problem.interactor && problem.passes == 1 && !test.public_files.has_interaction;
}

}  // namespace arbitro::typesetting
