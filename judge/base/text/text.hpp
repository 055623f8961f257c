// String utilities. Letter case and whitespace follow ASCII, whatever the locale.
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

/// Returns whether `name` is safe as a file name and as a command-line argument. Such a name has 1
/// to 100 letters, digits, '_', '.' and '-', and does not start with '.' or '-'.
bool is_plain_name(std::string_view name);

/// Returns whether `bytes` contains a NUL byte, which indicates binary data rather than text.
inline bool has_nul(std::string_view bytes) { return bytes.find('\0') != std::string_view::npos; }

bool contains(std::string_view text, std::string_view part);
std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
std::string replace_all(std::string_view text, std::string_view part, std::string_view replacement);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// Replaces each "{{name}}" in `text` with the value of that name in `constants`.
std::string with_constants(std::string text, const std::map<std::string, std::string>& constants);

/// Joins the first `max_shown` names with commas, and appends "..." if there are more.
std::string join_some(std::vector<std::string> names, std::size_t max_shown = 8);

/// Splits `text` at each separator, and drops empty pieces.
std::vector<std::string> split(std::string_view text, char separator);

/// Splits `text` at runs of whitespace.
std::vector<std::string> words_of(std::string_view text);

/// Splits a command line at whitespace, honouring single quotes, double quotes and backslashes.
/// Returns nullopt if a quote is not closed.
std::optional<std::vector<std::string>> split_words(std::string_view command);

/// Compares strings in natural order: runs of digits compare as numbers, so "2" comes before "10".
bool naturally_before(std::string_view left, std::string_view right);

/// Returns a hint for a misspelt `word`: "did you mean 'x'?" if one of `known` is similar to it,
/// and otherwise a list of the known words.
std::string suggest(std::string_view word, const std::vector<std::string>& known);

/// Returns the count and the noun, in the plural if necessary: "1 test" or "2 tests".
std::string counted(std::size_t count, std::string_view noun);

}  // namespace arbitro::inline base
