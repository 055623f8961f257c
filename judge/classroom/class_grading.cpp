#include "classroom/class_grading.hpp"

#include <algorithm>
#include <list>
#include <mutex>
#include <set>

#include <fmt/core.h>

#include "base/os/parallel.hpp"
#include "base/text/encoding.hpp"
#include "base/text/folding.hpp"
#include "base/text/text.hpp"
#include "classroom/counting.hpp"
#include "engine/import.hpp"
#include "grading/attempt_folder.hpp"
#include "grading/grader.hpp"
#include "grading/outputs.hpp"
#include "grading/previews.hpp"
#include "model/public_view.hpp"

namespace arbitro::classroom {
namespace {

/// Copies a student's file into the attempt's folder as `name`, and returns the copy's path.
Path copy_into(const grading::AttemptFolder& attempt_folder, const HandedFile& file,
               const Path& name, Bytes limit) {
  Path path = attempt_folder.path() / name;
  make_folder(path.parent_path());
  // An unreadable file is reported as a system fault, since the student is not to blame.
  const Descriptor source = try_open(file.path, O_RDONLY | O_NONBLOCK);
  if (!source) throw_system_fault("read " + file.display_path);
  require_size(source.get(), name, limit);
  replace_file(path, source.get());
  return path;
}

languages::Compilation compile(grading::JuryPrograms& jury, const HandIn& hand_in,
                               const grading::AttemptFolder& attempt_folder) {
  const auto put = [&](const HandedFile& file) {
    return copy_into(attempt_folder, file, Path(file.own_path).filename(),
                     languages::max_submission_size);
  };
  for (const HandedFile& header : hand_in.headers) {
    // Skip an oversized header. If the program includes it, the compiler's error will name it.
    if (std::cmp_less_equal(file_size(header.path), languages::max_submission_size)) put(header);
  }
  Program program;
  for (const HandedFile& file : hand_in.files) {
    if (Path path = put(file); std::ranges::count(program.files, path) == 0)
      program.files.push_back(std::move(path));
  }
  languages::Compilation together = jury.compiler().compile(jury.read_submission(program));
  if (together.executable || program.files.size() == 1) return together;
  // Retry with the main file alone, in case the other files were unrelated leftovers.
  program.files.resize(1);
  languages::Compilation alone = jury.compiler().compile(jury.read_submission(program));
  return alone.executable ? alone : together;
}

Report grade_hand_in(const ReadyProblem& ready, const HandIn& hand_in, bool all_tests,
                     grading::PreviewCollector& keeper) {
  grading::JuryPrograms& jury = ready.jury;
  const std::string& name = hand_in.files[0].own_path;
  const grading::AttemptFolder attempt_folder(jury.engine().store());
  Progress silent;
  Report failed = grading::blank_report(jury, ready.tests, name);
  failed.compile.ok = false;
  grading::score_report(jury, all_tests, failed);
  const auto blame_judge = [&](const std::exception& error) {
    failed.compile.ok = true;
    failed.verdict = Verdict::JE;
    failed.fault = printable(error.what());
  };
  try {
    if (jury.problem().type == TaskType::output_only) {
      for (const HandedFile& file : hand_in.files)
        copy_into(attempt_folder, file, file.own_path, engine::max_test_file_size);
      const grading::OutputFiles outputs =
          grading::match_outputs(jury.problem(), {attempt_folder.path()});
      Report report = grading::grade_outputs(
          jury, ready.tests, counted(hand_in.files.size(), "output"), outputs, all_tests, silent);
      keeper.observe_outputs(report, outputs.of_test);
      return report;
    }
    return grading::grade(
        jury, ready.tests, {.title = name}, compile(jury, hand_in, attempt_folder),
        {.all_tests = all_tests,
         .caching = engine::Caching::reuse,
         .observer = std::bind_front(&grading::PreviewCollector::observe, &keeper)},
        silent);
  } catch (const languages::UnreadableAddition& error) {
    blame_judge(error);
  } catch (const UsageError& error) {
    failed.compile.log = printable(error.what());
  } catch (const Cancelled&) {
    throw;
  } catch (const std::runtime_error& error) {
    blame_judge(error);
  }
  return failed;
}

Gradebook::Problem outline_of(const ReadyProblem& ready) {
  const Problem& problem = ready.jury.problem();
  Gradebook::Problem outline{problem.name, problem.title, ready.tests.revision, max_score(problem)};
  for (const Subtask& subtask : problem.subtasks)
    outline.subtasks.push_back({subtask.name, subtask.points});
  return outline;
}

/// Gives each student's feedback page a file name that is safe on any file system. The names are
/// unique even where the file system is case-insensitive.
void assign_page_names(std::vector<Gradebook::Student>& students) {
  std::set<std::string> taken;
  for (Gradebook::Student& student : students) {
    std::string stem = join(folded_words(student.name), "-");
    if (stem.empty() || stem.size() > 150) stem = "student";
    student.page = "feedback/" + stem + ".html";
    for (int number = 2; !taken.insert(student.page).second; ++number)
      student.page = fmt::format("feedback/{}-{}.html", stem, number);
  }
}

/// Grades students' attempts and fills in the gradebook. Several threads may use it at once, each
/// for a different student.
class StudentGrader {
 public:
  StudentGrader(const std::vector<ReadyProblem>& problems, const ClassGradingOptions& options,
                Gradebook& book)
      : problems_(problems), options_(options), book_(book) {}

