#include "base/text/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "base/errors.hpp"
#include "base/text/text.hpp"

namespace arbitro::inline base {
namespace {

struct Character {
  char32_t code = 0;
  std::size_t length = 0;  ///< 0 when the bytes are not UTF-8.
};

Character first_character(std::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes[0]);
  if (lead < 0x80) return {lead, 1};
  if (lead < 0xC2 || lead > 0xF4) return {};
  const std::size_t length = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  if (bytes.size() < length) return {};
  char32_t code = lead & (0x7FU >> length);
  for (const char byte : bytes.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return {};
    code = code << 6U | (byte & 0x3FU);
  }
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  if (code < least[length] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) return {};
  return {code, length};
}

bool is_invisible(char32_t code) {
  constexpr std::array<std::pair<char32_t, char32_t>, 8> ranges{{{0x00, 0x08},
                                                                 {0x0B, 0x1F},
                                                                 {0x7F, 0xA0},
                                                                 {0xAD, 0xAD},
                                                                 {0x2000, 0x200F},
                                                                 {0x2028, 0x202F},
                                                                 {0x205F, 0x206F},
                                                                 {0xFEFF, 0xFEFF}}};
  return std::ranges::any_of(
      ranges, [&](const auto& range) { return code >= range.first && code <= range.second; });
}

/// Converts to UTF-8. A unit that is not valid in `encoding` becomes U+FFFD.
std::string convert(std::string bytes, const char* encoding, std::size_t unit) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw_system_fault(fmt::format("convert text from {}", encoding));
  }
  std::string result(3 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = result.data();
  std::size_t unread = bytes.size();
  std::size_t room = result.size();
  while (iconv(converter, &from, &unread, &to, &room) == static_cast<std::size_t>(-1)) {
    const std::size_t skipped = std::min(unit, unread);
    from += skipped;
    unread -= skipped;
    to = std::copy_n("\xEF\xBF\xBD", 3, to);
    room -= 3;
  }
  iconv_close(converter);
  result.resize(result.size() - room);
  return result;
}

/// The name of the UTF-16 byte order that `start` is in, or null.
const char* utf16_encoding(std::string_view start) {
  if (start.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (start.starts_with("\xFE\xFF")) return "UTF-16BE";
  // With no mark, only plain ASCII text with every other byte zero is taken for UTF-16.
  start = start.substr(0, 64);
  const auto is_ascii_at = [&](std::size_t offset) {
    for (std::size_t i = 0; i + 1 < start.size(); i += 2) {
      const char byte = start[i + offset];
      const bool is_text = is_blank(byte) || (byte > ' ' && byte <= '~');
      if (start[i + 1 - offset] != 0 || !is_text) return false;
    }
    return start.size() >= 4 && start.size() % 2 == 0;
  };
  if (is_ascii_at(0)) return "UTF-16LE";
  return is_ascii_at(1) ? "UTF-16BE" : nullptr;
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const std::size_t length = first_character(bytes).length;
    if (length == 0) return false;
    bytes.remove_prefix(length);
  }
  return true;
}

bool is_utf16(std::string_view start) { return utf16_encoding(start) != nullptr; }

std::string clean_text(std::string_view bytes) {
  std::string converted;
  if (const char* encoding = utf16_encoding(bytes)) {
    converted = convert(std::string(bytes), encoding, 2);
    bytes = converted;
  }
  if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
  return replace_all(bytes, "\r\n", "\n");
}

std::string to_utf8(std::string_view bytes) {
  return is_utf8(bytes) ? std::string(bytes) : convert(std::string(bytes), "WINDOWS-1252", 1);
}

std::string dos_to_utf8(std::string_view bytes) {
  if (is_utf8(bytes)) return std::string(bytes);
  try {
    return convert(std::string(bytes), "CP850", 1);
  } catch (const HostFault&) {
    return to_utf8(bytes);  // Some hosts install only the commonest code pages.
  }
}

std::string document_text(std::string_view bytes) {
  return replace_all(to_utf8(clean_text(bytes)), "\r", "\n");
}

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const auto [code, length] = first_character(bytes);
    if (length > 0 && !is_invisible(code)) {
      text += bytes.substr(0, length);
    } else if (length > 1) {
      text += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    } else {
      text += code == '\r' ? "\\r" : fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes[0]));
    }
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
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
