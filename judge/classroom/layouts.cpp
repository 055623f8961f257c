#include "classroom/layouts.hpp"

#include <algorithm>
#include <array>

#include "base/os/files.hpp"
#include "base/text/text.hpp"
#include "classroom/names.hpp"

namespace arbitro::classroom {
namespace {

bool is_number(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

std::string without_separators(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" _-."), text.size()));
  return std::string(text.substr(0, text.find_last_not_of(" _-.") + 1));
}

/// Parses a path from a Moodle download. Such a path starts with a folder name or a file name
/// prefix like "Jane Doe_1234_assignsubmission_file_".
std::optional<Ownership> parse_moodle_path(const std::string& path) {
  constexpr std::string_view mark = "_assignsubmission_";
  const std::size_t at = path.find(mark);
  const std::size_t id = path.rfind('_', at - 1);
  if (at > path.find('/') || at == std::string::npos || id >= at || id == 0) return std::nullopt;
  const std::size_t end = std::min(path.find_first_of("_/", at + mark.size()), path.size());
  return Ownership{
      .student = path.substr(0, id),
      .id = path.substr(id + 1, at - id - 1),
      .own_path = path.substr(std::min(path.find_first_not_of("_/", end), path.size())),
      .layout = "Moodle"};
}

/// Parses a path from a Canvas download, such as "doejane_LATE_1234_56789_castle-1.cpp". Removes
/// the "-1", which Canvas appends when a file name has been used before.
std::optional<Ownership> parse_canvas_path(const std::string& path,
                                           const std::vector<std::string>& problems) {
  const std::string first = path.substr(0, path.find('/'));
  for (std::size_t at = 0; (at = first.find('_', at + 1)) != std::string::npos;) {
    const std::size_t second = first.find('_', at + 1);
    const std::size_t third = second == std::string::npos ? second : first.find('_', second + 1);
    if (third == std::string::npos) break;
    Ownership owner{.student = first.substr(0, at),
                    .id = first.substr(at + 1, second - at - 1),
                    .attempt = first.substr(second + 1, third - second - 1),
                    .layout = "Canvas"};
    // Requiring three digits keeps a date, as in jane_2026_03_castle.cpp, from matching.
    if (!is_number(owner.id) || !is_number(owner.attempt) || owner.attempt.size() < 3) continue;
    if (lower_case(owner.student).ends_with("_late"))
      owner.student.resize(owner.student.size() - 5);
    const Path name = first.substr(third + 1);
    std::string stem = name.stem();
    const std::size_t dash = stem.rfind('-');
    const bool is_the_problems = std::ranges::any_of(
        mentions_in(stem, problems), [&](const Mention& mention) { return mention.end > dash; });
    if (dash != std::string::npos && dash > 0 && is_number(stem.substr(dash + 1)) &&
        !is_the_problems)
      stem.resize(dash);
    owner.own_path =
        Path(stem + name.extension().string() + path.substr(first.size())).relative_path();
    return owner;
  }
  return std::nullopt;
}

/// Removes a suffix such as " (1)", which a browser adds when it downloads a file again.
std::string without_copy_number(const std::string& name) {
  const std::size_t open = name.rfind('(');
  const bool numbered = open != std::string::npos && name.ends_with(')') &&
                        is_number(name.substr(open + 1, name.size() - open - 2));
  return numbered ? std::string(trim(name.substr(0, open))) : name;
}

/// Removes a version suffix such as "_v2" or "-final" from a name.
std::string without_version(const std::string& name) {
  constexpr std::array marks{"v",     "try",       "attempt", "version", "final",
                             "fixed", "corrected", "new",     "old"};
  const std::size_t dash = name.find_last_of("_-");
  const std::string last = name.substr(dash + 1);
  const bool marked =
      std::ranges::count(marks, last.substr(0, last.find_last_not_of("0123456789") + 1)) > 0 &&
      last != "v";
  return marked ? name.substr(0, dash == std::string::npos ? 0 : dash) : name;
}

/// Splits an `owner.student` such as "jane_castle" into the student and the problem.
void split_off_problem(Ownership& owner, const std::vector<std::string>& problems) {
  const std::string name = owner.student;
  const auto is_dash = [](std::string_view side) { return side == "_" || side == "-"; };
  const auto sides_set_apart = [&](const Mention& mention) {
    const std::string_view before = trim(std::string_view(name).substr(0, mention.start));
    const std::string_view after = trim(std::string_view(name).substr(mention.end));
    return (before.empty() || is_dash(before.substr(before.size() - 1)) ? 1 : 0) +
           (after.empty() || is_dash(after.substr(0, 1)) ? 1 : 0);
  };
  std::vector<Mention> mentions = mentions_in(name, problems);
  std::ranges::stable_sort(mentions, std::greater(), sides_set_apart);
  if (mentions.empty()) return;
  const Mention& best = mentions[0];
  // With only one problem, its name must be set off by '_' or '-', so "Jin Park" stays a person's
  // name even if the problem is park. With several problems, the file name has to identify one, so
  // a looser match is accepted.
  if (sides_set_apart(best) < 2 && problems.size() == 1) return;
  if (mentions.size() > 1 && sides_set_apart(mentions[1]) == sides_set_apart(best) &&
      mentions[1].problem != best.problem)
    return;
  const std::string before = without_separators(name.substr(0, best.start));
  const std::string after = without_separators(name.substr(best.end));
  owner.problem = best.problem;
  owner.student =
      !before.empty() && is_number(after) ? before : without_separators(before + "_" + after);
}

std::optional<Ownership> parse_plain_path(const std::string& path,
                                          const std::vector<std::string>& problems,
                                          bool problem_known) {
  const std::size_t slash = path.find('/');
  const bool is_folder = slash != std::string::npos;
  const std::string first = path.substr(0, slash);
  Ownership owner{
      .student = without_copy_number(is_folder ? without_zip(first) : Path(first).stem().string()),
      .own_path = path,
      .layout = std::string(is_folder ? "a folder per student" : file_layout)};
  if (is_folder) {
    owner.own_path = path.substr(slash + 1);
    // Folders such as "jane" and "jane (1)" hold two attempts by one student. The copy number stays
    // in the path to keep their files separate.
    if (owner.student != without_zip(first))
      owner.own_path.insert(0, without_zip(first).substr(owner.student.size()) + "/");
  }
  if (!is_folder) owner.student = without_version(owner.student);
  if (!problem_known && !is_folder) split_off_problem(owner, problems);
  return owner.student.empty() ? std::nullopt : std::optional(owner);
}

}  // namespace

std::string without_zip(const std::string& name) {
  return lower_case(name).ends_with(".zip") ? name.substr(0, name.size() - 4) : name;
}

std::optional<std::size_t> problem_named(std::string_view name,
                                         const std::vector<std::string>& problems) {
  const auto found = std::ranges::find(problems, lower_case(name), lower_case);
  return found == problems.end() ? std::nullopt
                                 : std::optional<std::size_t>(found - problems.begin());
}

std::optional<Ownership> ownership_of(const std::string& path,
                                      const std::vector<std::string>& problems,
                                      bool problem_known) {
  auto owner = parse_moodle_path(path);
  if (!owner) owner = parse_canvas_path(path, problems);
  return owner ? owner : parse_plain_path(path, problems, problem_known);
}

}  // namespace arbitro::classroom
