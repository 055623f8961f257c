#pragma once

#include <set>
#include <string>

#include "base/os/files.hpp"
#include "engine/file.hpp"

namespace arbitro::exporting {

/// The folder in which a package is being written. Names are relative paths. A name may be added
/// twice with the same contents; different contents throw UsageError.
class PackageFolder {
 public:
  explicit PackageFolder(Path root);

  const Path& root() const { return root_; }
  const std::set<std::string>& names() const { return names_; }

  void add_text(const std::string& name, std::string_view text);
  void add_file(const std::string& name, const engine::File& file);
  void add_copy(const std::string& name, const Path& file);
  /// Adds a relative symbolic link to the file `earlier` of this folder.
  void add_link(const std::string& name, const std::string& earlier);
  void make_executable(const std::string& name) const;

 private:
  void add_contents(const std::string& name, int contents);

  Path root_;
  std::set<std::string> names_;
};

/// Returns `name` with '_' for each character that a judge might not allow in a file's name.
std::string portable_name(std::string_view name);

/// Like portable_name(), but also replaces dots, so that no part can be taken for an extension.
std::string portable_stem(std::string_view name);

/// Returns `name`, with a number before its extension if that makes it differ from all of `taken`
/// in more than case. Adds the result to `taken`.
std::string unused_name(const std::string& name, std::set<std::string>& taken);

}  // namespace arbitro::exporting
