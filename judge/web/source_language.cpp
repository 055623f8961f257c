#include "web/source_language.hpp"

#include <algorithm>
#include <ranges>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "contest/loose_files.hpp"
#include "contest/zip_contents.hpp"

namespace arbitro::web {
namespace {

/// Only the API's callers are told the ids, which they need for their requests.
Denial wrong_language(const Visit& visit, const views::Phrase& cause) {
  const bool shows_ids = visit.request.path.starts_with("/api/");
  std::vector<std::string> choices;
  for (const KnownLanguage& language : visit.snapshot->languages_for(visit.problem()))
    choices.push_back(shows_ids ? language.name + " (" + language.id + ")" : language.name);
  if (choices.empty()) {
    return Denial(400, "language",
                  "This problem takes none of the allowed languages; tell the organisers.");
  }
  return {400, "language",
          views::phrase("{{cause}} Choose one of: {{choices}}.",
                        {{"cause", cause}, {"choices", join(choices, ", ")}})};
}

/// Returns the language in which the problem's own judge would run files in the `usual` language,
/// if the site offers that one.
KnownLanguage with_preference(const Visit& visit, const KnownLanguage& usual,
                              const std::vector<contest::SubmittedFile>& files) {
  std::vector<std::string_view> texts;
  texts.reserve(files.size());
  for (const contest::SubmittedFile& file : files) texts.emplace_back(file.bytes);
  const std::vector<KnownLanguage> offered = visit.snapshot->languages_for(visit.problem());
  for (const PreferredLanguage& rule : visit.problem().handout().preferred_languages) {
    const auto preferred = std::ranges::find(offered, rule.preferred, &KnownLanguage::id);
    if (preferred != offered.end() && rule.applies_to(usual.id, texts)) return *preferred;
  }
  return usual;
}

/// Returns the language that the file's "#!" line selects, by the same rule as `arbitro grade`.
/// Throws a Denial if the problem does not take that language.
std::optional<KnownLanguage> language_by_shebang(const Visit& visit,
                                                 const contest::SubmittedFile& file) {
  const std::string text = clean_text(std::string_view(file.bytes).substr(0, kibibyte));
  const std::string line = text.starts_with("#!") ? text.substr(0, text.find('\n')) : "";
  std::string id;
  for (const KnownLanguage& language : visit.site.setup.languages) {
    if (!language.shebang.empty() && contains(line, language.shebang)) id = language.id;
  }
  return id.empty() ? std::nullopt : std::optional(language_named(visit, id));
}

/// Returns the files, or those in a lone zip with its entry point first. A damaged zip has none.
std::vector<contest::SubmittedFile> sources_in(const std::vector<contest::SubmittedFile>& files) {
  if (!contest::is_lone_zip(files)) return files;
  auto contents = contest::zip_contents(files[0].bytes, {1000, 8 * mebibyte, 8 * mebibyte})
                      .value_or(std::vector<contest::SubmittedFile>());
  contest::put_start_first(contents);
  return contents;
}

/// The last language with the file's extension wins, as it does in the language table.
const KnownLanguage* by_extension(const contest::SubmittedFile& file,
                                  const std::vector<KnownLanguage>& languages) {
  for (const KnownLanguage& language : languages | std::views::reverse) {
    if (is_source(file, language)) return &language;
  }
  return nullptr;
}

}  // namespace

bool is_source(const contest::SubmittedFile& file, const KnownLanguage& language) {
  const std::string extension = lower_case(Path(file.name).extension().native());
  return !extension.empty() && std::ranges::count(language.extensions, extension.substr(1)) > 0;
}

KnownLanguage language_named(const Visit& visit, const std::string& id) {
  for (const KnownLanguage& language : visit.snapshot->languages_for(visit.problem())) {
    if (language.id == id) return language;
  }
  const auto& all = visit.site.setup.languages;
  const auto known = std::ranges::find(all, id, &KnownLanguage::id);
  throw wrong_language(
      visit, views::phrase("This problem does not take the language {{name}}.",
                           {{"name", quoted_excerpt(known == all.end() ? id : known->name)}}));
}

KnownLanguage language_of(const Visit& visit, const std::vector<contest::SubmittedFile>& files,
                          const std::string& hint) {
  const std::vector<contest::SubmittedFile> sources = sources_in(files);
  const std::vector<KnownLanguage> offered = visit.snapshot->languages_for(visit.problem());
  const auto hinted = std::ranges::find(offered, hint, &KnownLanguage::id);
  const auto fits_hint = [&](const contest::SubmittedFile& file) {
    return is_source(file, *hinted);
  };
  if (hinted != offered.end() && std::ranges::any_of(sources, fits_hint)) return *hinted;

  if (const auto chosen = sources.empty() ? std::nullopt : language_by_shebang(visit, sources[0]))
    return with_preference(visit, *chosen, sources);
  for (const contest::SubmittedFile& file : sources) {
    if (const KnownLanguage* language = by_extension(file, offered))
      return with_preference(visit, *language, sources);
  }
  // A file in a language that is not offered must not be graded in the hinted one.
  const auto is_known = [&](const contest::SubmittedFile& file) {
    return by_extension(file, visit.site.setup.languages) != nullptr;
  };
  if (hinted != offered.end() && std::ranges::none_of(sources, is_known)) return *hinted;
  if (contest::is_lone_zip(files))
    throw wrong_language(
        visit, views::phrase(
                   "No file in the zip tells its language, so the zip needs its language named."));
  throw wrong_language(
      visit, views::phrase("The name {{name}} tells of no language that this problem takes.",
                           {{"name", quoted_excerpt(files[0].name)}}));
}

KnownLanguage language_of_pasted(const Visit& visit, const std::string& source) {
  if (auto chosen = language_by_shebang(visit, {"", source})) return std::move(*chosen);
  const std::vector<KnownLanguage> offered = visit.snapshot->languages_for(visit.problem());
  if (offered.size() == 1) return offered[0];
  throw wrong_language(visit, views::phrase("Pasted code needs a language."));
}

}  // namespace arbitro::web
