// Converts arbitrary bytes, such as a saved file or a program's output, to text that is safe to
// process and display. The conversions use ICU, which callers need not include.
#pragma once

#include <string>
#include <string_view>

namespace arbitro::inline base {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// The encoding assumed for text that is not Unicode.
constexpr const char* legacy_text_encoding = "windows-1252";

/// The encoding assumed for a name in a zip that is not Unicode. Windows writes such names.
constexpr const char* legacy_zip_encoding = "cp850";

bool is_utf8(std::string_view bytes);

/// Returns whether `start` begins with one of UTF-16's two byte order marks.
bool is_utf16(std::string_view start);

/// Returns `bytes` as UTF-8. Valid UTF-8 is returned unchanged, UTF-16 is recognised by its byte
/// order mark, and anything else is read in `legacy_encoding`.
std::string to_utf8(std::string_view bytes, const char* legacy_encoding = legacy_text_encoding);

/// Converts UTF-16 to UTF-8 and CRLF to LF, and removes a byte order mark. Other bytes are kept,
/// even if they are not valid UTF-8, since this is used on sources and on test data.
std::string clean_text(std::string_view bytes);

/// Converts a document that a person saved to UTF-8, and every kind of line ending in it to LF.
std::string document_text(std::string_view bytes);

/// Returns valid UTF-8 in which invalid bytes, control characters and invisible characters are
/// replaced by escapes such as "\x1b". Tabs and line feeds are kept. The function is idempotent.
std::string printable(std::string_view bytes);

/// Returns the number of Unicode code points in valid UTF-8.
std::size_t character_count(std::string_view text);

/// Returns the first offset from `offset` on that is not in the middle of a UTF-8 character.
std::size_t character_boundary(std::string_view text, std::size_t offset);

/// Returns the start of `bytes` for use in a message: printable, on one line, in single quotes.
std::string quoted_excerpt(std::string_view bytes);

/// Shortens `bytes` to about `limit` by replacing the middle with a note of how much was left out.
std::string abridge(std::string_view bytes, std::size_t limit);

}  // namespace arbitro::inline base
