// Code shared by the readers of foreign packages, which are those in other judges' formats.
#pragma once

#include <string>
#include <vector>

#include "base/config/yaml_reader.hpp"
#include "model/problem.hpp"

namespace arbitro::formats {

/// Gives access to the files of a foreign package, following only the links that are allowed. It
/// also collects the errors found in the package, so that several can be reported at once.
class ForeignFolder {
 public:
  /// Links may lead anywhere within `root`, or within one of the `shared` folders.
  explicit ForeignFolder(Path root, std::vector<Path> shared = {})
      : root_(std::move(root)), link_roots_(std::move(shared)) {
    link_roots_.push_back(root_);
  }

  const Path& root() const { return root_; }
  const std::vector<Path>& link_roots() const { return link_roots_; }
  Path operator/(const Path& relative) const { return root_ / relative; }

  /// Returns an empty problem with the given format and the defaults for foreign packages.
  Problem start(std::string format, const Path& manifest) const;

  /// These three functions throw EscapingLink if a symbolic link leads outside link_roots().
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
  std::vector<Path> link_roots_;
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
