#include "service/grades.hpp"

#include <algorithm>
#include <ranges>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "contest/attempt_policy.hpp"
#include "contest/feedback.hpp"
#include "db/comments.hpp"
#include "db/members.hpp"
#include "db/submissions.hpp"

namespace arbitro::service {
namespace {

void grade_work(const LoadedContest& loaded, const SiteProblem& problem, Work& work) {
  const contest::Handout& handout = problem.handout();
  const auto scoring =
      loaded.scoring == contest::Scoring::icpc ? contest::Scoring::ioi : loaded.scoring;
  const auto cell_within = [&](const contest::Period& period) {
    return contest::cell_of(loaded.contest, period, scoring, handout, work.submissions, false);
  };
  const contest::Cell cell = cell_within(work.period);
  work.earned = cell.score;
  for (const contest::Submission* counted : contest::counted_among(work.submissions, work.period))
    work.counted.insert(counted->id);

  Grade& grade = work.grade;
  grade.score = cell.score;
  grade.submission = cell.best_submission;
  grade.attempts = work.submissions.size();
  const bool cannot_improve =
      cell.solved && !handout.lower_is_better && handout.score_mode != ScoreMode::last_submission;
  grade.is_pending = cell.pending > 0 && !cannot_improve;

  contest::Period on_time = work.period;
  if (on_time.due) on_time.end = std::min(*on_time.due, on_time.end.value_or(*on_time.due));
  grade.is_late = on_time.due && cell_within(on_time).score != cell.score;
  for (const contest::Submission& submission : work.submissions) {
    if (submission.id == cell.best_submission) {
      const contest::Lateness lateness = contest::lateness_of(work.period, submission);
      grade.verdict = submission.summary.value().verdict;
      grade.file = submission.filename;
      grade.is_late = grade.is_late || lateness.is_late;
      if (cell.score == after_penalty(submission.summary.value().score, lateness.penalty,
                                      handout.lower_is_better))
        grade.late_penalty = lateness.penalty;
    } else if (!work.counted.contains(submission.id) && submission.summary) {
      grade.other_attempts.push_back({submission.filename, submission.summary->verdict,
                                      submission.summary->score,
                                      contest::exclusion_of(submission, work.period)});
    }
  }
}

}  // namespace

std::vector<Work> work_of(db::Database& database, const LoadedContest& loaded,
                          const contest::Participant& participant) {
  std::vector<Work> work(loaded.problems.size());
  for (contest::Submission& submission :
       db::list_submissions(database, {.user = participant.user.id,
                                       .contest = loaded.contest.id,
                                       .mode = contest::Mode::regular})) {
    if (const auto column = loaded.column_of(submission.problem))
      work[*column].submissions.push_back(std::move(submission));
  }
  for (std::size_t index = 0; index < work.size(); ++index) {
    const SiteProblem& problem = loaded.problems[index];
    work[index].period = contest::period_of(loaded.contest, participant.member, problem.slug());
    grade_work(loaded, problem, work[index]);
    if (const contest::Adjustment* adjustment = participant.member.adjustment_of(problem.slug()))
      contest::apply(*adjustment, work[index].grade);
  }
  return work;
}

std::vector<Grade> grades_in(const std::vector<Work>& work) {
  std::vector<Grade> grades;
  grades.reserve(work.size());
  for (const Work& one : work) grades.push_back(one.grade);
  return grades;
}

std::vector<Gradebook::Problem> outlines_of(const LoadedContest& loaded) {
  std::vector<Gradebook::Problem> outlines;
  outlines.reserve(loaded.problems.size());
  for (const SiteProblem& problem : loaded.problems) {
    outlines.push_back({.name = problem.slug(),
                        .title = problem.title(),
                        .revision = problem.revision.tests,
                        .max_score = problem.handout().max_score,
                        .weight = problem.entry.rules.weight,
                        .assignment = problem.entry.rules.assignment,
                        .policy = contest::policy_of(problem.handout(), loaded.scoring)});
  }
  return outlines;
}

std::vector<contest::Participant> students_of(db::Database& database,
                                              const contest::Contest& contest) {
  std::vector<std::pair<std::string, contest::Participant>> named;
  for (contest::Participant& one : db::participants_of(database, contest)) {
    if (!contest::is_ranked(contest, one)) continue;
    std::string name = lower_case(one.user.display_name + "\n" + one.user.name);
    named.emplace_back(std::move(name), std::move(one));
  }
  std::ranges::sort(named, [](const auto& left, const auto& right) {
    return naturally_before(left.first, right.first);
  });
  std::vector<contest::Participant> students;
  students.reserve(named.size());
  for (auto& [name, student] : named) students.push_back(std::move(student));
  return students;
}

LoadedContest restricted_to(LoadedContest loaded, const std::string& assignment) {
  if (assignment.empty()) return loaded;
  contest::require_assignment(loaded.contest, assignment);
  std::erase_if(loaded.problems, [&](const SiteProblem& problem) {
    return problem.entry.rules.assignment != assignment;
  });
  if (loaded.problems.empty()) throw UsageError(quoted_excerpt(assignment) + " has not opened yet");
  return loaded;
}

Gradebook gradebook_of(db::Database& database, const LoadedContest& loaded,
                       const std::vector<contest::Participant>& students,
                       const ContactSource& contact_of) {
  std::map<contest::Id, std::vector<std::string>> comments;
  for (contest::Comment& comment :
       db::comments_in(database, loaded.contest.id, students.size() == 1 ? students[0].user.id : 0))
    comments[comment.submission].push_back(std::move(comment.text));

  Gradebook book{.problems = outlines_of(loaded), .is_course = true};
  for (const contest::Participant& student : students) {
    std::vector<Work> work = work_of(database, loaded, student);
    for (Work& one : work) {
      for (const contest::Submission& submission : one.submissions | std::views::reverse) {
        if (const auto found = comments.find(submission.id); found != comments.end())
          std::ranges::copy(found->second, std::back_inserter(one.grade.comments));
      }
    }
    const contest::Contact contact = contact_of(student);
    book.students.push_back({.name = student.user.display_name,
                             .id = contact.id_number,
                             .grades = grades_in(work),
                             .accounts = Gradebook::Accounts{student.user.name, contact.email}});
  }
  return book;
}

Feedback feedback_of(db::Database& database, const LoadedContest& loaded,
                     const Gradebook::Student& row) {
  const std::vector<Gradebook::Problem> outlines = outlines_of(loaded);
  Feedback feedback{.student = row.name};
  for (std::size_t index = 0; index < outlines.size(); ++index) {
    Feedback::Part& part =
        feedback.parts.emplace_back(Feedback::Part{outlines[index], row.grades.at(index)});
    if (auto result = db::result_of(database, part.grade.submission)) {
      part.attempts.push_back(
          {contest::with_feedback(std::move(result->report), loaded.contest.feedback),
           std::move(result->public_previews)});
    }
  }
  return feedback;
}

}  // namespace arbitro::service
