#pragma once

#include <optional>
#include <string>

#include "base/config/yaml_reader.hpp"
#include "model/problem.hpp"

namespace arbitro::formats {

/// Where a native package keeps its files.
///
/// One rule serves both layouts: the folder for a role is `<role>/` beside the manifest, unless the
/// manifest is in `problems/<slug>/` and `../../<role>/<slug>/` exists.
class NativeLayout {
 public:
  /// `home` is the manifest's folder, as a canonical path.
  explicit NativeLayout(Path home) : home_(std::move(home)) {}

  Path folder(const std::string& role) const;
  std::vector<Path> all_folders() const;
  /// The folder that holds them all.
  Path boundary() const;

  /// The file or folder that `name` stands for. Records a mistake at `node` if there is no such
  /// file.
  std::optional<Program> program(const std::string& role, const std::string& name,
                                 const YamlNode& node, YamlReader& reader) const;

  /// The same for the name that `node` holds; nothing for a null pointer.
  std::optional<Program> program(const std::string& role, const YamlNode* node,
                                 YamlReader& reader) const;

  /// Records a mistake at `node`, and returns false, if `name` could lead out of its folder.
  static bool stays_inside(const std::string& name, const YamlNode& node, YamlReader& reader);

  void report_missing(const std::string& role, const std::string& name, const YamlNode& node,
                      YamlReader& reader) const;

 private:
  Path home_;
};

}  // namespace arbitro::formats
