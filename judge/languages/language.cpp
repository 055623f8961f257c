#include "languages/language.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/errors.hpp"
#include "base/text/text.hpp"
#include "languages/placeholders.hpp"

namespace arbitro::languages {

bool is_source_of(const Language& language, const Path& name) {
  const std::string extension = lower_case(name.extension().native());
  return !extension.empty() && (extension == Path(language.source).extension() ||
                                std::ranges::count(language.extensions, extension.substr(1)) > 0);
}

bool LanguageTable::has_known_extension(const Path& file) const {
  return std::ranges::any_of(
      languages, [&](const Language& language) { return is_source_of(language, file); });
}

const Language& LanguageTable::named(const std::string& name) const {
  const std::string wanted = lower_case(name);
  std::vector<std::string> ids;
  for (const Language& language : languages) {
    if (language.id == wanted) return language;
    ids.push_back(language.id);
  }
  for (const Language& language : languages) {
    if (std::ranges::count(language.aliases, wanted) > 0) return language;
  }
  throw UnknownLanguage(fmt::format("unknown language '{}'; {}", name, suggest(name, ids)));
}

const Language& LanguageTable::of_source(const Path& file, std::string_view text) const {
  const std::string extension = lower_case(file.extension().native()).erase(0, 1);
  const std::string_view first_line = text.starts_with("#!") ? text.substr(0, text.find('\n')) : "";
  const Language* by_shebang = nullptr;
  const Language* by_extension = nullptr;
  std::vector<std::string> known;
  // The last matching language wins, so that a user-defined language can take over an extension.
  for (const Language& language : languages) {
    if (!language.shebang.empty() && contains(first_line, language.shebang)) by_shebang = &language;
    if (std::ranges::count(language.extensions, extension) > 0) by_extension = &language;
    if (!language.extensions.empty()) known.push_back("." + language.extensions[0]);
  }
  if (by_shebang != nullptr) return *by_shebang;
  if (by_extension != nullptr) return *by_extension;
  throw UnrecognisedSource(fmt::format(
      "unknown language of {}: the first file must end in one of {}, or give --language",
      display_name(file), join(known, " ")));
}

std::vector<const Tool*> LanguageTable::tools_of(const Language& language) const {
  std::string commands = join(language.compile, " ") + join(language.run, " ");
  for (const auto& [name, value] : language.environment) commands += value;
  std::vector<std::string> names = placeholders_in(commands);
  names.insert(names.end(), language.needs.begin(), language.needs.end());
  std::vector<const Tool*> used;
  for (const std::string& name : names) {
    const auto tool = tools.find(name);
    if (tool != tools.end() && std::ranges::count(used, &tool->second) == 0) {
      used.push_back(&tool->second);
    }
  }
  return used;
}

}  // namespace arbitro::languages
