#include "grading/language_preference.hpp"

#include <fmt/core.h>

namespace arbitro::grading {
namespace {

/// Returns nullptr if the language is not in the table or is not installed.
const languages::Language* installed_language(languages::Compiler& compiler,
                                              const std::string& id) {
  try {
    const languages::Language& language = compiler.table().named(id);
    compiler.toolchains().of(language);
    return &language;
  } catch (const languages::UnknownLanguage&) {
    return nullptr;
  } catch (const languages::MissingToolchain&) {
    return nullptr;
  }
}

}  // namespace

void apply_language_preference(const Problem& problem, languages::Compiler& compiler,
                               bool is_solution, languages::Sources& sources) {
  std::vector<std::string_view> texts;
  texts.reserve(sources.texts.size());
  for (const auto& [name, text] : sources.texts) texts.emplace_back(text);
  for (const PreferredLanguage& rule : problem.preferred_languages) {
    if ((rule.only_for_solutions && !is_solution) || !rule.applies_to(sources.language->id, texts))
      continue;
    if (const auto* preferred = installed_language(compiler, rule.preferred))
      sources.language = preferred;
  }
}

std::vector<Diagnostic> unmet_language_preferences(const Problem& problem,
                                                   languages::Compiler& compiler) {
  std::vector<Diagnostic> warnings;
  for (const PreferredLanguage& rule : problem.preferred_languages) {
    if (installed_language(compiler, rule.preferred) != nullptr) continue;
    warnings.push_back(
        {problem.manifest, 0,
         fmt::format("the package's own judge runs {0} programs as {1}, which is not installed, so "
                     "they run as {0}",
                     rule.usual, rule.preferred),
         "'arbitro doctor' names the package to install"});
  }
  return warnings;
}

}  // namespace arbitro::grading
