#include "base/text/encoding.hpp"

#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>

#include <fmt/core.h>

#include "base/errors.hpp"
#include "base/text/text.hpp"

namespace arbitro::inline base {
namespace {

/// Returns whether a character is a control code, has no visible form, or could be mistaken for an
/// ordinary space.
bool is_invisible(UChar32 code) {
  switch (u_charType(code)) {
    case U_CONTROL_CHAR:
      return code != '\t' && code != '\n';
    case U_FORMAT_CHAR:
      return u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
    case U_SPACE_SEPARATOR:
      // The full-width space is the ordinary space of Chinese and Japanese names.
      return code != ' ' && u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH) != U_EA_FULLWIDTH;
    case U_LINE_SEPARATOR:
    case U_PARAGRAPH_SEPARATOR:
      return true;
    default:
      return false;
  }
}

/// Removes the first character from `bytes` and returns it, or a negative number if it is invalid.
UChar32 take_character(std::string_view& bytes) {
  const auto* start = reinterpret_cast<const std::uint8_t*>(bytes.data());
  std::size_t length = 0;
  UChar32 code = 0;
  // ICU's macro narrows integers on purpose.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"
  U8_NEXT(start, length, bytes.size(), code);  // NOLINT(bugprone-inc-dec-in-conditions)
#pragma GCC diagnostic pop
  bytes.remove_prefix(length);
  return code;
}

/// Returns the escape for `code`, which take_character() read from `bytes`.
std::string escape_for(UChar32 code, std::string_view bytes) {
  if (code == '\r') return "\\r";
  if (code > 0xFFFF) return fmt::format("\\U{:08x}", code);
  if (code > 0x7F) return fmt::format("\\u{:04x}", code);
  std::string escapes;
  for (const char byte : bytes)
    escapes += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
  return escapes;
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    if (take_character(bytes) < 0) return false;
  }
  return true;
}

bool is_utf16(std::string_view start) {
  return start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF");
}

std::string to_utf8(std::string_view bytes, const char* legacy_encoding) {
  if (is_utf8(bytes)) return std::string(bytes);
  const char* encoding = is_utf16(bytes) ? "UTF-16" : legacy_encoding;
  const icu::UnicodeString decoded(bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding);
  if (decoded.isBogus() != 0) throw HostFault(fmt::format("cannot convert text from {}", encoding));
  std::string text;
  return decoded.toUTF8String(text);
}

std::string clean_text(std::string_view bytes) {
  std::string converted;
  if (is_utf16(bytes)) bytes = converted = to_utf8(bytes);
  if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
  return replace_all(bytes, "\r\n", "\n");
}

std::string document_text(std::string_view bytes) {
  return replace_all(to_utf8(clean_text(bytes)), "\r", "\n");
}

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const std::string_view before = bytes;
    const UChar32 code = take_character(bytes);
    const std::string_view taken = before.substr(0, before.size() - bytes.size());
    if (code < 0 || is_invisible(code)) {
      text += escape_for(code, taken);
    } else {
      text += taken;
    }
  }
  return text;
}

std::size_t character_count(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return !U8_IS_TRAIL(byte); });
}

std::size_t character_boundary(std::string_view text, std::size_t offset) {
  const std::size_t limit = std::min(text.size(), offset + U8_MAX_LENGTH - 1);
  while (offset < limit && U8_IS_TRAIL(text[offset])) ++offset;
  return offset;
}

std::string quoted_excerpt(std::string_view bytes) {
  constexpr std::size_t limit = 60;
  const std::string text = printable(bytes.substr(0, limit));
  return fmt::format("'{}{}'", replace_all(replace_all(text, "\n", "\\n"), "\t", "\\t"),
                     bytes.size() > limit ? "..." : "");
}

std::string abridge(std::string_view bytes, std::size_t limit) {
  if (bytes.size() <= limit) return std::string(bytes);
  const std::size_t tail = limit / 4;
  return fmt::format("{}\n[{} bytes left out]\n{}", bytes.substr(0, limit - tail),
                     bytes.size() - limit, bytes.substr(bytes.size() - tail));
}

}  // namespace arbitro::inline base
