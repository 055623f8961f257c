// Follows the #include lines of a C or C++ project whose files may be in several folders.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/os/files.hpp"

namespace arbitro::languages {

/// Returns the names between the quotes or angle brackets of a source's #include lines.
std::vector<std::string> included_names(std::string_view text);

/// Returns the innermost folder that contains both of two relative folders.
Path common_folder(const Path& first, const Path& second);

/// Returns how many folders the paths of two files start with in common. More means closer.
std::size_t closeness(const Path& first, const Path& second);

/// Finds which of a project's own files an #include line means. All paths are relative.
class IncludeFinder {
 public:
  void add(const Path& file) { by_file_name_[file.filename()].push_back(file); }

  /// Returns the file that `name` leads to from the folder of `includer`. Failing that, returns the
  /// closest file whose path ends in `name`, as the project's own build would find it through -I.
  std::optional<Path> find(const std::string& name, const Path& includer) const;

 private:
  std::map<std::string, std::vector<Path>> by_file_name_;
};

}  // namespace arbitro::languages
