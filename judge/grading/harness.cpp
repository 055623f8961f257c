#include "grading/harness.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"

namespace arbitro::grading {
namespace {

/// How well a package's word for a language fits: 0 not at all, 2 a dialect of it, 3 exactly.
int fit(const std::string& word, const languages::LanguageTable& table,
        const languages::Language& language) {
  const auto is_named = [&](const languages::Language& other) {
    return other.id == word || std::ranges::count(other.aliases, word) > 0;
  };
  if (is_named(language)) return 3;
  const Path extension = Path(language.source).extension();
  for (const languages::Language& other : table.languages) {
    const bool meant = is_named(other) || std::ranges::count(other.extensions, word) > 0;
    if (meant && Path(other.source).extension() == extension) return 2;
  }
  return 0;
}

}  // namespace

languages::Additions additions_for(const Problem& problem, const languages::LanguageTable& table,
                                   const languages::Language& language) {
  const auto fits = [&](const std::string& word) { return fit(word, table, language) > 0; };
  if (!problem.languages.empty() && std::ranges::none_of(problem.languages, fits)) {
    throw languages::UnknownLanguage(fmt::format("{} does not take {}, only: {}", problem.name,
                                                 language.name, join(problem.languages, ", ")));
  }
  languages::Additions additions;
  int best = 0;
  for (const Harness& harness : problem.harnesses) {
    const int own = harness.language.empty() ? 1 : fit(harness.language, table, language);
    if (own <= best) continue;
    best = own;
    additions = {harness.files, harness.entry, harness.submission_stem};
  }
  // Without its grader, a submission would read the tests itself. Other judges may allow that.
  if (best == 0 && !problem.harnesses.empty() &&
      !problem.conventions.allows_languages_without_grader) {
    throw languages::UnknownLanguage(
        fmt::format("{} has no grader for {}", problem.name, language.name));
  }
  return additions;
}

}  // namespace arbitro::grading
