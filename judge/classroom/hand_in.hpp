// The plain data types that describe a class's work: its students, their files and their attempts.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "base/os/files.hpp"
#include "model/gradebook.hpp"

namespace arbitro::classroom {

struct HandedFile {
  /// The path within the class's folder or zip, as reports show it.
  std::string display_path;
  Path path;
  std::string own_path;  ///< The student's own name for the file.
  std::optional<std::size_t> problem;
  std::string attempt;
  /// The folders above the student's file or folder, such as the folder of one download.
  std::string scope;
};

/// One attempt by a student at one problem.
struct HandIn {
  /// The source files, with the main file first. For an output-only problem, the output files.
  std::vector<HandedFile> files;
  std::vector<HandedFile> headers;
};

struct Student {
  std::string name;
  std::string id;
  std::vector<HandedFile> files;
  /// The attempts at each problem, indexed by problem, with the oldest attempt first.
  std::vector<std::vector<HandIn>> hand_ins;
  std::vector<Gradebook::Unassigned> not_graded;
  /// Why the student matched no roster entry and has a separate row. Empty otherwise.
  std::string roster_mismatch;
};

/// Returns whether there is a problem at which the student has no attempt.
inline bool lacks_work(const Student& student) {
  return std::ranges::any_of(student.hand_ins, &std::vector<HandIn>::empty);
}

/// Everything that a class handed in, grouped by student and ready to grade.
struct ClassWork {
  std::string layout;
  std::vector<Student> students;
  std::vector<Gradebook::Unassigned> unassigned;
  std::vector<std::string> remarks;
};

}  // namespace arbitro::classroom
