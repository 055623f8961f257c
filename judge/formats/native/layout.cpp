#include "formats/native/layout.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::formats {

Path NativeLayout::folder(const std::string& role) const {
  const Path shared = home_.parent_path().parent_path() / role / home_.filename();
  std::error_code ignored;
  const bool spread_out = home_.parent_path().filename() == "problems" &&
                          !is_directory(home_ / role, ignored) && is_directory(shared, ignored);
  return spread_out ? shared : home_ / role;
}

std::vector<Path> NativeLayout::all_folders() const {
  return {folder("generators"), folder("checkers"), folder("reference"), folder("testcases"),
          home_};
}

std::optional<Program> NativeLayout::program(const std::string& role, const std::string& name,
                                             const YamlNode& node, YamlReader& reader) const {
  if (!stays_inside(name, node, reader)) return std::nullopt;
  const Path file = folder(role) / name.substr(0, name.find_last_not_of('/') + 1);
  if (std::error_code ignored;
      name.empty() || !(is_regular_file(file, ignored) || is_directory(file, ignored))) {
    report_missing(role, name, node, reader);
    return std::nullopt;
  }
  return Program{.files = {file}, .origin = {reader.file(), node.line}};
}

std::optional<Program> NativeLayout::program(const std::string& role, const YamlNode* node,
                                             YamlReader& reader) const {
  const auto name = reader.text(node);
  return name ? program(role, *name, *node, reader) : std::nullopt;
}

Path NativeLayout::boundary() const {
  const bool spread_out =
      std::ranges::any_of(all_folders(), [&](const Path& one) { return !is_within(one, home_); });
  return spread_out ? home_.parent_path().parent_path() : home_;
}

bool NativeLayout::stays_inside(const std::string& name, const YamlNode& node, YamlReader& reader) {
  if (Path(name).is_relative() && !contains("/" + name + "/", "/../")) return true;
  reader.add_error(node, quoted_excerpt(name) + " leads out of its folder",
                   "move the file into the problem, and give its bare name");
  return false;
}

void NativeLayout::report_missing(const std::string& role, const std::string& name,
                                  const YamlNode& node, YamlReader& reader) const {
  if (!try_open(folder(role), O_RDONLY) && errno == EACCES) {
    reader.add_error(node, "cannot read " + display_name(folder(role)) + ": Permission denied",
                     "let this user read it");
    return;
  }
  const std::vector<std::string> present = file_names_in(folder(role));
  reader.add_error(
      node, fmt::format("no file {} in {}", quoted_excerpt(name), display_name(folder(role))),
      present.empty() ? "put it there" : "put it there, or " + suggest(name, present));
}

}  // namespace arbitro::formats
