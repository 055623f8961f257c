// What the readers of other judges' packages share.
#pragma once

#include <string>
#include <vector>

#include "base/config/yaml_reader.hpp"
#include "model/problem.hpp"

namespace arbitro::formats {

/// The folder of a package, and the mistakes that have been found in it.
class ForeignFolder {
 public:
  explicit ForeignFolder(Path root) : root_(std::move(root)) {}

  const Path& root() const { return root_; }
  Path operator/(const Path& relative) const { return root_ / relative; }

  /// A problem of this format with nothing in it yet.
  Problem start(std::string format, const Path& manifest) const;

  /// These throw UsageError if a link leads out of the package.
  std::string text_of(const Path& file) const;
  YamlNode yaml_of(const Path& file, std::map<std::string, std::string> constants = {}) const;
  NamedFiles files_in(const Path& folder) const;

  /// A file or a folder as a program. Says which language it is, where its name would mislead.
  Program program_at(const Path& path) const;

  void complain(const Origin& where, std::string message, std::string remedy);
  void throw_if_any() const;

 private:
  Path root_;
  std::vector<Diagnostic> mistakes_;
};

/// These two never throw.
bool is_file(const Path& path);
bool is_folder(const Path& path);

/// Whether it could be a source: not a built program, a document, or one that is set aside.
bool may_be_source(const Path& file);

/// The files in `folder` with one of these extensions; any, if none is given.
std::vector<Path> files_with(const Path& folder, const std::vector<std::string>& extensions = {});

}  // namespace arbitro::formats
