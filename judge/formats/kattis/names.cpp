// Applies the Kattis format's rule for the names of files and folders.

#include <algorithm>

#include "base/text/text.hpp"
#include "formats/kattis/problem.hpp"

namespace arbitro::formats {
namespace {

constexpr std::size_t any_depth = SIZE_MAX;

/// Returns the path up to its first part with a forbidden name, looking only at the first `depth`
/// parts. Returns an empty path if there is none, or if that part seems ignored on purpose.
Path ignored_by_mistake(const Path& file, std::size_t depth) {
  Path start;
  for (const Path& part : file) {
    start /= part;
    // A leading dash disables a file, and a final tilde marks an editor's backup.
    if (part.native().starts_with('-') || part.native().ends_with('~')) break;
    if (!is_kattis_name(part)) return start;
    if (--depth == 0) break;
  }
  return {};
}

}  // namespace

bool is_kattis_name(const Path& name) {
  return std::ranges::all_of(name, [](const Path& part) {
    const std::string& text = part.native();
    return !text.empty() && is_word_byte(text[0]) && std::ranges::all_of(text, [](char byte) {
      return is_word_byte(byte) || byte == '.' || byte == '-';
    });
  });
}

void warn_of_ignored_kattis_names(KattisProblem& kattis) {
  const auto warn = [&](const char* name, std::size_t depth, std::vector<Diagnostic>& warnings) {
    const Path folder = kattis.folder / name;
    if (!is_folder(folder)) return;
    require_within_any(folder, kattis.folder.link_roots());
    std::set<std::string> ignored;
    for (const Path& file : files_beneath(folder, 16 * max_tests))
      ignored.insert(ignored_by_mistake(file, depth));
    ignored.erase("");
    if (ignored.empty()) return;
    warnings.push_back({folder, 0,
                        "as the format asks, these are ignored because of their names: " +
                            join_some(std::vector(ignored.begin(), ignored.end())),
                        "use only letters, digits, '_', '.' and '-'"});
  };
  // A program's folder is used whole, so the names inside it do not matter.
  Problem& problem = kattis.problem;
  for (const char* name : {"data", "include"}) warn(name, any_depth, problem.warnings);
  for (const char* name : {"output_validators", "graders"}) warn(name, 1, problem.warnings);
  for (const char* name : {"input_validators", "input_format_validators"})
    warn(name, 1, problem.setter_warnings);
  warn("submissions", 2, problem.setter_warnings);
  warn("attachments", any_depth, problem.setter_warnings);
}

}  // namespace arbitro::formats
