#include "base/text/name_words.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <cstdint>

#include "base/errors.hpp"
#include "base/text/folding.hpp"
#include "base/text/text.hpp"

namespace arbitro::inline base {
namespace {

using NormalForm = const icu::Normalizer2* (*)(UErrorCode&);

icu::UnicodeString normalised(const icu::UnicodeString& text, NormalForm form) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normaliser = form(status);
  icu::UnicodeString result;
  if (U_SUCCESS(status) != 0) normaliser->normalize(text, result, status);
  if (U_FAILURE(status) != 0)
    throw HostFault(std::string("ICU cannot normalise text: ") + u_errorName(status));
  return result;
}

std::string composed_utf8(const icu::UnicodeString& text) {
  std::string result;
  return normalised(text, icu::Normalizer2::getNFCInstance).toUTF8String(result);
}

/// Accepts the typewriter's apostrophe, the curly one, and the letter that Ukrainian uses.
bool is_apostrophe(UChar32 code) { return code == '\'' || code == 0x2019 || code == 0x02BC; }

/// Marks such as Japanese voicing marks and Indic vowels make a different letter, so they are not
/// optional.
bool is_optional_mark(UChar32 code) {
  const UBlockCode block = ublock_getCode(code);
  return u_charType(code) == U_NON_SPACING_MARK &&
         (block == UBLOCK_COMBINING_DIACRITICAL_MARKS || block == UBLOCK_HEBREW ||
          block == UBLOCK_ARABIC);
}

/// Returns the name in lower case, with a space in place of each separator.
std::string letters_and_spaces(std::string_view name, bool keeps_accents) {
  const icu::UnicodeString letters = normalised(
      normalised(icu::UnicodeString::fromUTF8(name), icu::Normalizer2::getNFKCCasefoldInstance),
      icu::Normalizer2::getNFDInstance);
  icu::UnicodeString kept;
  for (std::int32_t at = 0; at < letters.length(); at = letters.moveIndex32(at, 1)) {
    const UChar32 code = letters.char32At(at);
    if (is_apostrophe(code) || (!keeps_accents && is_optional_mark(code))) continue;
    const bool is_separator = code < 0x80 ? !is_part_of_word(static_cast<char>(code))
                                          : u_ispunct(code) != 0 || u_isUWhiteSpace(code) != 0;
    kept.append(is_separator ? UChar32{' '} : code);
  }
  return composed_utf8(kept);
}

}  // namespace

std::string composed(std::string_view text) {
  return composed_utf8(icu::UnicodeString::fromUTF8(text));
}

std::vector<std::string> spelled_words(std::string_view name) {
  return words_of(letters_and_spaces(name, true));
}

std::vector<std::string> unaccented_words(std::string_view name) {
  // folded_words() handles letters such as "ł" and "ø", whose stroke is not a separate mark.
  return folded_words(letters_and_spaces(name, false));
}

bool is_capitalised(std::string_view word) {
  const UChar32 first = icu::UnicodeString::fromUTF8(word).char32At(0);
  return u_isalpha(first) != 0 && u_islower(first) == 0;
}

}  // namespace arbitro::inline base
