// Code shared by the readers of foreign packages, which are those in other judges' formats.
#pragma once

#include <string>
#include <vector>

#include "base/config/yaml_reader.hpp"
#include "model/problem.hpp"

namespace arbitro::formats {

/// Gives access to the files of a foreign package without following links out of it. It also
/// collects the errors found in the package, so that several can be reported at once.
class ForeignFolder {
 public:
  explicit ForeignFolder(Path root) : root_(std::move(root)) {}

  const Path& root() const { return root_; }
  Path operator/(const Path& relative) const { return root_ / relative; }

  /// Returns an empty problem with the given format and the defaults for foreign packages.
  Problem start(std::string format, const Path& manifest) const;

  /// These three functions throw UsageError if a symbolic link leads out of the package.
  std::string text_of(const Path& file) const;
  YamlNode yaml_of(const Path& file, std::map<std::string, std::string> constants = {}) const;
  NamedFiles files_in(const Path& folder) const;

  /// Returns the program in a file or folder. Sets its language explicitly where the file name
  /// would be misleading, as for Python 2 code in a .py file.
  Program program_at(const Path& path) const;

  void add_error(const Origin& where, std::string message, std::string remedy);
  void throw_if_any() const;

 private:
  Path root_;
  std::vector<Diagnostic> errors_;
};

/// These two functions return false on a file system error, instead of throwing.
bool is_file(const Path& path);
bool is_folder(const Path& path);

/// Returns whether the file could be source code. Compiled programs, documents, and backup or
/// disabled files are excluded.
bool may_be_source(const Path& file);

/// Returns the files in `folder` that have one of `extensions`, or all files if the list is empty.
std::vector<Path> files_with(const Path& folder, const std::vector<std::string>& extensions = {});

}  // namespace arbitro::formats
