// A site's results in the form of a gradebook, so that the site and the `gradebook` command share
// the totals and the grade files. Grades are always in points, even under icpc scoring.
#pragma once

#include "contest/member.hpp"
#include "model/gradebook.hpp"
#include "service/loaded_contest.hpp"

namespace arbitro::service {

/// One participant's work on one problem.
struct Work {
  contest::Period period;
  std::vector<contest::Submission> submissions;  ///< The regular ones, newest first.
  std::set<contest::Id> counted;                 ///< Those that the period lets count.
  Score earned;                                  ///< The score before any adjustment.
  Grade grade;
};

/// Returns the participant's work on each of `loaded.problems`. The grades lack their comments.
std::vector<Work> work_of(db::Database& database, const LoadedContest& loaded,
                          const contest::Participant& participant);

std::vector<Grade> grades_in(const std::vector<Work>& work);
std::vector<Gradebook::Problem> outlines_of(const LoadedContest& loaded);

/// Returns those who get a grade, in order of name.
std::vector<contest::Participant> students_of(db::Database& database,
                                              const contest::Contest& contest);

/// Returns the contest with only the problems of `assignment`, or all if that is empty. Throws
/// UsageError if it has no such problem that contestants see.
LoadedContest restricted_to(LoadedContest loaded, const std::string& assignment);

using ContactSource = std::function<contest::Contact(const contest::Participant&)>;

/// Returns a gradebook with a row for each of `students`, in order.
Gradebook gradebook_of(db::Database& database, const LoadedContest& loaded,
                       const std::vector<contest::Participant>& students,
                       const ContactSource& contact_of);

/// Returns the feedback for one row of gradebook_of(). It holds only what the student may see.
Feedback feedback_of(db::Database& database, const LoadedContest& loaded,
                     const Gradebook::Student& row);

}  // namespace arbitro::service