  void grade_student(const Student& student, Gradebook::Student& row) {
    Feedback feedback{.student = student.name, .not_graded = student.not_graded};
    if (!student.roster_mismatch.empty()) row.notes.push_back(student.roster_mismatch);
    for (const auto& [file, reason] : student.not_graded) {
      if (lacks_work(student) && row.notes.size() < 4) row.notes.push_back("not graded: " + file);
    }
    for (std::size_t problem = 0; problem < problems_.size(); ++problem) {
      Feedback::Part part = grade_problem(problem, student.hand_ins[problem]);
      row.grades.push_back(part.grade);
      part.grade.note.clear();
      feedback.parts.push_back(std::move(part));
    }
    options_.deliver(row, feedback);
  }

 private:
  Feedback::Part grade_problem(std::size_t problem, std::span<const HandIn> hand_ins) {
    const ReadyProblem& ready = problems_[problem];
    const std::size_t attempts = hand_ins.size();
    if (options_.policy == AttemptPolicy::last && attempts > 1) hand_ins = hand_ins.last(1);
    std::list<grading::PreviewCollector> keepers;
    std::vector<Report> reports;
    for (const HandIn& hand_in : hand_ins) {
      reports.push_back(grade_hand_in(ready, hand_in, options_.all_tests,
                                      keepers.emplace_back(ready.jury, ready.tests, true)));
    }
    const CountedGrade counted = count_attempts(ready.jury.problem(), reports, options_.policy);
    Feedback::Part part{outline_of(ready), counted.grade};
    part.grade.attempts = attempts;
    std::vector<std::string> files;
    for (const std::size_t index : counted.attempts) {
      files.push_back(hand_ins[index].files[0].display_path);
      grading::PreviewCollector& keeper =
          *std::next(keepers.begin(), static_cast<std::ptrdiff_t>(index));
      part.attempts.push_back({public_view(reports[index]), keeper.previews(reports[index])});
    }
    part.grade.file = join(files, ", ");
    if (!counted.attempts.empty() && !counted.grade.is_unknown())
      count_tests(problem, reports[counted.attempts[0]]);
    return part;
  }

  void count_tests(std::size_t problem, const Report& report) {
    const std::scoped_lock lock(mutex_);
    for (std::size_t index = 0; index < report.tests.size(); ++index) {
      const Verdict verdict = report.tests[index].judgement.verdict;
      if (verdict == Verdict::SKIP) continue;
      Gradebook::Test& test = book_.problems[problem].tests[index];
      ++test.ran;
      test.failed += verdict == Verdict::AC ? 0 : 1;
    }
  }

  const std::vector<ReadyProblem>& problems_;
  const ClassGradingOptions& options_;
  Gradebook& book_;
  std::mutex mutex_;
};

}  // namespace

Gradebook grade_class(const ClassWork& class_work, const std::vector<ReadyProblem>& problems,
                      const ClassGradingOptions& options, Progress& progress) {
  Gradebook book{.layout = class_work.layout,
                 .policy = options.policy,
                 .unassigned = class_work.unassigned,
                 .remarks = class_work.remarks};
  for (const ReadyProblem& ready : problems) {
    Gradebook::Problem& outline = book.problems.emplace_back(outline_of(ready));
    for (const Test& test : ready.jury.problem().tests) outline.tests.push_back({test.name});
  }
  for (const Student& student : class_work.students)
    book.students.push_back({student.name, student.id});
  assign_page_names(book.students);
  StudentGrader grader(problems, options, book);
  progress.begin("grading students", book.students.size());
  parallel_for(book.students.size(), problems[0].jury.engine().useful_threads(),
               [&](std::size_t index) {
                 grader.grade_student(class_work.students[index], book.students[index]);
                 progress.step({});
               });
  return book;
}

}  // namespace arbitro::classroom
