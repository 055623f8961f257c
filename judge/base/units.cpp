#include "base/units.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <span>

#include <fmt/core.h>

#include "base/text/text.hpp"

namespace arbitro::inline base {
namespace {

struct Unit {
  std::string_view names;  ///< Each between spaces; two spaces in a row stand for no unit.
  std::int64_t size;
};

std::optional<std::int64_t> parse_quantity(std::string_view text, std::span<const Unit> units,
                                           std::int64_t least, std::int64_t most) {
  text = trim(text);
  const std::size_t digits = std::min(text.find_first_not_of("0123456789."), text.size());
  const auto number = parse_decimal(text.substr(0, digits));
  const std::string name = lower_case(trim(text.substr(digits)));
  if (!number || name.find(' ') != std::string::npos) return std::nullopt;
  for (const Unit& unit : units) {
    if (!contains(unit.names, " " + name + " ")) continue;
    const long double value = std::round(*number * static_cast<long double>(unit.size));
    if (value < static_cast<long double>(least) || value > static_cast<long double>(most)) break;
    return static_cast<std::int64_t>(value);
  }
  return std::nullopt;
}

std::string with_unit(std::int64_t amount, std::int64_t unit, int decimals, std::string_view name) {
  std::string text =
      fmt::format("{:.{}f}", static_cast<double>(amount) / static_cast<double>(unit), decimals);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return fmt::format("{} {}", text, name);
}

}  // namespace

std::optional<Duration> parse_duration(std::string_view text) {
  constexpr std::array<Unit, 3> units{
      {{"  s sec second seconds ", 1'000'000}, {" ms ", 1'000}, {" min ", 60'000'000}}};
  const auto microseconds = parse_quantity(text, units, 1'000, 3'600'000'000);
  return microseconds ? std::optional(Duration(*microseconds)) : std::nullopt;
}

std::optional<Bytes> parse_bytes(std::string_view text) {
  constexpr std::array<Unit, 4> units{
      {{"  m mb mib ", mebibyte}, {" b ", 1}, {" k kb kib ", kibibyte}, {" g gb gib ", gibibyte}}};
  return parse_quantity(text, units, 1, 1024 * gibibyte);
}

std::optional<long double> parse_decimal(std::string_view text) {
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) {
    return std::nullopt;
  }
  const std::string terminated(text);
  char* end = nullptr;
  const long double value = std::strtold(terminated.c_str(), &end);
  if (*end != '\0' || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::string format_duration(Duration duration) {
  const std::int64_t microseconds = duration.count();
  if (microseconds < 10'000) return with_unit(microseconds, 1'000, 1, "ms");
  if (microseconds < 999'500) return fmt::format("{} ms", (microseconds + 500) / 1'000);
  return with_unit(microseconds, 1'000'000, 3, "s");
}

std::string format_bytes(Bytes bytes) {
  if (bytes < kibibyte) return fmt::format("{} B", bytes);
  if (bytes < mebibyte) return with_unit(bytes, kibibyte, 1, "KiB");
  if (bytes < gibibyte) return with_unit(bytes, mebibyte, 1, "MiB");
  return with_unit(bytes, gibibyte, 2, "GiB");
}

}  // namespace arbitro::inline base
