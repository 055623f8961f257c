#include "exporting/target_limits.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"

namespace arbitro::exporting {
namespace {

void check_type(const Problem& problem, Target target, Losses& losses) {
  const auto refuse_if = [&](bool condition, const char* format, const char* type,
                             const char* others) {
    if (condition)
      losses.refuse(fmt::format("{} has no {} problems", format, type),
                    fmt::format("export it to {}", others));
  };
  const bool is_kattis = target == Target::kattis || target == Target::domjudge;
  refuse_if(problem.type == TaskType::unit_tests, "the target", "unit-tests", "arbitro");
  refuse_if(is_kattis && problem.type == TaskType::communication, "the Kattis format",
            "communication", "cms or arbitro");
  refuse_if(target == Target::domjudge && problem.type == TaskType::output_only, "DOMjudge",
            "output-only", "kattis, cms or arbitro");
  refuse_if(target == Target::cms && problem.passes > 1, "CMS", "multi-pass",
            "kattis, domjudge or arbitro");
}

void check_running(const Problem& problem, Target target, Losses& losses) {
  const InputOutput& io = problem.io;
  if (const std::string files = join(split(io.input_file + "/" + io.output_file, '/'), " and ");
      !files.empty() && problem.type != TaskType::output_only) {
    if (io.or_stdio) {
      losses.warn("the export takes only standard input and output, and not also " + files,
                  "say so in the statement");
    } else if (target != Target::cms) {
      losses.change("the Kattis format has only standard input and output, and solutions use " +
                    files);
    }
  }
  if (!problem.limits.time_multipliers.empty())
    losses.change("the target has one time limit for all languages", "remove time_multipliers");
  if (!problem.compiler_flags.empty())
    losses.change("the target's packages cannot set compiler flags", "remove compiler_flags");
  if (problem.limits.threads)
    losses.warn("the target decides whether solutions get threads and OpenMP");
  if (problem.ranks_by_speed) losses.warn("the target does not rank solutions by speed");
  if (problem.visualizer) losses.warn("the visualizer is left out");
}

bool can_round(const Plan& plan) {
  const int places = plan.problem.rounding->places;
  return plan.gives_partial || std::ranges::any_of(*plan.subtasks, [&](const Subtask& subtask) {
           const bool sums = subtask.aggregation == Aggregation::sum;
           const Score step = subtask.points / (sums ? std::ssize(subtask.tests) : 1);
           return step.nearest(places) != step;
         });
}

}  // namespace

void check_settings(const Problem& problem, const ExportOptions& options, Losses& losses) {
  const Target target = options.target;
  if (target != Target::arbitro) {
    check_type(problem, target, losses);
    check_running(problem, target, losses);
  }
  const bool is_kattis = target == Target::kattis || target == Target::domjudge;
  for (const Test& test : problem.tests) {
    if (test.points_rule.threshold)
      losses.refuse("CMS's GroupThreshold scoring cannot be exported");
    if (target != Target::kattis && problem.type != TaskType::unit_tests &&
        (!test.arguments.empty() || !test.files.empty()))
      losses.change("the target cannot give a submission arguments or files",
                    "export it to kattis");
    if (!is_kattis && !test.hint.empty()) losses.warn("the tests' hints are left out");
    const PublicFiles& shown = test.public_files;
    if (!shown.input.empty() || !shown.answer.empty())
      losses.warn("samples are shown as they are judged, without the files that replace them");
  }
  if (problem.limits.source && !is_kattis) losses.warn("the limit on a source's size is left out");
  if (!problem.self_tests.empty())
    losses.warn("the tests of the checker and of the validators are left out");
  if (problem.score_mode != ScoreMode::best_of_each_subtask && target != Target::cms)
    losses.warn("score_mode is left out, so the contest decides which submissions count");
  losses.throw_if_errors();
}

void check_scoring(const Plan& plan) {
  if (!plan.subtasks) {
    plan.losses.refuse(
        "this problem's groups of tests cannot be restated as subtasks: they have a custom grader, "
        "a score with no bound, or an unusual way to add up",
        "pass --pass-fail to export it without its scoring");
  }
  if (plan.problem.rounding && plan.options.target != Target::cms && !plan.options.pass_fail &&
      can_round(plan)) {
    plan.losses.change(fmt::format("CMS rounds this task's scores to {}, and the target does not",
                                   counted(plan.problem.rounding->places, "decimal place")));
  }
}

}  // namespace arbitro::exporting
