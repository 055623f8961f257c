#include "worker/statements.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "base/text/text.hpp"

namespace arbitro::worker {
namespace {

using Kind = contest::Handout::Statement::Kind;

/// The supported extensions of statements, most preferred first.
constexpr std::array extensions{".md", ".markdown", ".pdf", ".html", ".htm", ".txt", ".tex"};

constexpr auto language_words = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"arabic", "ar"},     {"armenian", "hy"},  {"azerbaijani", "az"}, {"belarusian", "be"},
     {"bulgarian", "bg"},  {"chinese", "zh"},   {"croatian", "hr"},    {"czech", "cs"},
     {"danish", "da"},     {"dutch", "nl"},     {"english", "en"},     {"estonian", "et"},
     {"finnish", "fi"},    {"french", "fr"},    {"georgian", "ka"},    {"german", "de"},
     {"greek", "el"},      {"hebrew", "he"},    {"hindi", "hi"},       {"hungarian", "hu"},
     {"indonesian", "id"}, {"italian", "it"},   {"japanese", "ja"},    {"kazakh", "kk"},
     {"korean", "ko"},     {"kyrgyz", "ky"},    {"latvian", "lv"},     {"lithuanian", "lt"},
     {"mongolian", "mn"},  {"norwegian", "no"}, {"persian", "fa"},     {"polish", "pl"},
     {"portuguese", "pt"}, {"romanian", "ro"},  {"russian", "ru"},     {"serbian", "sr"},
     {"slovak", "sk"},     {"slovene", "sl"},   {"spanish", "es"},     {"swedish", "sv"},
     {"tajik", "tg"},      {"testo", "it"},     {"thai", "th"},        {"turkish", "tr"},
     {"ukrainian", "uk"},  {"uzbek", "uz"},     {"vietnamese", "vi"}});

std::string language_named(const std::string& word) {
  for (const auto& [name, code] : language_words) {
    if (name == lower_case(word)) return std::string(code);
  }
  return "";
}

/// Returns whether `word` looks like a language tag, such as "it" or "pt-BR". Three-letter codes
/// are rejected, because such a word is more often something like "old" or "sol".
bool is_language_tag(const std::string& word) {
  return word.size() >= 2 && is_letter(word[0]) && is_letter(word[1]) &&
         (word.size() == 2 || word[2] == '-' || word[2] == '_') && is_plain_name(word) &&
         !contains(word, ".");
}

/// Returns the statement's language, judged by its file or folder name, or "" if neither gives one.
/// Returns nullopt if the name has a suffix that is not a language, as in statement.draft.md.
std::optional<std::string> language_of(const Problem& problem, const Path& file) {
  const std::string stem = file.stem();
  if (const std::size_t dot = stem.find('.'); dot != std::string::npos) {
    const std::string mark = stem.substr(dot + 1);
    if (is_language_tag(mark))
      return lower_case(mark.substr(0, 2)) + replace_all(mark.substr(2), "_", "-");
    const std::string named = language_named(mark);
    return named.empty() ? std::nullopt : std::optional(named);
  }
  std::string named = language_named(stem);
  if (!named.empty() || file.parent_path() == problem.manifest.parent_path()) return named;
  return language_named(file.parent_path().filename());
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
  std::ranges::stable_sort(chosen, {}, [](const StatementFile& one) {
    return std::tuple(!one.language.empty(), one.language != "en", one.language, rank_of(one.path));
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
