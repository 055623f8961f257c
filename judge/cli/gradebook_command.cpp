#include <algorithm>
#include <list>
#include <set>

#include "base/text/text.hpp"
#include "classroom/counting.hpp"
#include "classroom/intake.hpp"
#include "classroom/marking.hpp"
#include "cli/commands.hpp"
#include "cli/destination.hpp"
#include "cli/judge.hpp"
#include "cli/locations.hpp"
#include "grading/picture.hpp"
#include "report/html/gradebook.hpp"
#include "report/json/gradebook.hpp"
#include "report/text/gradebook.hpp"

namespace arbitro::cli {
namespace {

AttemptPolicy policy_named(const std::string& name) {
  std::vector<std::string> names;
  for (const auto policy :
       {AttemptPolicy::best, AttemptPolicy::last, AttemptPolicy::best_per_subtask}) {
    if (names.emplace_back(to_string(policy)) == name) return policy;
  }
  throw UsageError("--attempts cannot be '" + name + "'; " + suggest(name, names));
}

std::vector<Problem> open_problems(const Context& context, AttemptPolicy policy) {
  std::vector<Problem> problems = context.open_all();
  std::set<std::string> names;
  for (const Problem& problem : problems) {
    context.console.warn(problem.warnings);
    if (!names.insert(lower_case(problem.name)).second)
      throw UsageError("two of the problems are named " + problem.name);
    if (policy == AttemptPolicy::best_per_subtask && !subtasks_add_up(problem)) {
      throw UsageError(problem.name +
                       "'s score is not the sum of its subtasks, so use --attempts best");
    }
  }
  return problems;
}

classroom::IntakeRequest intake_request(const Options& options,
                                        const std::vector<Problem>& problems,
                                        AttemptPolicy policy) {
  if (std::error_code missing; std::filesystem::equivalent(options.from, options.folder, missing)) {
    throw UsageError("--out must be a folder of its own, not the one with the students' files");
  }
  classroom::IntakeRequest request{
      .from = options.from, .pattern = options.pattern, .policy = policy};
  const auto leave_out = [&](const Path& own) {
    if (!is_within(weakly_canonical(absolute(request.from)), weakly_canonical(absolute(own))))
      request.left_out.push_back(own);
  };
  leave_out(options.folder);
  for (const Problem& problem : problems) leave_out(problem.boundary);
  if (!options.roster.empty()) {
    request.roster.emplace(
        classroom::parse_roster(options.roster, read_file(options.roster, 16 * mebibyte)));
    leave_out(options.roster);
  }
  return request;
}

/// Notes whose score has moved, and removes the pages of students who are gone.
void follow_on(const Path& folder, Gradebook& book) {
  if (std::error_code ignored; !exists(folder / "grades.json", ignored)) return;
  const auto earlier =
      report::compare_with_earlier(book, read_file(folder / "grades.json", gibibyte));
  if (!earlier) {
    book.remarks.emplace_back(
        "the last run's grades.json could not be read, so no scores are listed as moved");
    return;
  }
  book.moves = earlier->moves;
  std::set<std::string> stale(earlier->pages.begin(), earlier->pages.end());
  for (const Gradebook::Student& student : book.students) stale.erase(student.page);
  for (const std::string& name : file_names_in(folder / "feedback")) {
    if (stale.contains("feedback/" + name)) remove(folder / "feedback" / name);
  }
}

}  // namespace

ExitStatus gradebook_command(Context& context) {
  const Options& options = context.options;
  const Path folder = options.folder;
  const AttemptPolicy policy = policy_named(options.attempts);
  std::vector<Problem> problems = open_problems(context, policy);
  Judge judge(context);
  classroom::Intake intake = classroom::take_in(intake_request(options, problems, policy), problems,
                                                judge.compiler().table(), context.unpacker);
  make_folder(folder / "feedback");
  const Path sheet = destination_of(folder / "grades.csv", {options.roster});
  judge.sandbox().hide(options.from);

  std::list<grading::JuryPrograms> juries;
  std::vector<classroom::ReadyProblem> ready;
  for (Problem& problem : problems) {
    grading::JuryPrograms& jury = juries.emplace_back(problem, judge.compiler(), library_folders());
    ready.push_back({jury, judge.tests_of(jury)});
    // A failure is not cached, so it would cost its time again for every student.
    if (const std::string fault = grading::illustrate_sample(jury).fault; !fault.empty()) {
      intake.remarks.push_back("the pages for " + problem.name + " have no pictures: " + fault);
      problem.visualizer.reset();
    }
  }
  const auto deliver = [&](const Gradebook::Student& student, const Feedback& feedback) {
    replace_file(folder / student.page, report::to_html(feedback));
  };
  Gradebook book = classroom::mark_class(intake, ready, {policy, options.all_tests, deliver},
                                         context.console.lasting_progress());
  book.folder = folder;
  follow_on(folder, book);
  replace_file(sheet, report::to_csv(book));
  replace_file(folder / "index.html", report::to_html(book));
  replace_file(folder / "grades.json", report::to_json(book));
  context.console.present(book);
  const bool all_known = std::ranges::all_of(
      book.students, [](const auto& student) { return total_of(student).has_value(); });
  return all_known ? ExitStatus::success : ExitStatus::fault;
}

}  // namespace arbitro::cli
