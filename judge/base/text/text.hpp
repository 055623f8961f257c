// Small operations on text. Case and blanks are ASCII's, whatever the locale.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arbitro::inline base {

constexpr bool is_blank(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_letter(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}
constexpr bool is_word_byte(char byte) { return is_letter(byte) || is_digit(byte) || byte == '_'; }

/// Whether it is safe as a file name and as an argument: letters, digits, '_', and later '.', '-'.
bool is_plain_name(std::string_view name);

/// Whether it holds a NUL byte, as no text does.
inline bool has_nul(std::string_view bytes) { return bytes.find('\0') != std::string_view::npos; }

bool contains(std::string_view text, std::string_view part);
std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
std::string replace_all(std::string_view text, std::string_view part, std::string_view replacement);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// Puts each value in for "{{name}}".
std::string with_constants(std::string text, const std::map<std::string, std::string>& constants);

/// The first few names with commas between them, and "..." if there are more.
std::string join_some(std::vector<std::string> names, std::size_t most = 8);

/// The non-empty pieces between separators.
std::vector<std::string> split(std::string_view text, char separator);

/// The pieces between blanks.
std::vector<std::string> words_of(std::string_view text);

/// Splits at blanks, honouring '...', "..." and backslashes. Nothing if a quote is left open.
std::optional<std::vector<std::string>> split_words(std::string_view command);

/// Orders runs of digits by their value, so that "2" comes before "10".
bool naturally_before(std::string_view left, std::string_view right);

/// "did you mean 'x'?" when one of `known` is near to `word`; otherwise lists them all.
std::string suggest(std::string_view word, const std::vector<std::string>& known);

/// "1 test", "2 tests".
std::string counted(std::size_t count, std::string_view noun);

}  // namespace arbitro::inline base
