#include "report/html/gradebook.hpp"

#include <algorithm>
#include <list>
#include <set>

#include "base/os/parallel.hpp"
#include "base/text/text.hpp"
#include "classroom/class_grading.hpp"
#include "classroom/class_work.hpp"
#include "classroom/counting.hpp"
#include "classroom/moodle_marks.hpp"
#include "classroom/similar_attempts.hpp"
#include "classroom/site_export.hpp"
#include "cli/destination.hpp"
#include "cli/grading_environment.hpp"
#include "cli/locations.hpp"
#include "cli/problem_options.hpp"
#include "cli/report_files.hpp"
#include "cli/tools/commands.hpp"
#include "cli/tools/course_options.hpp"
#include "cli/tools/lms_upload.hpp"
#include "contest/export_layout.hpp"
#include "grading/picture.hpp"
#include "languages/lexicon_file.hpp"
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

/// Compares the gradebook with the previous run's grades.json in `folder`. Records the scores that
/// changed, and deletes the feedback pages of students who are no longer in the class.
void compare_with_last_run(const Path& folder, Gradebook& book) {
  if (std::error_code ignored; !exists(folder / "grades.json", ignored)) return;
  const auto earlier =
      report::compare_with_earlier(book, read_file(folder / "grades.json", gibibyte));
  if (!earlier) {
    book.remarks.emplace_back(
        "the last run's grades.json could not be read, so no scores are listed as moved");
    return;
  }
  book.score_changes = earlier->score_changes;
  std::set<std::string> stale(earlier->pages.begin(), earlier->pages.end());
  for (const Gradebook::Student& student : book.students) stale.erase(student.page);
  for (const std::string& name : file_names_in(folder / "feedback")) {
    if (stale.contains("feedback/" + name)) remove(folder / "feedback" / name);
  }
}

/// Returns the encoding, able to recognise the roster's names in the names of files.
LegacyEncoding knowing_names(LegacyEncoding encoding,
                             const std::optional<classroom::Roster>& roster) {
  if (roster)
    encoding.known_name_in = std::bind_front(&classroom::Roster::non_ascii_name_within, *roster);
  return encoding;
}

bool has_every_total(const Gradebook& book) {
  return std::ranges::all_of(
      book.students, [&](const auto& student) { return total_of(book, student).has_value(); });
}

class GradebookCommand final : public Command {
 public:
  std::string example() const override {
    return "arbitro gradebook castle park --from homework.zip --out grades/";
  }

  void declare(OptionList& options) override {
    course_.declare(options);
    options
        .text("--from", "DIR_OR_ZIP", from_,
              "The students' files, or a download from Moodle or Canvas")
        .require();
    options.text("-o,--out", "DIR", folder_, "Where the grades and the pages go").require();
    options.text("--roster", "CSV", roster_, "The class list; whoever handed in nothing gets 0");
    lms_.declare(options);
    options.text("--pattern", "PATTERN", pattern_,
                 "For other layouts, such as '{problem}/{student}-*.*'");
    options.text("--attempts", "RULE", attempts_,
                 "What counts: best (the default), last or best-per-subtask");
    language_.declare(options);
    declare_all_tests(options, all_tests_);
    limits_.declare(options);
    declare_fresh(options, fresh_);
  }

  ExitStatus run(const Context& context) const override {
    const auto notices = std::make_shared<std::vector<std::string>>();
    const LegacyEncoding encoding = encoding_that_records(context, notices);
    context.unpacker.set_encoding(encoding);
    GradingPlan plan = open_plan(context);
    GradingEnvironment environment(context, fresh_);
    for (Problem& problem : plan.problems)
      problem = environment.with_listed_cases(std::move(problem));
    const languages::LanguageTable& table = environment.compiler().table();
    const Lexicons lexicons = languages::read_lexicons(language_files(), table);

    const classroom::ClassWorkRequest request = class_work_request(plan.problems, encoding);
    const LegacyEncoding with_names = knowing_names(encoding, request.roster);
    context.unpacker.set_encoding(with_names);
    classroom::ClassWork class_work = read_class_work(context, request, plan, table);
    class_work.remarks.insert(class_work.remarks.begin(), notices->begin(), notices->end());
    LmsUpload upload(lms_, roster_, {encoding.name}, class_work);
    apply_rules(plan, with_names, class_work);

    const Path folder = folder_;
    make_folder(folder / "feedback");
    const Path sheet = destination_of(folder / "grades.csv", {roster_, course_.adjustments});
    upload.check_destinations(folder);
    Gradebook book = grade(context, environment, plan, class_work);
    compare_with_last_run(folder, book);
    upload.write(folder, book);
    const std::vector<Similarities> similar =
        classroom::compare_attempts(class_work, plan.problems, lexicons,
                                    context.options.jobs.value_or(processor_count()), book.remarks);
    replace_file(sheet, report::to_csv(book));
    replace_file(folder / "index.html", report::to_html(book, language_.chosen(), similar));
    replace_file(folder / "grades.json", report::to_json(book));
    context.console.present(book);
    if (!context.options.json) context.console.print(upload.instructions());
    return has_every_total(book) ? ExitStatus::success : ExitStatus::fault;
  }

