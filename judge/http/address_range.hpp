#pragma once

#include <bitset>
#include <optional>
#include <string>

namespace arbitro::http {

/// A block of IP addresses. An IPv4 address counts as the IPv6 address that it maps to.
class AddressRange {
 public:
  /// Reads one address, or a block such as "10.0.0.0/8". Returns nullopt for anything else.
  static std::optional<AddressRange> parse(const std::string& text);

  /// Returns false also if `address` is not an IP address.
  bool contains(const std::string& address) const;

 private:
  std::bitset<128> address_;
  std::size_t free_bits_ = 0;  ///< How many of the last bits may differ.
};

}  // namespace arbitro::http
