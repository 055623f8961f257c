// What a class has handed in, as plain values.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "base/os/files.hpp"
#include "model/gradebook.hpp"

namespace arbitro::classroom {

struct HandedFile {
  std::string shown;  ///< Its path among the class's files.
  Path path;
  std::string own_path;  ///< What the student called it.
  std::optional<std::size_t> problem;
  std::string attempt;
  std::string scope;  ///< See Ownership.
};

/// One try at one problem.
struct HandIn {
  /// The first is where the program starts. For an output-only problem, these are the outputs.
  std::vector<HandedFile> files;
  std::vector<HandedFile> headers;
};

struct Student {
  std::string name;
  std::string id;
  std::vector<HandedFile> files;
  std::vector<std::vector<HandIn>> hand_ins;  ///< For each problem, the earliest first.
  std::vector<Gradebook::Unassigned> not_graded;
  std::string doubt;  ///< Why it has a row apart from the roster's.
};

inline bool lacks_work(const Student& student) {
  return std::ranges::any_of(student.hand_ins, &std::vector<HandIn>::empty);
}

struct Intake {
  std::string layout;
  std::vector<Student> students;
  std::vector<Gradebook::Unassigned> unassigned;
  std::vector<std::string> remarks;
};

}  // namespace arbitro::classroom
