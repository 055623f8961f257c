#include "base/text/folding.hpp"

#include <unicode/translit.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <functional>
#include <memory>

#include "base/errors.hpp"
#include "base/text/encoding.hpp"

namespace arbitro::inline base {
namespace {

/// The rules remove apostrophes and combining accents (macOS writes accents separately), and turn
/// each letter of Latin-1 and Latin Extended-A into one ASCII letter, or "ss" for "ß".
constexpr const char16_t* accent_rules =
    uR"([\u0027 ’ \u0300-\u036F] > ; [\u00A0 × ÷] > ' ';
        [æÆ] > a; [œŒ] > o; [ĳĲ] > i; [þÞ] > t; ĸ > k; ŉ > n;
        :: [\u00C0-\u017F] Latin-ASCII;)";

std::unique_ptr<const icu::Transliterator> make_accent_remover() {
  UParseError where{};
  UErrorCode status = U_ZERO_ERROR;
  std::unique_ptr<const icu::Transliterator> remover(
      icu::Transliterator::createFromRules("accents", accent_rules, UTRANS_FORWARD, where, status));
  if (U_FAILURE(status) != 0)
    throw HostFault(std::string("ICU cannot remove accents: ") + u_errorName(status));
  return remover;
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return U8_IS_SINGLE(byte); });
}

std::string without_accents(const std::string& text) {
  // Loading ICU's rules takes tens of milliseconds, which most commands need not spend.
  if (is_ascii(text)) return replace_all(text, "'", "");
  static const auto remover = make_accent_remover();
  icu::UnicodeString letters = icu::UnicodeString::fromUTF8(text);
  remover->transliterate(letters);
  std::string plain;
  return letters.toUTF8String(plain);
}

}  // namespace

std::string case_folded(std::string_view text) {
  if (!is_utf8(text)) return lower_case(text);
  const icu::UnicodeString letters = icu::UnicodeString::fromUTF8(text);
  icu::UnicodeString folded;
  // Going through upper case merges letters with two lower-case forms, such as Greek sigma.
  for (std::int32_t at = 0; at < letters.length(); at = letters.moveIndex32(at, 1))
    folded.append(u_tolower(u_toupper(letters.char32At(at))));
  std::string result;
  return folded.toUTF8String(result);
}

std::vector<std::string> folded_words(std::string_view name) {
  std::string text = lower_case(without_accents(to_utf8(name)));
  std::ranges::replace_if(text, std::not_fn(is_part_of_word), ' ');
  return words_of(text);
}

}  // namespace arbitro::inline base
