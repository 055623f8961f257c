#include "exporting/literals.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"

namespace arbitro::exporting {

std::string yaml_string(std::string_view text) {
  std::string result = "\"";
  for (const char byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    if (byte == '"' || byte == '\\') result += '\\';
    result += code < ' ' || code == 0x7F ? fmt::format("\\x{:02x}", code) : std::string(1, byte);
  }
  return result + '"';
}

std::string yaml_list(const std::vector<std::string>& texts) {
  std::vector<std::string> items(texts.size());
  std::ranges::transform(texts, items.begin(), yaml_string);
  return "[" + join(items, ", ") + "]";
}

std::string byte_literal(std::string_view bytes) {
  std::string result = "\"";
  for (const char byte : bytes) {
    const auto code = static_cast<unsigned char>(byte);
    if (byte == '"' || byte == '\\') result += '\\';
    if (byte == '\n') {
      result += "\\n";
    } else {
      result += code < ' ' || code > '~' ? fmt::format("\\{:03o}", code) : std::string(1, byte);
    }
  }
  return result + '"';
}

std::string decimal(const Score& number) { return number.rounded(12); }

std::string in_seconds(Duration time) { return decimal(Score(time.count()) / 1'000'000); }

Bytes in_mebibytes(Bytes size) { return (size + mebibyte - 1) / mebibyte; }

}  // namespace arbitro::exporting
