#include "base/text/percent_coding.hpp"

#include <charconv>

#include <fmt/core.h>

#include "base/errors.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::inline base {

std::string percent_encoded(std::string_view text, std::string_view kept) {
  std::string encoded;
  for (const char byte : text) {
    if (is_word_byte(byte) || byte == '-' || byte == '.' || byte == '~' ||
        kept.find(byte) != std::string_view::npos) {
      encoded += byte;
    } else {
      encoded += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
  }
  return encoded;
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '%') {
      decoded += text[i];
      continue;
    }
    const std::string_view digits = text.substr(i + 1, 2);
    unsigned char byte = 0;
    const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr;
    if (end - digits.data() != 2) {
      throw UsageError(fmt::format("{} is not a percent sign and two hexadecimal digits",
                                   quoted_excerpt(text.substr(i, 3))));
    }
    decoded += static_cast<char>(byte);
    i += 2;
  }
  return decoded;
}

}  // namespace arbitro::inline base
