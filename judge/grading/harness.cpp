#include "grading/harness.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "grading/unit_tests/submission.hpp"

namespace arbitro::grading {
namespace {

/// Returns how well `word`, a package's name for a language, matches `language`: 3 for an exact
/// match, 2 if it names another dialect of the language, and 0 for no match. The caller uses 1 for
/// a harness that applies to any language.
int match_quality(const std::string& word, const languages::LanguageTable& table,
                  const languages::Language& language) {
  if (language.is_named(word)) return 3;
  const Path extension = Path(language.source).extension();
  for (const languages::Language& other : table.languages) {
    const bool meant = other.is_named(word) || std::ranges::count(other.extensions, word) > 0;
    if (meant && Path(other.source).extension() == extension) return 2;
  }
  return 0;
}

/// Like match_quality(), but a language that the problem prefers also matches as the one that it
/// replaces. So PyPy gets the files for "python3" rather than those for "python2".
int match_quality_in(const Problem& problem, const std::string& word,
                     const languages::LanguageTable& table, const languages::Language& language) {
  int quality = match_quality(word, table, language);
  for (const PreferredLanguage& rule : problem.preferred_languages) {
    const auto usual = std::ranges::find(table.languages, rule.usual, &languages::Language::id);
    if (rule.preferred == language.id && usual != table.languages.end())
      quality = std::max(quality, match_quality(word, table, *usual));
  }
  return quality;
}

}  // namespace

languages::Additions additions_for(const Problem& problem, const languages::LanguageTable& table,
                                   const languages::Language& language) {
  const auto fits = [&](const std::string& word) {
    return match_quality(word, table, language) > 0;
  };
  if (!problem.languages.empty() && std::ranges::none_of(problem.languages, fits)) {
    throw languages::UnknownLanguage(fmt::format("{} does not take {}, only: {}", problem.name,
                                                 language.name, join(problem.languages, ", ")));
  }
  if (problem.type == TaskType::unit_tests && !is_testable(problem.unit_testing, language)) {
    throw languages::UnknownLanguage(fmt::format("{} does not take {}, since its tests call {}",
                                                 problem.name, language.name,
                                                 problem.unit_testing.submission));
  }
  languages::Additions additions;
  int best = 0;
  for (const Harness& harness : problem.harnesses) {
    const int own =
        harness.language.empty() ? 1 : match_quality_in(problem, harness.language, table, language);
    if (own <= best) continue;
    best = own;
    additions = {harness.files, harness.entry, harness.submission_stem};
  }
  // Without a grader, a submission would read the test input directly, so the language is refused.
  // Other judges' package formats may allow such submissions.
  if (best == 0 && !problem.harnesses.empty() &&
      !problem.conventions.allows_languages_without_grader) {
    throw languages::UnknownLanguage(
        fmt::format("{} has no grader for {}", problem.name, language.name));
  }
  return additions;
}

}  // namespace arbitro::grading
