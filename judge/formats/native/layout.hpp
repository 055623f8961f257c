#pragma once

#include <optional>
#include <string>

#include "base/config/yaml_reader.hpp"
#include "model/problem.hpp"

namespace arbitro::formats {

/// Locates the files of a native package, which are sorted into folders by role, such as
/// "generators" or "testcases".
///
/// A role's folder is normally `<role>/` next to the manifest. If that does not exist, the manifest
/// is in `problems/<slug>/`, and `../../<role>/<slug>/` exists, then the latter is used.
class NativeLayout {
 public:
  /// `home` is the manifest's folder, as a canonical path.
  explicit NativeLayout(Path home) : home_(std::move(home)) {}

  Path folder(const std::string& role) const;
  std::vector<Path> all_folders() const;
  /// Returns the folder that contains all of the package's folders.
  Path boundary() const;

  /// Returns the program that is the file or folder `name` in the role's folder. If there is none,
  /// records an error at `node` and returns nullopt.
  std::optional<Program> program(const std::string& role, const std::string& name,
                                 const YamlNode& node, YamlReader& reader) const;

  /// Returns the program whose name is the text of `node`, or nullopt if `node` is null.
  std::optional<Program> program(const std::string& role, const YamlNode* node,
                                 YamlReader& reader) const;

  /// Records an error at `node`, and returns false, if `name` is absolute or has a ".." component.
  static bool stays_inside(const std::string& name, const YamlNode& node, YamlReader& reader);

  void report_missing(const std::string& role, const std::string& name, const YamlNode& node,
                      YamlReader& reader) const;

 private:
  Path home_;
};

}  // namespace arbitro::formats
