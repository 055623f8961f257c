#include "contest/names.hpp"

#include <algorithm>

#include "base/text/folding.hpp"
#include "base/text/text.hpp"
#include "contest/settings_reader.hpp"

namespace arbitro::contest {
namespace {

constexpr std::size_t longest_slug = 64;

bool is_slug_byte(char byte) { return is_word_byte(byte) || byte == '-'; }

}  // namespace

std::optional<std::string> parse_slug(const std::string& text) {
  const bool is_slug = is_plain_name(text) && text.size() <= longest_slug &&
                       std::ranges::all_of(text, is_slug_byte) && lower_case(text) == text;
  return is_slug ? std::optional(text) : std::nullopt;
}

std::string slug_from(const Path& package) {
  std::string name = package.empty() ? "" : own_name(package);
  if (lower_case(name).ends_with(".zip")) name.resize(name.size() - 4);
  if (parse_slug(lower_case(name))) return lower_case(name);
  std::string slug = join(folded_words(name), "-");
  std::erase_if(slug, [](char byte) { return !is_slug_byte(byte); });
  return join(split(slug, '-'), "-").substr(0, longest_slug);
}

std::optional<std::vector<std::string>> parse_tags(const std::string& text) {
  std::vector<std::string> tags;
  for (const std::string& written : split(text, ',')) {
    if (trim(written).empty()) continue;
    const auto tag = parse_line(written, 40);
    if (!tag || tags.size() == 20) return std::nullopt;
    if (std::ranges::count(tags, *tag) == 0) tags.push_back(*tag);
  }
  return tags;
}

}  // namespace arbitro::contest
