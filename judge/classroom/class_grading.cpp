#include "classroom/class_grading.hpp"

#include <algorithm>
#include <mutex>
#include <set>
#include <span>

#include <fmt/core.h>

#include "base/os/parallel.hpp"
#include "base/text/name_words.hpp"
#include "base/text/text.hpp"
#include "classroom/attempt_grading.hpp"
#include "classroom/counting.hpp"
#include "contest/feedback.hpp"
#include "model/public_view.hpp"

namespace arbitro::classroom {
namespace {

Gradebook::Problem outline_of(const ReadyProblem& ready) {
  const Problem& problem = ready.jury.problem();
  Gradebook::Problem outline{problem.name, problem.title, ready.tests.revision, max_score(problem)};
  for (const Subtask& subtask : problem.subtasks)
    outline.subtasks.push_back({subtask.name, subtask.points});
  outline.weight = ready.rules.weight;
  outline.assignment = ready.rules.assignment;
  outline.policy = ready.policy;
  return outline;
}

/// Gives each student's feedback page a file name that is safe on any file system. The names are
/// unique even where the file system is case-insensitive.
void assign_page_names(std::vector<Gradebook::Student>& students) {
  std::set<std::string> taken;
  for (Gradebook::Student& student : students) {
    std::string stem = join(unaccented_words(student.name), "-");
    if (stem.empty() || stem.size() > 150) stem = "student";
    student.page = "feedback/" + stem + ".html";
    for (int number = 2; !taken.insert(student.page).second; ++number)
      student.page = fmt::format("feedback/{}-{}.html", stem, number);
  }
}

/// Lists the attempts that do not count, with their results if they were graded.
std::vector<Grade::OtherAttempt> other_attempts(std::span<const HandIn> hand_ins,
                                                const std::vector<GradedAttempt>& graded,
                                                const std::set<const HandIn*>& counted) {
  std::vector<Grade::OtherAttempt> others;
  for (const HandIn& hand_in : hand_ins) {
    if (counted.contains(&hand_in)) continue;
    const auto found = std::ranges::find(graded, &hand_in, &GradedAttempt::hand_in);
    if (found == graded.end()) {
      others.push_back({hand_in.main_file().display_path});
    } else {
      others.push_back(
          {found->program->files[0].display_path, found->report.verdict, found->report.score});
    }
    others.back().exclusion = hand_in.exclusion;
  }
  return others;
}

/// Tracks which of a student's files were put in an attempt, but then graded in no program.
class UnbuiltFiles {
 public:
  void add(const GradedAttempt& attempt) {
    const std::string& main = attempt.program->files[0].display_path;
    for (const StudentProgram& program : attempt.hand_in->programs) {
      for (const std::string& file : paths_of(program))
        reasons_.try_emplace(file, main + " was graded as the solution, and does not use it");
    }
    for (const std::string& file : paths_of(*attempt.program)) {
      if (attempt.dropped.contains(file)) {
        reasons_[file] = main + " does not compile together with it, and was graded without it";
      } else {
        built_.insert(file);
      }
    }
  }

  void append_to(std::vector<Gradebook::Unassigned>& not_graded) const {
    for (const auto& [file, reason] : reasons_) {
      if (!built_.contains(file)) not_graded.push_back({file, reason});
    }
  }

 private:
  std::map<std::string, std::string> reasons_;
  std::set<std::string> built_;
};

/// Grades students' attempts and fills in the gradebook. Several threads may use it at once, each
/// for a different student.
class StudentGrader {
 public:
  StudentGrader(const std::vector<ReadyProblem>& problems, const ClassGradingOptions& options,
                Gradebook& book)
      : problems_(problems), options_(options), book_(book) {}

  void grade_student(const Student& student, Gradebook::Student& row) {
    constexpr std::size_t max_notes = 4;
    Feedback feedback{.student = student.name};
    UnbuiltFiles unbuilt;
    for (std::size_t problem = 0; problem < problems_.size(); ++problem) {
      Feedback::Part part = grade_problem(problem, student.hand_ins[problem], unbuilt);
      const std::string& slug = part.problem.name;
      if (const auto* adjustment = student.member.adjustment_of(slug))
        contest::apply(*adjustment, part.grade);
      if (student.comments.contains(slug)) part.grade.comments = student.comments.at(slug);
      for (const LeftOutFile& left_out : student.not_graded) {
        if (!part.grade.verdict && left_out.problems.contains(problem))
          part.grade.ungradable.push_back({left_out.file, left_out.reason});
      }
      row.grades.push_back(part.grade);
      part.grade.note.clear();
      feedback.parts.push_back(std::move(part));
    }
    row.notes = student.notes;
    for (const LeftOutFile& left_out : student.not_graded) {
      row.not_graded.push_back({left_out.file, left_out.reason});
      if (lacks_work(student) && row.notes.size() < max_notes)
        row.notes.push_back("not graded: " + left_out.file);
    }
    unbuilt.append_to(row.not_graded);
    feedback.not_graded = row.not_graded;
    options_.deliver(row, feedback);
  }

