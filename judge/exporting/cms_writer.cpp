// Writes a task in CMS's Italian format, as its loader italy_yaml reads it.

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "exporting/adaptation.hpp"
#include "exporting/flat_scoring.hpp"
#include "exporting/graders.hpp"
#include "exporting/literals.hpp"
#include "exporting/statement_files.hpp"
#include "exporting/writers.hpp"

namespace arbitro::exporting {
namespace {

/// CMS's subtasks, which all have one aggregation and no prerequisites.
struct CmsScoring {
  std::vector<Subtask> groups;
  std::string type = "GroupMin";
  ScoreRule::Partial partial = ScoreRule::Partial::keep;
};

/// Restates the subtasks as groups. A sum becomes a group for each test, and a prerequisite's tests
/// join the groups that need it.
std::vector<Subtask> cms_groups(const Plan& plan) {
  std::vector<Subtask> groups;
  for (Subtask subtask : *plan.subtasks) {
    std::vector<std::vector<std::size_t>> parts{subtask.tests};
    if (subtask.aggregation == Aggregation::sum && subtask.points > 0) {
      parts.clear();
      for (const std::size_t test : subtask.tests) parts.push_back({test});
      if (parts.size() > 1 && plan.problem.score_mode == ScoreMode::best_of_each_subtask) {
        plan.losses.warn("each test of the subtask " + subtask.name +
                         " becomes a subtask, so a contestant's best result on each test counts");
      }
    }
    subtask.points = subtask.points / std::ssize(parts);
    for (const std::vector<std::size_t>& part : parts) {
      subtask.tests = part;
      groups.push_back(subtask);
      groups.back().tests = tests_with_prerequisites(*plan.subtasks, subtask);
    }
  }
  return groups;
}

CmsScoring cms_scoring(const Plan& plan) {
  const std::vector<Subtask>& subtasks = *plan.subtasks;
  if (subtasks.size() == 1 && subtasks[0].aggregation == Aggregation::sum) return {subtasks, "Sum"};
  CmsScoring scoring{cms_groups(plan)};
  std::set<Aggregation> kinds;
  bool needs_full_marks = false;
  for (const Subtask& group : scoring.groups) {
    if (group.points == 0) continue;
    const bool is_all = group.aggregation == Aggregation::all;
    if (is_all || group.tests.size() > 1)
      kinds.insert(group.aggregation == Aggregation::sum ? Aggregation::min : group.aggregation);
    needs_full_marks = needs_full_marks || (!is_all && !group.prerequisites.empty());
  }
  const bool are_all = std::ranges::all_of(scoring.groups, [](const Subtask& group) {
    return group.points == 0 || group.aggregation == Aggregation::all;
  });
  if (kinds == std::set{Aggregation::product}) scoring.type = "GroupMul";
  if (!plan.could_give_partial()) return scoring;
  if (are_all) {
    scoring.partial = ScoreRule::Partial::reject;
  } else if (needs_full_marks || kinds.size() > 1 || kinds.contains(Aggregation::all)) {
    if (plan.gives_partial) {
      plan.losses.change(needs_full_marks
                             ? "CMS cannot make a subtask need full marks on another, if tests "
                               "have partial scores"
                             : "CMS scores all subtasks by one rule, and with partial scores "
                               "this problem's rules differ");
    } else {
      plan.assume_whole_scores();
      scoring.partial = ScoreRule::Partial::forbid;
    }
  }
  return scoring;
}

/// Selects tests by counts if that is possible, and otherwise by patterns of their names.
std::string score_parameters(const CmsScoring& scoring) {
  if (scoring.type == "Sum")
    return decimal(scoring.groups[0].points / std::ssize(scoring.groups[0].tests));
  std::size_t next = 0;
  bool are_consecutive = true;
  for (const Subtask& group : scoring.groups) {
    for (const std::size_t test : group.tests) are_consecutive = are_consecutive && test == next++;
  }
  // CMS orders tests by name, and "1000" comes before "101".
  const bool has_many = std::ranges::any_of(
      scoring.groups, [](const Subtask& group) { return std::ranges::max(group.tests) >= 1000; });
  std::string text;
  for (const Subtask& group : scoring.groups) {
    std::vector<std::string> names;
    names.reserve(group.tests.size());
    for (const std::size_t test : group.tests) names.push_back(fmt::format("{:03}", test));
    std::string selection =
        are_consecutive ? std::to_string(names.size()) : yaml_string("(" + join(names, "|") + ")$");
    if (has_many) selection = yaml_list(names);
    text += fmt::format("\n  - [{}, {}]  # {}", decimal(group.points), selection,
                        portable_name(group.name));
  }
  return text;
}

std::string score_settings(const Plan& plan, const CmsScoring& scoring) {
  const Problem& problem = plan.problem;
  const bool has_fractions =
      (plan.could_give_partial() && scoring.partial == ScoreRule::Partial::keep) ||
      scoring.type == "Sum" || std::ranges::any_of(scoring.groups, [](const Subtask& group) {
        return group.points.nearest(0) != group.points;
      });
  const int places = problem.rounding ? problem.rounding->places : 6;
  std::string mode = problem.score_mode == ScoreMode::best_submission ? "max" : "max_subtask";
  if (problem.score_mode == ScoreMode::last_submission) mode = "max_tokened_last";
  // Under max_subtask, CMS would round each subtask and not only the total.
  if (problem.rounding && !problem.rounding->each_subtask && mode == "max_subtask") mode.clear();
  return fmt::format("{}score_precision: {}\nscore_type: {}\nscore_type_parameters:{}{}\n",
                     mode.empty() ? "" : "score_mode: " + mode + "\n", has_fractions ? places : 0,
                     scoring.type, scoring.type == "Sum" ? " " : "", score_parameters(scoring));
}

void write_cms_judge(const Plan& plan, const CmsScoring& scoring, PackageFolder& package) {
  const Problem& problem = plan.problem;
  if (plan.judge() == nullptr) {
    const Comparison rules = uniform_comparison(plan);
    if (rules.kind == Comparison::Kind::tokens && rules.spacing == Comparison::Spacing::line_breaks)
      return;
  }
  if (problem.interactor && problem.checker)
    plan.losses.refuse("CMS runs no checker after a manager", "merge the two programs");
  if (problem.interactor && std::ranges::any_of(plan.tests.tests, [](const auto& test) {
        return test.answer.size() > 0;
      })) {
    plan.losses.change("CMS does not give a manager the tests' answer files",
                       "remove them if " + problem.interactor->name() + " does not read them");
  }
  const Adaptation adaptation = uniform_adaptation(plan, Protocol::cms, scoring.partial);
  ProgramText text =
      problem.interactor ? adapted_interactor(plan, adaptation) : adapted_checker(plan, adaptation);
  const std::string stem = problem.interactor ? "manager" : "checker";
  text.rename_entry(stem);
  if (text.entry != stem + text.extension()) {
    plan.losses.refuse("CMS needs a " + stem + " that is built from one source file",
                       "rewrite it as one file of C, C++ or Python");
  }
  text.write_into(package, "check");
}

/// Returns comments in task-maker's syntax that give the solution's result on each group.
std::string check_labels(const Report& report, const CmsScoring& scoring, const ProgramText& text) {
  const std::map<Verdict, std::string> kinds{
      {Verdict::AC, "accepted"},       {Verdict::PA, "partial-score"},
      {Verdict::WA, "wrong-answer"},   {Verdict::TLE, "time-limit-exceeded"},
      {Verdict::RTE, "runtime-error"}, {Verdict::MLE, "memory-limit-exceeded"},
      {Verdict::OLE, "zero"},          {Verdict::SKIP, "zero"}};
  std::map<std::string, std::string> groups_of;
  for (std::size_t index = 0; index < scoring.groups.size(); ++index) {
    Verdict worst = Verdict::AC;
    for (const std::size_t test : scoring.groups[index].tests) {
      if (const Verdict own = report.tests[test].judgement.verdict;
          is_accepted(worst) && own != Verdict::AC)
        worst = own;
    }
    if (worst == Verdict::PA && scoring.partial == ScoreRule::Partial::reject) worst = Verdict::WA;
    groups_of[kinds.at(worst)] += scoring.type == "Sum" ? " *" : fmt::format(" subtask{}", index);
  }
  const std::set<std::string> with_hashes{"python", "python2", "shell", "ruby"};
  const char* other_mark = text.language == "haskell" ? "--" : "//";
  std::string comments = "\n";
  for (const auto& [kind, names] : groups_of) {
    comments += fmt::format("{} @check-{}:{}\n",
                            with_hashes.contains(text.language) ? "#" : other_mark, kind, names);
  }
  return comments;
}

Placements write_cms_solutions(const Plan& plan, const CmsScoring& scoring,
                               const std::vector<std::string>& graders, PackageFolder& package) {
  Placements placements(plan.solutions.size());
  // CMS's tools take any file of these names for a grader or for the reference solution.
  std::set<std::string> taken{"grader", "stub", "solution", "soluzione"};
  bool has_reference = false;
  for (std::size_t index = 0; index < placements.size(); ++index) {
    const GradedSolution& solution = plan.solutions[index];
    const Program& program = *solution.program;
    std::string stem = portable_stem(program.files[0].stem().native());
    if (is_folder_of_outputs(plan.problem, program)) {
      placements[index] = "sol/" + unused_name(stem, taken);
      copy_outputs(plan, program, package, [&](std::size_t test) {
        return fmt::format("{}/output_{:03}.txt", placements[index], test);
      });
      continue;
    }
    ProgramText text = read_solution(plan, program);
    const bool has_grader = std::ranges::any_of(
        graders, [&](const Path& name) { return name.extension() == text.extension(); });
    if (text.has_several_sources || (!graders.empty() && !has_grader)) {
      plan.losses.warn(fmt::format(
          "{} is left out: {}", program.name(),
          text.has_several_sources ? "CMS takes one source file" : "its language has no grader"));
      continue;
    }
    const bool is_reference = !has_reference && solution.report.verdict == Verdict::AC;
    has_reference = has_reference || is_reference;
    placements[index] =
        "sol/" + (is_reference ? "solution" : unused_name(stem, taken)) + text.extension();
    package.add_text(placements[index], text.files.extract(text.entry).mapped() +
                                            check_labels(solution.report, scoring, text));
    text.write_into(package, "sol");
  }
  return placements;
}

std::string task_type_settings(const Plan& plan) {
  const Problem& problem = plan.problem;
  const InputOutput io = problem.io.or_stdio ? InputOutput() : problem.io;
  std::string text = fmt::format("infile: {}\noutfile: {}\n", yaml_string(io.input_file),
                                 yaml_string(io.output_file));
  if (problem.type == TaskType::output_only) return text + "output_only: true\n";
  text += fmt::format("time_limit: {}\nmemory_limit: {}\n", in_seconds(plan.tests.time_limit),
                      in_mebibytes(problem.limits.memory));
  if (!problem.interactor) return text;
  return text + fmt::format("num_processes: {}\nuser_io: {}\n", problem.processes.count,
                            problem.processes.use_fifos ? "fifo_io" : "std_io");
}

}  // namespace

Placements write_cms_package(const Plan& plan, PackageFolder& package) {
  const Problem& problem = plan.problem;
  const CmsScoring scoring = cms_scoring(plan);
  write_cms_judge(plan, scoring, package);
  // A submission's file is named after the task, and a Python grader imports it by that name.
  std::string name = replace_all(replace_all(plan.name, "-", "_"), ".", "_");
  if (is_digit(name[0]) || name == "grader" || name == "stub") name.insert(0, "task_");
  std::vector<std::string> graders;
  if (problem.type != TaskType::output_only) {
    graders =
        write_graders(plan, package, {"sol", problem.interactor ? "stub" : "grader", name, true});
  }
  if (graders.empty() && !problem.languages.empty())
    plan.losses.warn("a CMS task cannot restrict the languages", "do that in the contest");
  if (!problem.validators.empty())
    plan.losses.warn("validators are left out: CMS does not run them");
  for (const std::size_t test : every_test(problem)) {
    package.add_file(fmt::format("input/input{}.txt", test), plan.tests.tests[test].input);
    package.add_file(fmt::format("output/output{}.txt", test), plan.tests.tests[test].answer);
  }
  copy_attachments(plan, package, "att");
  for (const std::size_t test : sample_tests(problem)) {
    if (problem.interactor || problem.type == TaskType::output_only) break;
    package.add_file(fmt::format("att/{}.input{}.txt", name, test), plan.tests.tests[test].input);
    package.add_file(fmt::format("att/{}.output{}.txt", name, test), plan.tests.tests[test].answer);
  }
  const std::string language = write_cms_statements(plan, package);
  // In CMS, a public test shows its outcome but not its data. Arbitro shows every outcome.
  package.add_text(
      "task.yaml",
      fmt::format("name: {}\ntitle: {}\nprimary_language: {}\n{}token_mode: disabled\n"
                  "public_testcases: all\nn_input: {}\n{}",
                  yaml_string(name), yaml_string(problem.title), yaml_string(language),
                  task_type_settings(plan), problem.tests.size(), score_settings(plan, scoring)));
  return write_cms_solutions(plan, scoring, graders, package);
}

void add_cms_executable(grading::JuryPrograms& exported, PackageFolder& package) {
  const Problem& problem = exported.problem();
  const std::optional<Program>& program = problem.interactor ? problem.interactor : problem.checker;
  if (!program) return;
  const std::string name = problem.interactor ? "check/manager" : "check/checker";
  const languages::Executable& built = exported.executable(*program);
  const std::map<std::string, std::string> interpreters{
      {"python", "python3"}, {"python2", "python2"}, {"shell", "bash"}};
  const auto interpreter = interpreters.find(built.language->id);
  if (interpreter != interpreters.end() && built.files.size() == 1) {
    std::string script = built.files.begin()->second.read(languages::max_problem_program_size);
    set_interpreter(script, interpreter->second);
    package.add_text(name, script);
  } else if (built.language->run == std::vector<std::string>{"./program"}) {
    package.add_file(name, built.files.at("program"));
  } else {
    throw UsageError(fmt::format("CMS runs one executable file, and {} cannot be built into one",
                                 program->name()));
  }
  package.make_executable(name);
}

}  // namespace arbitro::exporting
