// Escapes and wraps arbitrary bytes for use as text in an SVG. This header is not part of the
// public interface.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace arbitro::detail {

// Returns the length in bytes of the first UTF-8 character of `text`, or 0 if that character is
// malformed or not printable.
inline std::size_t printable_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return lead >= ' ' && lead <= '~' ? 1 : 0;
  std::size_t length = 0;
  while ((lead & (0x80 >> length)) != 0) ++length;
  if (length < 2 || length > 4 || length > text.size()) return 0;
  int code = lead & (0x7f >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xc0) != 0x80) return 0;
    code = code << 6 | (byte & 0x3f);
  }
  constexpr std::array least_by_length{0, 0, 0xa0, 0x800, 0x10000};
  const bool barred_by_xml = (code >= 0xd800 && code <= 0xdfff) || code == 0xfffe || code == 0xffff;
  return code >= least_by_length[length] && code <= 0x10ffff && !barred_by_xml ? length : 0;
}

// Removes the first character from `text` and returns it escaped for XML. If the character is
// malformed or not printable, removes one byte and returns the replacement character U+FFFD.
inline std::string_view take_as_xml(std::string_view& text) {
  const std::size_t length = printable_length(text);
  const std::string_view character = text.substr(0, length);
  text.remove_prefix(length == 0 ? 1 : length);
  if (length == 0) return "&#xfffd;";
  if (character == "&") return "&amp;";
  if (character == "<") return "&lt;";
  if (character == ">") return "&gt;";
  return character;
}

// Returns the first `limit` characters of `text` escaped for XML, followed by an ellipsis if `text`
// is longer.
inline std::string to_xml(std::string_view text, std::size_t limit) {
  std::string xml;
  for (std::size_t i = 0; i < limit && !text.empty(); ++i) xml += take_as_xml(text);
  return text.empty() ? xml : xml + "&#x2026;";
}

// Removes and returns one line of at most `width` characters from the front of `text`. The line is
// broken at a space if possible.
inline std::string_view take_line(std::string_view& text, std::size_t width) {
  std::string_view rest = text;
  for (std::size_t i = 0; i < width && !rest.empty(); ++i) take_as_xml(rest);
  const std::size_t fitting = text.size() - rest.size();
  const std::size_t space = rest.empty() ? std::string_view::npos : text.rfind(' ', fitting);
  const bool at_space = space != std::string_view::npos;
  const std::string_view line = text.substr(0, at_space ? space : fitting);
  text.remove_prefix(at_space ? space + 1 : fitting);
  return line;
}

// Wraps `text` into at most `max_lines` lines of `width` characters, each escaped for XML. Text
// that does not fit is replaced by an ellipsis.
inline std::vector<std::string> wrap_as_xml(std::string_view text, std::size_t width,
                                            std::size_t max_lines) {
  std::vector<std::string> lines;
  while (!text.empty() && lines.size() + 1 < max_lines) {
    lines.push_back(to_xml(take_line(text, width), width));
  }
  if (!text.empty()) lines.push_back(to_xml(text, width - 1));
  return lines;
}

}  // namespace arbitro::detail
