#include "base/text/prose.hpp"

#include <algorithm>
#include <array>

#include "base/text/encoding.hpp"

namespace arbitro::inline base {
namespace {

constexpr std::array<std::string_view, 2> joiners{"\u200C", "\u200D"};

/// Returns the length of the character at the start of `text` if prose keeps it, and otherwise 0.
std::size_t kept_length(std::string_view text) {
  constexpr std::array<std::string_view, 8> kept{joiners[0], joiners[1], "\u00A0", "\u2007",
                                                 "\u202F",   "\u200E",   "\u200F", "\u061C"};
  if (static_cast<unsigned char>(text[0]) < 0xC2) return 0;
  const auto* found =
      std::ranges::find_if(kept, [&](std::string_view one) { return text.starts_with(one); });
  return found == kept.end() ? 0 : found->size();
}

}  // namespace

std::string printable_prose(std::string_view bytes) {
  std::string text;
  std::size_t start = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const std::size_t length = kept_length(bytes.substr(at));
    if (length == 0) continue;
    text.append(printable(bytes.substr(start, at - start))).append(bytes.substr(at, length));
    start = at + length;
  }
  return text.append(printable(bytes.substr(start)));
}

std::string without_needed_joiners(std::string_view text) {
  // UTF-8 sorts as its code points do, and Hebrew is the first block whose script uses joiners.
  constexpr std::string_view first_joining = "\u0590";
  std::string rest;
  bool may_join = false;
  while (!text.empty()) {
    const std::string_view character = text.substr(0, character_boundary(text, 1));
    const bool is_joiner = std::ranges::count(joiners, character) > 0;
    if (!is_joiner || !may_join) rest += character;
    may_join = !is_joiner && character >= first_joining;
    text.remove_prefix(character.size());
  }
  return rest;
}

}  // namespace arbitro::inline base
