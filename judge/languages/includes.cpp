#include "languages/includes.hpp"

#include <iterator>

#include "base/text/text.hpp"

namespace arbitro::languages {

std::vector<std::string> included_names(std::string_view text) {
  constexpr std::string_view keyword = "include";
  std::vector<std::string> names;
  for (const std::string& line : split(text, '\n')) {
    std::string_view rest = trim(line);
    if (!rest.starts_with('#')) continue;
    rest = trim(rest.substr(1));
    if (!rest.starts_with(keyword)) continue;
    rest = trim(rest.substr(keyword.size()));
    if (rest.starts_with('"') || rest.starts_with('<'))
      names.emplace_back(rest.substr(1, rest.find_first_of("\">", 1) - 1));
  }
  return names;
}

Path common_folder(const Path& first, const Path& second) {
  Path common;
  for (auto left = first.begin(), right = second.begin();
       left != first.end() && right != second.end() && *left == *right; ++left, ++right)
    common /= *left;
  return common;
}

std::size_t closeness(const Path& first, const Path& second) {
  const Path common = common_folder(first.parent_path(), second.parent_path());
  return std::distance(common.begin(), common.end());
}

std::optional<Path> IncludeFinder::find(const std::string& name, const Path& includer) const {
  const auto found = by_file_name_.find(Path(name).filename());
  if (found == by_file_name_.end()) return std::nullopt;
  const Path beside = (includer.parent_path() / name).lexically_normal();
  std::optional<Path> closest;
  for (const Path& file : found->second) {
    if (file == beside) return file;
    if (("/" + file.native()).ends_with("/" + name) &&
        (!closest || closeness(file, includer) > closeness(*closest, includer)))
      closest = file;
  }
  return closest;
}

}  // namespace arbitro::languages
