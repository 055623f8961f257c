// A class's grades, as plain values.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/exhibit.hpp"
#include "model/report.hpp"

namespace arbitro::inline model {

/// Which of a student's attempts at a problem count.
enum class AttemptPolicy { best, last, best_per_subtask };

std::string to_string(AttemptPolicy policy);

/// One student's result on one problem.
struct Grade {
  /// Absent if nothing was handed in. With JE the score is unknown, and is never shown as a number.
  std::optional<Verdict> verdict;
  Score score;
  std::vector<Score> subtasks;  ///< One for each of the problem's.
  std::size_t attempts = 0;
  std::string file;  ///< What counted, by its path among the class's files.
  std::string note;  ///< For the teacher: why it is CE or JE. It may quote a hidden test.

  bool is_unknown() const { return verdict == Verdict::JE; }
};

struct Gradebook {
  struct Subtask {
    std::string name;
    Score max_score;
  };
  struct Test {
    std::string name;
    std::size_t ran = 0;     ///< For how many students' counted attempts.
    std::size_t failed = 0;  ///< How many of those did not get AC.
  };
  struct Problem {
    std::string name;
    std::string title;
    Digest revision;
    Score max_score;  ///< 0 if there is no bound.
    std::vector<Subtask> subtasks;
    std::vector<Test> tests;
  };
  struct Student {
    std::string name;
    std::string id;                  ///< From the roster or the download; may be empty.
    std::string page;                ///< The feedback page's path, relative to the overview.
    std::vector<Grade> grades;       ///< One for each problem.
    std::vector<std::string> notes;  ///< Why the row may not be all that it seems.
  };
  /// A file that is part of no grade.
  struct Unassigned {
    std::string file;
    std::string reason;
  };
  /// A score that differs from the last run's. Each is a number, "JE", or empty for none.
  struct Move {
    std::string student;
    std::string problem;
    std::string before;
    std::string after;
  };

  std::string folder;  ///< Where it is written.
  std::string layout;  ///< How the class's files were understood.
  AttemptPolicy policy = AttemptPolicy::best;
  std::vector<Problem> problems;
  std::vector<Student> students;
  std::vector<Unassigned> unassigned;
  std::vector<std::string> remarks;  ///< Whatever else the teacher should look at.
  std::vector<Move> moves;
};

/// Nothing if a judge error leaves it unknown.
std::optional<Score> total_of(const Gradebook::Student& student);
Score max_total(const Gradebook& gradebook);

/// What one student is told. It holds nothing about a hidden test but its verdict and cost.
struct Feedback {
  struct Attempt {
    Report report;
    std::vector<Exhibit> exhibits;
  };
  struct Part {
    Gradebook::Problem problem;
    Grade grade;  ///< Its note is left out.
    /// Those that count: none if nothing was handed in, and several only under best_per_subtask.
    std::vector<Attempt> attempts;
  };

  std::string student;
  std::vector<Part> parts;
  std::vector<Gradebook::Unassigned> not_graded;  ///< Their files that are part of no grade.
};

}  // namespace arbitro::inline model
