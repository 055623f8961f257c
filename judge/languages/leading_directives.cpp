#include "languages/leading_directives.hpp"

#include <algorithm>
#include <array>

#include "base/text/text.hpp"

namespace arbitro::languages {
namespace {

constexpr std::size_t max_directives = 64;
constexpr std::size_t max_pragma_length = 256;

// No standard header changes these macros, so they can be defined again after it.
constexpr std::array known_macros{"NDEBUG", "_GLIBCXX_DEBUG", "_USE_MATH_DEFINES",
                                  "_CRT_SECURE_NO_WARNINGS", "_CRT_SECURE_NO_DEPRECATE"};
constexpr std::array known_optimizations{
    "2", "3", "O2", "O3", "Ofast", "unroll-loops", "inline", "fast-math", "no-stack-protector"};
constexpr std::array known_targets{"sse",    "sse2",  "sse3", "ssse3",       "sse4",  "sse4.1",
                                   "sse4.2", "mmx",   "avx",  "avx2",        "fma",   "bmi",
                                   "bmi2",   "lzcnt", "abm",  "tune=native", "popcnt"};

bool is_among(std::string_view word, const auto& words) {
  return std::ranges::find(words, word) != words.end();
}

/// Returns whether the compiler may end a line or a comment elsewhere than it seems to end. The
/// causes are a backslash, the trigraph for one, and a lone CR.
bool has_unclear_end(std::string_view text) {
  return contains(text, "\\") || contains(text, "?\?/") ||
         contains(replace_all(text, "\r\n", ""), "\r");
}

std::string_view without_leading_comments(std::string_view text) {
  while ((text = trim(text)).starts_with("//") || text.starts_with("/*")) {
    const std::string_view closing = text[1] == '/' ? "\n" : "*/";
    const std::size_t end = text.find(closing, 2);
    if (end == std::string_view::npos || has_unclear_end(text.substr(0, end + 1))) return "";
    text.remove_prefix(end + closing.size());
  }
  return text;
}

/// If `text` starts with `word`, removes it and the spaces after it, and returns true.
bool take_word(std::string_view& text, std::string_view word) {
  if (!text.starts_with(word)) return false;
  const std::string_view rest = text.substr(word.size());
  if (!rest.empty() && is_word_byte(rest.front()) && is_word_byte(word.back())) return false;
  text = trim(rest);
  return true;
}

/// Takes what follows `#pragma GCC`. Returns the whole line, or "" if any part of it is unknown.
std::string known_pragma(std::string_view text) {
  const bool is_target = take_word(text, "target");
  if ((!is_target && !take_word(text, "optimize")) || text.size() > max_pragma_length ||
      !take_word(text, "(") || !text.ends_with(')')) {
    return "";
  }
  text = trim(text.substr(0, text.size() - 1));
  const auto is_known = [&](const std::string& option) {
    const std::string name = replace_all(trim(option), "\"", "");
    return is_target ? is_among(name, known_targets) : is_among(name, known_optimizations);
  };
  if (!std::ranges::all_of(split(text, ','), is_known)) return "";
  return std::string(is_target ? "#pragma GCC target(" : "#pragma GCC optimize(").append(text) +
         ")\n";
}

/// Takes what follows `#`. Records a known macro or pragma, and returns whether it was one.
bool add_setting(std::string_view line, LeadingDirectives& found) {
  if (take_word(line, "define")) {
    if (!is_among(line, known_macros)) return false;
    found.macros.append("#define ").append(line).append("\n");
    return true;
  }
  if (!take_word(line, "pragma") || !take_word(line, "GCC")) return false;
  const std::string pragma = known_pragma(line);
  found.pragmas += pragma;
  return !pragma.empty();
}

}  // namespace

LeadingDirectives leading_directives(std::string_view source,
                                     std::span<const std::string> headers) {
  LeadingDirectives found;
  for (std::size_t count = 0; count < max_directives; ++count) {
    source = without_leading_comments(source);
    std::string_view line = source.substr(0, source.find('\n'));
    source.remove_prefix(line.size());
    if (has_unclear_end(trim(line))) break;
    line = trim(line.substr(0, line.find("//")));
    if (!take_word(line, "#")) break;
    if (!take_word(line, "include")) {
      if (found.headers.empty() && add_setting(line, found)) continue;
      break;
    }
    if (!line.starts_with('<')) break;
    const std::size_t end = line.find('>');
    if (end == std::string_view::npos || !is_among(line.substr(1, end - 1), headers)) break;
    found.headers.emplace_back(line.substr(1, end - 1));
    // Whatever follows the name may open a comment that hides the next lines.
    if (end + 1 < line.size() || found.headers.back() == headers.front()) break;
  }
  return found;
}

bool starts_by_including(std::string_view source, std::string_view header) {
  const LeadingDirectives found = leading_directives(source, std::array{std::string(header)});
  return found.macros.empty() && found.pragmas.empty() && !found.headers.empty();
}

}  // namespace arbitro::languages
