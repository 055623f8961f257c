#include "statements/markdown_spans.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <optional>

#include "base/text/text.hpp"
#include "statements/sanitizer.hpp"

namespace arbitro::statements {
namespace {

constexpr std::size_t longest_footnote_label = 40;

/// A span at the start of the remaining text.
struct Match {
  std::size_t length = 0;
  std::string html;
};

/// Returns what lies between `open`, which starts `text`, and the next `close`. A formula never
/// holds a blank line, code, a comment or another `open`.
std::optional<std::string_view> delimited(std::string_view text, std::string_view open,
                                          std::string_view close) {
  if (!text.starts_with(open)) return std::nullopt;
  text.remove_prefix(open.size());
  bool is_line_blank = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with(close)) return at == 0 ? std::nullopt : std::optional(text.substr(0, at));
    for (const std::string_view end :
         std::array<std::string_view, 5>{open, "`", "~~~", "<!--", "-->"}) {
      if (rest.starts_with(end)) return std::nullopt;
    }
    if (rest[0] == '\n' && is_line_blank) return std::nullopt;
    is_line_blank = rest[0] == '\n' || (is_line_blank && is_blank(rest[0]));
    if (rest[0] == '\\') ++at;
  }
  return std::nullopt;
}

/// Tells a formula between single dollars from the text between two prices. `after` follows the
/// closing dollar.
bool is_formula(std::string_view tex, std::string_view after) {
  const bool has_command = contains(tex, "\\");
  if (is_digit(tex[0]) && !after.empty() && is_digit(after[0])) return false;
  if (!is_blank(tex.front()) && !is_blank(tex.back())) return true;
  if (!after.empty() && is_word_byte(after[0]) && is_blank(tex.back()) && !is_blank(tex.front()))
    return false;
  if (has_command) return true;
  if (contains(tex, "\n")) return false;
  if (tex.find_first_of("^_=<>") != std::string_view::npos) return true;
  const auto are_letters = [](char one, char next) { return is_letter(one) && is_letter(next); };
  return is_blank(tex.front()) && is_blank(tex.back()) && std::ranges::any_of(tex, is_word_byte) &&
         !contains(tex, "|") && std::ranges::adjacent_find(tex, are_letters) == tex.end();
}

/// `line` is the start of the formula's line, up to the formula.
std::optional<Match> formula_at(std::string_view text, std::string_view line) {
  const auto match = [&](std::string_view typed, std::size_t delimiter, bool is_display) {
    // KaTeX has no \mbox.
    std::string tex = replace_all(typed, "\\mbox{", "\\text{");
    if (line.starts_with('>')) tex = replace_all(tex, "\n>", "\n");
    return Match{typed.size() + 2 * delimiter,
                 (is_display ? "<x-equation type=\"display\">" : "<x-equation>") + escaped(tex) +
                     "</x-equation>"};
  };
  if (const auto tex = delimited(text, "$$$", "$$$")) return match(*tex, 3, false);
  if (const auto tex = delimited(text, "$$", "$$")) return match(*tex, 2, true);
  if (const auto tex = delimited(text, "\\(", "\\)")) return match(*tex, 2, false);
  // Within a line, or around plain words, these are brackets that were escaped.
  if (const auto tex = line.empty() ? delimited(text, "\\[", "\\]") : std::nullopt;
      tex && tex->find_first_of("\\^_=") != std::string_view::npos)
    return match(*tex, 2, true);
  if (const auto tex = delimited(text, "$", "$");
      tex && is_formula(*tex, text.substr(tex->size() + 2)))
    return match(*tex, 1, false);
  return std::nullopt;
}

/// Returns the mark such as "[^1]" that starts `text`, or an empty string.
std::string_view footnote_mark_at(std::string_view text) {
  if (!text.starts_with("[^")) return {};
  const std::size_t end = text.substr(0, longest_footnote_label).find_first_of("] \n");
  return end == std::string_view::npos || text[end] != ']' ? "" : text.substr(0, end + 1);
}

/// Numbers the marks of the footnotes that the text defines, by lines such as "[^1]: The note."
std::map<std::string, std::size_t, std::less<>> footnote_numbers(std::string_view markdown) {
  std::map<std::string, std::size_t, std::less<>> numbers;
  for (const std::string& line : split(markdown, '\n')) {
    const std::string_view mark = footnote_mark_at(line);
    if (!mark.empty() && line[mark.size()] == ':') numbers.emplace(mark, numbers.size() + 1);
  }
  return numbers;
}

/// Returns the length of the text at the start of `text` in which no span may start.
std::size_t plain_length(std::string_view text) {
  if (text.starts_with('\\') && !text.starts_with("\\\n")) return 2;
  if (text.starts_with("~~")) return std::min(text.size(), text.find_first_not_of('~'));
  return text.starts_with("$$") ? 2 : 1;
}

}  // namespace

MarkdownSpans::MarkdownSpans(std::string_view markdown)
    : marker_("0z" + std::to_string(std::hash<std::string_view>()(markdown)) + "z") {
  const auto footnotes = footnote_numbers(markdown);
  std::size_t line_start = 0;
  for (std::size_t at = 0; at < markdown.size();) {
    const std::string_view rest = markdown.substr(at);
    std::optional<Match> match = formula_at(rest, markdown.substr(line_start, at - line_start));
    if (rest.starts_with('~') && !rest.starts_with("~~")) match = Match{1, "~"};
    if (const auto note = footnotes.find(footnote_mark_at(rest)); note != footnotes.end()) {
      const bool defines = at == line_start && rest.substr(note->first.size()).starts_with(':');
      const bool follows_text = defines && at > 1 && markdown[at - 2] != '\n';
      match =
          Match{note->first.size() + (defines ? 1 : 0),
                (follows_text ? "<br><sup>" : "<sup>") + std::to_string(note->second) + "</sup>"};
    }
    const std::string_view typed = rest.substr(0, match ? match->length : plain_length(rest));
    if (match) {
      masked_ += marker_ + std::to_string(spans_.size()) + "z";
      spans_.push_back({std::string(typed), std::move(match->html)});
    } else {
      masked_ += typed;
    }
    at += typed.size();
    if (typed == "\n") line_start = at;
  }
}

std::string MarkdownSpans::restored(std::string_view html) const {
  std::string result;
  bool is_in_tag = false;
  bool is_in_code = false;
  while (!html.empty()) {
    if (html.starts_with(marker_)) {
      html.remove_prefix(marker_.size());
      std::size_t index = spans_.size();
      const char* end = std::from_chars(html.data(), html.data() + html.size(), index).ptr;
      html.remove_prefix(std::min<std::size_t>(html.size(), end - html.data() + 1));
      if (index >= spans_.size()) continue;
      const Span& span = spans_[index];
      result +=
          is_in_tag || is_in_code ? replace_all(escaped(span.typed), "\"", "&quot;") : span.html;
      continue;
    }
    if (html.starts_with("<code") || html.starts_with("<pre")) is_in_code = true;
    if (html.starts_with("</code") || html.starts_with("</pre")) is_in_code = false;
    if (html[0] == '<') is_in_tag = html.size() > 1 && is_letter(html[1]);
    if (html[0] == '>') is_in_tag = false;
    result += html[0];
    html.remove_prefix(1);
  }
  return result;
}

}  // namespace arbitro::statements
