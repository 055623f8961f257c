#include "cli/tools/course_options.hpp"

#include <algorithm>

#include "base/config/yaml.hpp"
#include "base/text/text.hpp"
#include "classroom/adjustments_file.hpp"
#include "classroom/course_rules.hpp"
#include "classroom/site_export.hpp"
#include "cli/locations.hpp"
#include "contest/contest_file.hpp"
#include "contest/export_layout.hpp"
#include "contest/names.hpp"
#include "contest/rules_reader.hpp"
#include "contest/setting_texts.hpp"
#include "formats/package.hpp"

namespace arbitro::cli {
namespace {

/// Returns the problems of the assignment or, if that is empty, all that have opened.
std::vector<const contest::ContestProblem*> opened_problems(GradingPlan& plan,
                                                            const std::string& assignment) {
  if (!assignment.empty()) contest::require_assignment(plan.course, assignment);
  std::vector<const contest::ContestProblem*> opened;
  std::vector<std::string> upcoming;
  for (const contest::ContestProblem& problem : plan.course.problems) {
    if (!assignment.empty() && problem.rules.assignment != assignment) continue;
    // A teacher who names an assignment wants it graded, whatever the date.
    if (assignment.empty() && problem.rules.opens > now()) {
      upcoming.push_back(problem.slug);
    } else {
      opened.push_back(&problem);
    }
  }
  if (opened.empty())
    throw UsageError("none of the course's problems has opened yet; choose some with --assignment");
  if (!upcoming.empty())
    plan.remarks.push_back("these problems have not opened yet, and are left out: " +
                           join_some(upcoming));
  return opened;
}

/// Throws UsageError if the export lacks a problem, which would give everybody 0. Remarks on the
/// rules that differ, since an owner may have changed them in the browser.
void compare_with_export(const std::vector<const contest::ContestProblem*>& problems,
                         const contest::Contest& exported, GradingPlan& plan) {
  const auto times_of = [](const contest::Contest& course) {
    return contest::SettingTexts{{"start", contest::time_text(course.start)},
                                 {"end", contest::time_text(course.end)}};
  };
  contest::SettingTexts site_texts = times_of(exported);
  contest::SettingTexts file_texts = times_of(plan.course);
  for (const contest::ContestProblem* problem : problems) {
    const contest::ContestProblem* on_site = exported.find(problem->slug);
    if (on_site == nullptr)
      throw UsageError("the export of " + exported.slug + " has no problem " + problem->slug +
                       "; export it again, or choose other problems with --assignment");
    contest::add_rule_texts(*on_site, site_texts);
    contest::add_rule_texts(*problem, file_texts);
  }
  const std::vector<std::string> changes = contest::differences(site_texts, file_texts);
  if (!changes.empty())
    plan.remarks.push_back(
        "the file's rules replace the site's, so the grades may differ from the site's (" +
        join(changes, "; ") + ")");
}

/// Remarks on the problems for which nobody has handed in anything, as when the download is of one
/// assignment and the course has several.
void remark_on_missing_problems(const GradingPlan& plan, classroom::ClassWork& class_work) {
  std::vector<std::string> missing;
  for (std::size_t index = 0; index < plan.problems.size(); ++index) {
    if (std::ranges::all_of(class_work.students, [&](const classroom::Student& student) {
          return student.hand_ins[index].empty();
        }))
      missing.push_back(plan.problems[index].name);
  }
  if (!missing.empty())
    class_work.remarks.push_back(
        "nobody has handed in " + join_some(missing) +
        ", which lowers every grade; to leave problems out, choose an --assignment");
}

/// Returns the slug under which an exported contest has a problem that was opened as `argument`.
std::string slug_in_export(const contest::Contest& course, const std::string& argument,
                           const Problem& problem) {
  for (const std::string& slug :
       {contest::slug_from(own_name(argument)), contest::slug_from(problem.name)}) {
    if (course.find(slug) != nullptr) return slug;
  }
  std::vector<std::string> slugs;
  slugs.reserve(course.problems.size());
  for (const contest::ContestProblem& listed : course.problems) slugs.push_back(listed.slug);
  throw UsageError("the export has no problem " + problem.name + "; " +
                   suggest(problem.name, slugs));
}

}  // namespace

bool is_course_file(const std::string& name) {
  const std::string extension = lower_case(Path(name).extension().native());
  std::error_code ignored;
  return (extension == ".yaml" || extension == ".yml") &&
         std::filesystem::is_regular_file(name, ignored) &&
         read_yaml(name).find("problems") != nullptr;
}

std::vector<std::string> GradingPlan::slugs() const {
  std::vector<std::string> names;
  names.reserve(problems.size());
  for (const Problem& problem : problems) names.push_back(problem.name);
  return names;
}

void CourseOptions::declare(OptionList& options) {
  problems.declare(options);
  options.text("--assignment", "NAME", assignment,
               "If PROBLEM is a course's file, grade only this assignment");
  options.parsed("--late-penalty", "PENALTY", late_penalty,
                 "For work that is marked late: such as 20% or '10% per day'",
                 "a penalty such as 20% or '10% per day'", contest::parse_late_penalty);
  options.text("--adjustments", "CSV", adjustments,
               "The students' extensions, excusals and overrides");
}

GradingPlan CourseOptions::open(const Context& context, const LimitOptions& limits,
                                const Path& site_export) const {
  const bool has_file = std::ranges::any_of(problems.names, is_course_file);
  if (has_file && problems.names.size() > 1)
    throw UsageError("give either one course's file or some problems, not both");
  if (!has_file && !assignment.empty())
    throw UsageError("--assignment needs a course's file in place of the problems");
  if (late_penalty && (has_file || !site_export.empty()))
    throw UsageError(
        "--late-penalty cannot replace a course's rules; set 'late_penalty' in its file");

  GradingPlan plan{.is_from_file = has_file || !site_export.empty()};
  if (has_file) {
    plan.course =
        contest::read_contest(problems.names[0], formats::bundled_problems(bundle_folder()));
    if (site_export.empty()) plan.course.window.reset();  // A download has no personal clocks.
    const auto opened = opened_problems(plan, assignment);
    if (!site_export.empty())
      compare_with_export(opened, classroom::exported_contest(site_export), plan);
    ProblemListOptions packages{.link_root = problems.link_root};
    for (const contest::ContestProblem* problem : opened)
      packages.names.push_back(problem->package);
    plan.problems = packages.open(context, limits);
    for (std::size_t index = 0; index < opened.size(); ++index)
      plan.problems[index].name = opened[index]->slug;
    return plan;
  }

  plan.problems = problems.open(context, limits);
  if (!site_export.empty()) plan.course = classroom::exported_contest(site_export);
  for (std::size_t index = 0; Problem& problem : plan.problems) {
    if (!site_export.empty()) {
      problem.name = slug_in_export(plan.course, problems.names[index++], problem);
      continue;
    }
    // Only the time since the deadline matters, so any deadline will do.
    const auto due = late_penalty ? std::optional(Instant()) : std::nullopt;
    plan.course.problems.push_back(
        {.slug = problem.name, .rules = {.due = due, .late_penalty = late_penalty}});
  }
  return plan;
}

void CourseOptions::apply(const GradingPlan& plan, const Path& site_export,
                          const LegacyEncoding& encoding, classroom::ClassWork& class_work) const {
  std::map<std::string, Score> maxima;
  for (const Problem& problem : plan.problems) maxima[problem.name] = max_score(problem);
  if (!site_export.empty()) {
    classroom::read_adjustments(site_export / contest::export_layout::adjustments, {},
                                classroom::exported_contest(site_export), {}, class_work.students);
  }
  if (!adjustments.empty())
    classroom::read_adjustments(adjustments, encoding, plan.course, maxima, class_work.students);
  std::ranges::copy(plan.remarks, std::back_inserter(class_work.remarks));
  if (plan.is_from_file && site_export.empty()) remark_on_missing_problems(plan, class_work);
  classroom::apply_course_rules(plan.course, plan.slugs(), class_work);
}

}  // namespace arbitro::cli
