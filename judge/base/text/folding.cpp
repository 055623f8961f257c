#include "base/text/folding.hpp"

#include "base/text/encoding.hpp"

namespace arbitro::inline base {
namespace {

/// The plain letter of each character from U+00C0 to U+017F.
constexpr std::string_view latin_letters =
    "aaaaaaaceeeeiiiidnooooo ouuuuytsaaaaaaaceeeeiiiidnooooo ouuuuyty"
    "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
    "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

}  // namespace

std::vector<std::string> folded_words(std::string_view name) {
  const std::string text =
      replace_all(replace_all(replace_all(to_utf8(name), "'", ""), "’", ""), "ß", "ss");
  std::string folded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto lead = static_cast<unsigned char>(text[at]);
    const unsigned code = lead >> 5U == 6 ? (lead & 31U) << 6U | (text[at + 1] & 63U) : 0;
    if (code >= 0xC0 && code <= 0x17F) {
      folded += latin_letters[code - 0xC0];
      ++at;
    } else if (code == 0xA0 || (code >= 0x300 && code <= 0x36F)) {
      // macOS writes an accent as a character of its own.
      folded += code == 0xA0 ? " " : "";
      ++at;
    } else {
      folded += is_part_of_word(text[at]) ? text[at] : ' ';
    }
  }
  return words_of(lower_case(folded));
}

}  // namespace arbitro::inline base