 private:
  AttemptPolicy chosen_policy() const {
    return policy_named(attempts_.empty() ? "best" : attempts_);
  }

  /// Returns --from if that is a site's export, and otherwise an empty path.
  Path site_export() const { return contest::export_layout::is_export(from_) ? from_ : ""; }

  GradingPlan open_plan(const Context& context) const {
    const AttemptPolicy policy = chosen_policy();
    GradingPlan plan = course_.open(context, limits_, site_export());
    check_problems(context, plan.problems, policy);
    return plan;
  }

  classroom::ClassWork read_class_work(const Context& context,
                                       const classroom::ClassWorkRequest& request,
                                       const GradingPlan& plan,
                                       const languages::LanguageTable& table) const {
    if (const Path exported = site_export(); !exported.empty())
      return classroom::read_site_export(exported, plan.slugs(), context.unpacker);
    return classroom::collect_class_work(request, plan.problems, table, context.unpacker);
  }

  /// Applies Moodle's marks of late work, the adjustments, and the course's rules.
  void apply_rules(const GradingPlan& plan, const LegacyEncoding& encoding,
                   classroom::ClassWork& class_work) const {
    if (!class_work.is_site_export) {
      classroom::mark_late_in_moodle(
          roster_.empty()
              ? classroom::MoodleMarks()
              : lms::read_lateness(roster_, read_file(roster_, 16 * mebibyte), {encoding.name}),
          plan.course, class_work);
    }
    course_.apply(plan, site_export(), encoding, class_work);
  }

  /// Builds the tests, grades the class, and writes each student's page.
  Gradebook grade(const Context& context, GradingEnvironment& environment, GradingPlan& plan,
                  classroom::ClassWork& class_work) const {
    environment.sandbox().hide(from_);
    std::list<grading::JuryPrograms> juries;
    std::vector<classroom::ReadyProblem> ready;
    ready.reserve(plan.problems.size());
    for (Problem& problem : plan.problems) {
      grading::JuryPrograms& jury =
          juries.emplace_back(problem, environment.compiler(), library_folders());
      const AttemptPolicy policy = attempts_.empty() && plan.is_from_file
                                       ? classroom::site_policy(problem, plan.course)
                                       : chosen_policy();
      ready.push_back(
          {jury, environment.tests_of(jury), policy, plan.course.find(problem.name)->rules});
      // Try the visualizer once, and disable it if it fails. Failures are not cached, so a broken
      // visualizer would otherwise be run again for every student.
      if (const std::string fault = grading::illustrate_sample(jury).fault; !fault.empty()) {
        class_work.remarks.push_back("the pages for " + problem.name +
                                     " have no pictures: " + fault);
        problem.visualizer.reset();
      }
    }
    const Path folder = folder_;
    const auto deliver = [&](const Gradebook::Student& student, const Feedback& feedback) {
      replace_file(folder / student.page, report::to_html(feedback, language_.chosen()));
    };
    Gradebook book =
        classroom::grade_class(class_work, ready, {all_tests_, plan.course.feedback, deliver},
                               context.console.long_job_progress());
    book.folder = folder;
    book.is_course = plan.is_from_file || !course_.adjustments.empty();
    return book;
  }

  /// Returns the chosen encoding. Its notices are logged at once, since they may explain an error,
  /// and are also added to `notices` for the gradebook's remarks.
  static LegacyEncoding encoding_that_records(
      const Context& context, const std::shared_ptr<std::vector<std::string>>& notices) {
    return {context.options.legacy_encoding().name, [notices](const std::string& notice) {
              log_warning(notice);
              notices->push_back(notice);
            }};
  }

  static void check_problems(const Context& context, const std::vector<Problem>& problems,
                             AttemptPolicy policy) {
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
  }

  classroom::ClassWorkRequest class_work_request(const std::vector<Problem>& problems,
                                                 const LegacyEncoding& encoding) const {
    if (std::error_code missing; std::filesystem::equivalent(from_, folder_, missing)) {
      throw UsageError("--out must be a folder of its own, not the one with the students' files");
    }
    classroom::ClassWorkRequest request{
        .from = from_, .pattern = pattern_, .policy = chosen_policy()};
    const auto leave_out = [&](const Path& own) {
      if (!is_within(weakly_canonical(absolute(request.from)), weakly_canonical(absolute(own))))
        request.left_out.push_back(own);
    };
    leave_out(folder_);
    if (!course_.adjustments.empty()) leave_out(course_.adjustments);
    for (const Problem& problem : problems) leave_out(problem.boundary);
    if (!roster_.empty()) {
      request.roster.emplace(
          classroom::parse_roster(roster_, read_file(roster_, 16 * mebibyte), encoding));
      leave_out(roster_);
    }
    return request;
  }

  CourseOptions course_;
  std::string from_;
  std::string folder_;
  std::string roster_;
  LmsOptions lms_;
  std::string pattern_;
  std::string attempts_;
  PageLanguageOption language_;
  bool all_tests_ = false;
  LimitOptions limits_;
  bool fresh_ = false;
};

}  // namespace

std::unique_ptr<Command> gradebook_command() { return std::make_unique<GradebookCommand>(); }

}  // namespace arbitro::cli
