// The languages in which pages can be shown: English, and one for each catalogue in po/.
#pragma once

#include <span>

#include "views/value.hpp"

namespace arbitro::views {

/// A language with its gettext catalogue. It is immutable, and uses neither the host's locales nor
/// the process's, so each thread can write in a language of its own.
class PageLanguage {
 public:
  /// `compiled` is the contents of a .mo file. If it is empty, every text stays English.
  PageLanguage(std::string code, std::string_view compiled);

  /// Returns the language's tag, such as "it".
  const std::string& code() const { return code_; }

  /// Returns the language's name for itself, such as "Italiano".
  std::string name() const { return text_of(phrase("English")); }

  /// Returns the translation of the phrase, with its placeholders still in it.
  std::string pattern_of(const Phrase& message) const;

  /// Returns the translation of the phrase, with its values in place. The result is plain text.
  std::string text_of(const Phrase& message) const;

 private:
  struct Catalogue;

  std::string code_;
  std::shared_ptr<const Catalogue> catalogue_;
};

/// Returns all the languages, with English first.
std::span<const PageLanguage> page_languages();
inline const PageLanguage& english() { return page_languages().front(); }

/// Returns the language with this tag, whatever its case, or null if there is none.
const PageLanguage* find_page_language(std::string_view code);

/// Returns the language that an Accept-Language header ranks highest, or English if it names none
/// of them. A regional tag such as "it-CH" also stands for its language.
const PageLanguage& accepted_language(std::string_view header);

}  // namespace arbitro::views
