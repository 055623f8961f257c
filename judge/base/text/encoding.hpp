// From bytes as editors save them, and as programs print them, to text that is safe to use.
#pragma once

#include <string>
#include <string_view>

namespace arbitro::inline base {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

bool is_utf8(std::string_view bytes);

/// Whether a file that starts with these bytes is UTF-16, with or without a byte order mark.
bool is_utf16(std::string_view start);

/// Turns UTF-16 into UTF-8 and CRLF into LF, and drops a byte order mark. Other bytes stay.
std::string clean_text(std::string_view bytes);

/// The text itself if it is UTF-8; otherwise its bytes read as Windows-1252.
std::string to_utf8(std::string_view bytes);

/// The same for the code page of DOS, in which Windows writes the names in a zip.
std::string dos_to_utf8(std::string_view bytes);

/// A document that a person saved, as UTF-8 in which every line ends with LF.
std::string document_text(std::string_view bytes);

/// Valid UTF-8 in which all that is invisible or steers a terminal is spelled out, as in "\x1b".
/// Tabs and line feeds stay. Applying it twice changes nothing more.
std::string printable(std::string_view bytes);

/// The start of `bytes` for use within a message: printable, on one line, in single quotes.
std::string quoted_excerpt(std::string_view bytes);

/// At most about `limit` bytes: the start and the end, with a note of how much lies between.
std::string abridge(std::string_view bytes, std::size_t limit);

}  // namespace arbitro::inline base
