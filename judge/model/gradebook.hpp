// The grades of a class of students, and the feedback for each student, as plain data.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/report.hpp"
#include "model/test_preview.hpp"

namespace arbitro::inline model {

/// Which of a student's attempts at a problem count.
enum class AttemptPolicy { best, last, best_per_subtask };

std::string to_string(AttemptPolicy policy);

/// A submitted file that does not count towards any grade.
struct UngradedFile {
  std::string file;
  std::string reason;
};

/// Why a course's rules keep an attempt from counting.
enum class Exclusion { none, too_early, too_late, over_limit };
std::string to_string(Exclusion exclusion);

/// One student's result on one problem.
struct Grade {
  /// An attempt that does not count.
  struct OtherAttempt {
    std::string file;
    std::optional<Verdict> verdict;  ///< Absent if it was not graded, as only the last counts.
    Score score;
    Exclusion exclusion = Exclusion::none;
  };

  /// Absent if there was nothing to grade. If it is JE (judge error), the score is unknown and
  /// is never shown as a number.
  std::optional<Verdict> verdict;
  Score score;  ///< What counts, after any late penalty and before the problem's weight.
  std::vector<Score> subtasks;  ///< One score for each of the problem's subtasks.
  std::size_t attempts = 0;
  std::string file;  ///< The attempt that counted, as a path within the class's files.
  /// The reason for a CE or JE verdict. It may quote a hidden test, so only the teacher sees it.
  std::string note;
  std::vector<OtherAttempt> other_attempts;
  /// If there is no verdict, the student's files that may have been meant for this problem.
  std::vector<UngradedFile> ungradable;

  bool is_late = false;  ///< Late work has a part in the score.
  /// The part of the score that was lost, from 0 to 1. It is 0 if the score combines attempts that
  /// lost different parts.
  Score late_penalty;
  bool is_pending = false;  ///< A submission to the site that could change the score has no result.
  bool is_excused = false;  ///< The problem is left out of the student's total and maximum.
  bool is_overridden = false;         ///< The staff have set the score.
  std::string reason;                 ///< Why the student is excused, or the score was set.
  std::vector<std::string> comments;  ///< What the staff wrote on the student's submissions.
  /// The id of the best submission to the site, or 0 if there is none.
  std::int64_t submission = 0;

  bool is_adjusted() const { return is_excused || is_overridden; }
  bool is_handed_in() const { return verdict || attempts > 0 || !ungradable.empty(); }
  bool is_unknown() const { return !is_adjusted() && (verdict == Verdict::JE || is_pending); }
  bool has_score() const { return is_overridden || (verdict && !is_excused && !is_unknown()); }
};

/// Returns short English remarks on a grade that is not simply its program's score, such as
/// "late, 20% off".
std::vector<std::string> notes_on(const Grade& grade);

struct Gradebook {
  struct Subtask {
    std::string name;
    Score max_score;
  };
  struct Test {
    std::string name;
    std::size_t ran = 0;     ///< The number of students whose counted attempt ran on this test.
    std::size_t failed = 0;  ///< The number of those students who did not get AC on it.
    /// The number of students whose program compiled, but was not run on this test because the
    /// result could not change their score.
    std::size_t skipped = 0;
  };
  struct Problem {
    std::string name;
    std::string title;
    Digest revision;
    Score max_score;  ///< 0 if the score has no upper bound.
    std::vector<Subtask> subtasks;
    std::vector<Test> tests;
    Score weight = 1;
    std::string assignment;
    AttemptPolicy policy = AttemptPolicy::best;
  };
  using Unassigned = UngradedFile;
  /// What the roster has for a student besides a name and a first id. Any part may be empty.
  struct Accounts {
    std::string username;
    std::string email;
    /// Further ids, user names and addresses, each after the heading of its column.
    std::vector<std::pair<std::string, std::string>> others;

    bool operator==(const Accounts&) const = default;
  };
  struct Student {
    std::string name;
    std::string id;                  ///< From the roster or the download; may be empty.
    std::string page;                ///< The feedback page's path, relative to the overview.
    std::vector<Grade> grades;       ///< One for each problem.
    std::vector<std::string> notes;  ///< Caveats about this student's grades.
    Accounts accounts;
    std::vector<Unassigned> not_graded;  ///< The student's files that count towards no grade.
  };
  /// A score that changed since the gradebook was last written. `before` and `after` are each a
  /// number, "JE", or empty if there was no score.
  struct ScoreChange {
    std::string student;
    std::string problem;
    std::string before;
    std::string after;
  };

  std::string folder;  ///< The folder to which the gradebook is written.
  /// How the class's files were found to be arranged, such as "Moodle" or "a file per student".
  std::string layout;
  std::vector<Problem> problems;
  std::vector<Student> students;
  std::vector<Unassigned> unassigned;
  std::vector<std::string> remarks;  ///< Other things that the teacher should check.
  std::vector<ScoreChange> score_changes;
  bool is_course = false;  ///< A course's rules were applied.
};

/// The weighted sum of one student's scores, without the problems from which they are excused.
struct Total {
  Score score;
  Score maximum;
  bool is_known = true;    ///< If false, `score` lacks a result that is not known yet.
  bool is_bounded = true;  ///< If false, a score has no upper bound, and `maximum` means nothing.
  bool is_excused = true;  ///< The student is excused from every one of the problems.

  std::optional<Score> known_score() const {
    return is_known ? std::optional(score) : std::nullopt;
  }
};

/// Adds up `grades`, one for each of `problems`: all of them, or those of one `assignment`.
Total total_of(const std::vector<Gradebook::Problem>& problems, const std::vector<Grade>& grades,
               const std::string& assignment = "");

/// Returns a student's total score, or nullopt if any of the grades is unknown.
inline std::optional<Score> total_of(const Gradebook& gradebook,
                                     const Gradebook::Student& student) {
  return total_of(gradebook.problems, student.grades).known_score();
}

/// Returns the most that a student who is excused from nothing can score.
Score max_total(const Gradebook& gradebook);

/// Returns the policy that all the problems have, or nullopt if they differ or there are none.
std::optional<AttemptPolicy> common_policy(const Gradebook& gradebook);

/// The feedback for one student. For a hidden test, it reveals only the verdict and the time and
/// memory used.
struct Feedback {
  struct Attempt {
    Report report;
    std::vector<TestPreview> previews;
  };
  struct Part {
    Gradebook::Problem problem;
    Grade grade;  ///< Its `note` is empty, since that is only for the teacher.
    /// The attempts that count. There are none if there was nothing to grade, and more than one
    /// only under AttemptPolicy::best_per_subtask.
    std::vector<Attempt> attempts;
  };

  std::string student;
  std::vector<Part> parts;
  /// The student's files that do not count towards any grade.
  std::vector<Gradebook::Unassigned> not_graded;
};

}  // namespace arbitro::inline model