 private:
  Feedback::Part grade_problem(std::size_t problem, std::span<const HandIn> hand_ins,
                               UnbuiltFiles& unbuilt) {
    const ReadyProblem& ready = problems_[problem];
    const bool only_last = ready.policy == AttemptPolicy::last;
    const HandIn* last = nullptr;
    for (const HandIn& hand_in : hand_ins) {
      if (hand_in.exclusion == Exclusion::none) last = &hand_in;
    }
    std::vector<GradedAttempt> graded;
    for (const HandIn& hand_in : hand_ins) {
      // An excluded attempt is graded too, so that the teacher sees what it would have earned.
      if (only_last && &hand_in != last && hand_in.exclusion == Exclusion::none) continue;
      graded.push_back(grade_attempt(ready, hand_in, options_.all_tests));
      unbuilt.add(graded.back());
    }

    // A doubtful attempt that earns nothing must not hide why the real one failed.
    std::vector<const GradedAttempt*> contenders;
    std::vector<Report> reports;
    bool has_penalty = false;
    for (const GradedAttempt& attempt : graded) {
      if (attempt.hand_in->exclusion != Exclusion::none) continue;
      if (!only_last && attempt.hand_in->likelihood != Likelihood::high &&
          !earns_or_is_unknown(attempt.report))
        continue;
      contenders.push_back(&attempt);
      const Score& penalty = attempt.hand_in->lateness.penalty;
      reports.push_back(with_penalty(ready.jury.problem(), attempt.report, penalty));
      has_penalty = has_penalty || penalty > 0;
    }
    const CountedGrade counted =
        count_attempts(ready.jury.problem(), reports, ready.policy, has_penalty);
    Feedback::Part part{outline_of(ready), counted.grade};
    std::vector<std::string> files;
    std::set<const HandIn*> counting;
    std::set<Score> penalties;
    std::vector<const Report*> counting_reports;
    for (const std::size_t index : counted.attempts) {
      const GradedAttempt& attempt = *contenders[index];
      files.push_back(attempt.program->files[0].display_path);
      counting.insert(attempt.hand_in);
      part.grade.is_late = part.grade.is_late || attempt.hand_in->lateness.is_late;
      penalties.insert(attempt.hand_in->lateness.penalty);
      counting_reports.push_back(&attempt.report);
      part.attempts.push_back({contest::with_feedback(attempt.report, options_.feedback),
                               attempt.previews->previews(attempt.report)});
    }
    if (penalties.size() == 1) part.grade.late_penalty = *penalties.begin();
    part.grade.attempts = hand_ins.size();
    part.grade.file = join(files, ", ");
    part.grade.other_attempts = other_attempts(hand_ins, graded, counting);
    if (!counted.attempts.empty() && !counted.grade.is_unknown() &&
        counted.grade.verdict != Verdict::CE)
      count_tests(problem, counting_reports);
    return part;
  }

  /// Counts one student's results. A test is passed if any of the attempts that count passed it.
  void count_tests(std::size_t problem, const std::vector<const Report*>& reports) {
    const std::scoped_lock lock(mutex_);
    std::vector<Gradebook::Test>& tests = book_.problems[problem].tests;
    for (std::size_t index = 0; index < tests.size(); ++index) {
      const auto count = [&](Verdict verdict) {
        return std::ranges::count(reports, verdict, [&](const Report* report) {
          return report->tests[index].judgement.verdict;
        });
      };
      if (count(Verdict::SKIP) == std::ssize(reports)) {
        ++tests[index].skipped;
      } else {
        ++tests[index].ran;
        tests[index].failed += count(Verdict::AC) > 0 ? 0 : 1;
      }
    }
  }

  const std::vector<ReadyProblem>& problems_;
  const ClassGradingOptions& options_;
  Gradebook& book_;
  std::mutex mutex_;
};

/// Adds every student's ungraded files to `book.unassigned`. The files of students who have no
/// attempt at some problem come first, since such a file may be the missing attempt.
void list_unassigned(const ClassWork& class_work, Gradebook& book) {
  std::vector<Gradebook::Unassigned> harmless = class_work.unassigned;
  for (std::size_t index = 0; index < book.students.size(); ++index) {
    std::ranges::copy(
        book.students[index].not_graded,
        std::back_inserter(lacks_work(class_work.students[index]) ? book.unassigned : harmless));
  }
  for (auto* files : {&book.unassigned, &harmless})
    std::ranges::stable_sort(*files, naturally_before, &Gradebook::Unassigned::file);
  std::ranges::move(harmless, std::back_inserter(book.unassigned));
  // The members of a group share their files.
  const auto repeated = std::ranges::unique(book.unassigned, {}, &Gradebook::Unassigned::file);
  book.unassigned.erase(repeated.begin(), repeated.end());
}

}  // namespace

Gradebook grade_class(const ClassWork& class_work, const std::vector<ReadyProblem>& problems,
                      const ClassGradingOptions& options, Progress& progress) {
  Gradebook book{.layout = class_work.layout, .remarks = class_work.remarks};
  for (const ReadyProblem& ready : problems) {
    Gradebook::Problem& outline = book.problems.emplace_back(outline_of(ready));
    for (const Test& test : ready.jury.problem().tests) outline.tests.push_back({test.name});
  }
  for (const Student& student : class_work.students)
    book.students.push_back({.name = student.name, .id = student.id, .accounts = student.accounts});
  assign_page_names(book.students);
  StudentGrader grader(problems, options, book);
  progress.begin("grading students", book.students.size());
  parallel_for(book.students.size(), problems[0].jury.engine().useful_threads(),
               [&](std::size_t index) {
                 grader.grade_student(class_work.students[index], book.students[index]);
                 progress.step({});
               });
  list_unassigned(class_work, book);
  return book;
}

}  // namespace arbitro::classroom
