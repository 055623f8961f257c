#include "typesetting/choice.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "base/text/text.hpp"
#include "model/natural_language.hpp"

namespace arbitro::typesetting {
namespace {

/// The supported extensions of statements, most preferred first.
constexpr std::array extensions{".md", ".markdown", ".pdf", ".tex", ".html", ".htm", ".txt"};

/// Returns the statement's language, judged by its file or folder name, or "" if neither gives one.
/// Returns nullopt if the name has a suffix that is not a language, as in statement.draft.md.
std::optional<std::string> language_of(const Problem& problem, const Path& file) {
  if (problem.statement_languages.contains(file)) return problem.statement_languages.at(file);
  const std::string stem = file.stem();
  if (const std::size_t dot = stem.find('.'); dot != std::string::npos) {
    const std::string mark = stem.substr(dot + 1);
    std::string tag = language_tag_of(mark);
    // A word of three letters must be a known code, because it is more often "old" or "sol".
    const std::string code = tag.substr(0, tag.find('-'));
    if (code.size() != 2 && !is_known_language_code(code)) tag = language_code_of(mark);
    return tag.empty() ? std::nullopt : std::optional(tag);
  }
  std::string named = language_code_of(stem);
  if (!named.empty() || file.parent_path() == problem.manifest.parent_path()) return named;
  return language_code_of(file.parent_path().filename().native());
}

std::ptrdiff_t rank_of(const Path& file) {
  return std::ranges::find(extensions, lower_case(file.extension().native())) - extensions.begin();
}

Format format_of(const Path& file) {
  const std::string extension = lower_case(file.extension().native());
  if (extension == ".md" || extension == ".markdown") return Format::markdown;
  if (extension == ".tex") return Format::latex;
  return extension == ".pdf" ? Format::pdf : Format::other;
}

/// Returns all the statements by language, the default first, and then by preference of format.
std::vector<StatementFile> sorted_statements(const Problem& problem,
                                             std::vector<Diagnostic>& warnings) {
  std::vector<StatementFile> all;
  for (const Path& file : problem.statements) {
    if (rank_of(file) == std::ssize(extensions)) continue;
    if (const auto language = language_of(problem, file)) {
      all.push_back({*language, format_of(file), file});
    } else {
      warnings.push_back({file, 0, "this is not shown: its name has no language such as .en"});
    }
  }
  std::ranges::stable_sort(all, {}, [&](const StatementFile& one) {
    return std::tuple(one.language != problem.primary_language, !one.language.empty(),
                      one.language != "en", one.language, rank_of(one.path));
  });
  return all;
}

}  // namespace

std::vector<StatementFile> choose_statements(const Problem& problem,
                                             std::vector<Diagnostic>& warnings) {
  std::vector<StatementFile> chosen = sorted_statements(problem, warnings);
  chosen.erase(std::ranges::unique(chosen, {}, &StatementFile::language).begin(), chosen.end());
  const std::string remedy = "add one in Markdown, LaTeX or PDF";
  for (const StatementFile& one : chosen) {
    if (one.format == Format::other)
      warnings.push_back({one.path, 0, "this statement can only be downloaded", remedy});
  }
  if (chosen.empty()) warnings.push_back({problem.manifest, 0, "there is no statement", remedy});
  return chosen;
}

std::vector<StatementFile> statements_in(const Problem& problem, const std::string& language) {
  std::vector<Diagnostic> ignored;
  std::vector<StatementFile> all = sorted_statements(problem, ignored);
  if (all.empty()) return all;
  const auto distance = [&](const StatementFile& one) {
    if (language.empty()) return 0;
    if (one.language == language) return 0;
    return without_region(one.language) == without_region(language) ? 1 : 2;
  };
  const std::string nearest = std::ranges::min_element(all, {}, distance)->language;
  std::erase_if(all, [&](const StatementFile& one) { return one.language != nearest; });
  return all;
}

}  // namespace arbitro::typesetting
