#include "http/address_range.hpp"

#include <arpa/inet.h>

#include <array>

#include "http/syntax.hpp"

namespace arbitro::http {
namespace {

bool is_ipv6_text(const std::string& text) { return text.find(':') != std::string::npos; }

std::optional<std::bitset<128>> bits_of_address(const std::string& text) {
  std::array<unsigned char, 16> bytes{};
  const std::string mapped = is_ipv6_text(text) ? text : "::ffff:" + text;
  // Without a dot, the mapped text could be a valid IPv6 address, as it is for "12".
  if (text.find_first_of(".:") == std::string::npos ||
      inet_pton(AF_INET6, mapped.c_str(), bytes.data()) != 1)
    return std::nullopt;
  std::bitset<128> bits;
  for (const unsigned char byte : bytes) bits = (bits << 8U) | std::bitset<128>(byte);
  return bits;
}

}  // namespace

std::optional<AddressRange> AddressRange::parse(const std::string& text) {
  const std::size_t slash = text.find('/');
  const auto address = bits_of_address(text.substr(0, slash));
  const Bytes width = is_ipv6_text(text) ? 128 : 32;
  const std::optional<Bytes> prefix =
      slash == std::string::npos ? width : parse_count(text.substr(slash + 1));
  if (!address || !prefix || *prefix > width) return std::nullopt;
  AddressRange range;
  range.address_ = *address;
  range.free_bits_ = width - *prefix;
  return range;
}

bool AddressRange::contains(const std::string& address) const {
  const auto bits = bits_of_address(address);
  return bits && ((*bits ^ address_) >> free_bits_).none();
}

}  // namespace arbitro::http
