#include "worker/statements.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "base/text/text.hpp"
#include "model/natural_language.hpp"

namespace arbitro::worker {
namespace {

using Kind = contest::Handout::Statement::Kind;

/// The supported extensions of statements, most preferred first.
constexpr std::array extensions{".md", ".markdown", ".pdf", ".html", ".htm", ".txt", ".tex"};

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

Kind kind_of(const Path& file) {
  const std::string extension = lower_case(file.extension().native());
  if (extension == ".md" || extension == ".markdown") return Kind::markdown;
  return extension == ".pdf" ? Kind::pdf : Kind::other;
}

}  // namespace

std::vector<StatementFile> choose_statements(const Problem& problem,
                                             std::vector<std::string>& warnings) {
  std::vector<StatementFile> chosen;
  for (const Path& file : problem.statements) {
    if (rank_of(file) == std::ssize(extensions)) continue;
    if (const auto language = language_of(problem, file)) {
      chosen.push_back({*language, kind_of(file), file});
    } else {
      warnings.push_back(display_name(file) +
                         " is not shown: its name has no language such as .en");
    }
  }
  std::ranges::stable_sort(chosen, {}, [&](const StatementFile& one) {
    return std::tuple(one.language != problem.primary_language, !one.language.empty(),
                      one.language != "en", one.language, rank_of(one.path));
  });
  chosen.erase(std::ranges::unique(chosen, {}, &StatementFile::language).begin(), chosen.end());
  for (const StatementFile& one : chosen) {
    if (one.kind != Kind::other) continue;
    warnings.push_back(display_name(one.path) +
                       " can only be downloaded; add a statement in Markdown or PDF");
  }
  if (chosen.empty()) warnings.emplace_back("there is no statement; add one in Markdown or PDF");
  return chosen;
}

}  // namespace arbitro::worker
