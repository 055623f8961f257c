#include "model/natural_language.hpp"

#include <algorithm>
#include <array>

#include "base/text/text.hpp"

namespace arbitro::inline model {
namespace {

using NamedCode = std::pair<std::string_view, std::string_view>;

constexpr auto language_codes = std::to_array<NamedCode>(
    {{"afrikaans", "af"},  {"arabic", "ar"},    {"armenian", "hy"},   {"azerbaijani", "az"},
     {"belarusian", "be"}, {"bengali", "bn"},   {"bosnian", "bs"},    {"bulgarian", "bg"},
     {"catalan", "ca"},    {"chinese", "zh"},   {"croatian", "hr"},   {"czech", "cs"},
     {"danish", "da"},     {"dutch", "nl"},     {"english", "en"},    {"estonian", "et"},
     {"filipino", "fil"},  {"finnish", "fi"},   {"french", "fr"},     {"georgian", "ka"},
     {"german", "de"},     {"greek", "el"},     {"hebrew", "he"},     {"hindi", "hi"},
     {"hungarian", "hu"},  {"icelandic", "is"}, {"indonesian", "id"}, {"irish", "ga"},
     {"italian", "it"},    {"japanese", "ja"},  {"kazakh", "kk"},     {"korean", "ko"},
     {"kyrgyz", "ky"},     {"latvian", "lv"},   {"lithuanian", "lt"}, {"luxembourgish", "lb"},
     {"macedonian", "mk"}, {"malay", "ms"},     {"mongolian", "mn"},  {"norwegian", "no"},
     {"persian", "fa"},    {"polish", "pl"},    {"portuguese", "pt"}, {"romanian", "ro"},
     {"russian", "ru"},    {"serbian", "sr"},   {"sinhala", "si"},    {"slovak", "sk"},
     {"slovene", "sl"},    {"slovenian", "sl"}, {"spanish", "es"},    {"swedish", "sv"},
     {"tajik", "tg"},      {"tamil", "ta"},     {"thai", "th"},       {"turkish", "tr"},
     {"turkmen", "tk"},    {"ukrainian", "uk"}, {"urdu", "ur"},       {"uzbek", "uz"},
     {"vietnamese", "vi"}});

}  // namespace

std::string language_code_of(std::string_view name) {
  const std::string wanted = lower_case(name);
  for (const auto& [known, code] : language_codes) {
    if (known == wanted) return std::string(code);
  }
  return "";
}

std::string language_name_of(std::string_view code) {
  for (const auto& [name, known] : language_codes) {
    if (known == code) return std::string(name);
  }
  return "";
}

bool is_known_language_code(std::string_view code) {
  return std::ranges::count(language_codes, code, &NamedCode::second) > 0;
}

std::string language_tag_of(std::string_view word) {
  const std::string_view code = word.substr(0, word.find_first_of("-_"));
  if (code.size() < 2 || code.size() > 3 || !std::ranges::all_of(code, is_letter) ||
      !is_plain_name(word) || contains(word, "."))
    return "";
  return lower_case(code) + replace_all(word.substr(code.size()), "_", "-");
}

}  // namespace arbitro::inline model
