// Parses and describes the numbers in arguments, inputs and outputs. This header is not part of the
// public interface.
#pragma once

#include <array>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace arbitro::detail {

inline constexpr double largest_decimal = std::numeric_limits<double>::max();

inline bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

// Returns whether `text` is an optional minus sign followed by digits without leading zeros.
inline bool is_plain_integer(std::string_view text) {
  if (!text.empty() && text.front() == '-') text.remove_prefix(1);
  return is_digits(text) && (text.front() != '0' || text.size() == 1);
}

// Parses an integer from `low` to `high` inclusive, or returns nullopt. Only the canonical spelling
// is accepted, so +1, 01 and -0 are rejected.
template <class Integer>
std::optional<Integer> parse_integer(std::string_view text, Integer low, Integer high) {
  static_assert(std::is_integral_v<Integer>, "the bounds must be integers");
  if (!is_plain_integer(text) || text == "-0") return std::nullopt;
  Integer value{};
  if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc{}) {
    return std::nullopt;
  }
  if (value < low || value > high) return std::nullopt;
  return value;
}

// Parses a finite decimal from `low` to `high` inclusive, or returns nullopt. Forms such as 1e2, +1
// and .5 are accepted; nan, inf and 0x10 are rejected.
inline std::optional<double> parse_decimal(std::string_view text, double low, double high) {
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) {
    return std::nullopt;
  }
  const std::string terminated(text);
  char* end = nullptr;
  const double value = std::strtod(terminated.c_str(), &end);
  if (*end != '\0' || value < -largest_decimal || value > largest_decimal) return std::nullopt;
  if (value < low || value > high) return std::nullopt;
  return value;
}

inline std::string format_decimal(const char* format, double value) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), format, value);
  return text.data();
}

// Describes a range for an error message, such as "an integer from 1 to 50".
template <class Integer>
std::string describe_integers(Integer low, Integer high) {
  return "an integer from " + std::to_string(low) + " to " + std::to_string(high);
}

inline std::string describe_decimals(double low, double high) {
  if (low <= -largest_decimal && high >= largest_decimal) return "a finite decimal";
  return "a decimal from " + format_decimal("%.15g", low) + " to " + format_decimal("%.15g", high);
}

}  // namespace arbitro::detail
