// Whose a file is, going by its path among a class's files.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace arbitro::classroom {

struct Ownership {
  std::string student;
  std::string id;        ///< Moodle's or Canvas's.
  std::string own_path;  ///< What the student called the file, with any folders of theirs.
  std::optional<std::size_t> problem;
  std::string attempt;  ///< Orders attempts, where the layout does.
  std::string layout;   ///< For people.
  std::string scope;    ///< The folders above the student's, such as that of one download.
};

constexpr std::string_view file_layout = "a file per student";

/// By the first name in the path. Nothing if that names no student. If the problem is known, a
/// file's name is all the student's.
std::optional<Ownership> ownership_of(const std::string& path,
                                      const std::vector<std::string>& problems, bool problem_known);

std::optional<std::size_t> problem_named(std::string_view name,
                                         const std::vector<std::string>& problems);
std::string without_zip(const std::string& name);

}  // namespace arbitro::classroom
