#include "base/units.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include <fmt/core.h>

#include "base/text/text.hpp"

namespace arbitro::inline base {
namespace {

struct Unit {
  /// The unit's spellings, separated by spaces. The first is the one that is printed.
  std::string_view names;
  std::int64_t size;
};

/// The sizes are in microseconds.
constexpr std::array<Unit, 5> time_units{{{"d day days", 86'400'000'000},
                                          {"h hr hrs hour hours", 3'600'000'000},
                                          {"min m mins minute minutes", 60'000'000},
                                          {"s sec secs second seconds", 1'000'000},
                                          {"ms", 1'000}}};

constexpr std::array<Unit, 4> size_units{
    {{"gib gb g", gibibyte}, {"mib mb m", mebibyte}, {"kib kb k", kibibyte}, {"b", 1}}};

/// Removes and returns the longest prefix of `text` that consists of characters in `bytes`. The
/// whitespace after that prefix is removed too.
std::string take_all_of(std::string_view& text, std::string_view bytes) {
  std::string taken(text.substr(0, text.find_first_not_of(bytes)));
  text = trim(text.substr(taken.size()));
  return taken;
}

/// If `text` starts with a number and this unit, removes both and returns the quantity.
std::optional<long double> take_quantity(std::string_view& text, const Unit& unit) {
  std::string_view rest = text;
  const auto number = parse_decimal(take_all_of(rest, "0123456789."));
  const std::string name = take_all_of(rest, "abcdefghijklmnopqrstuvwxyz");
  if (!number || std::ranges::count(words_of(unit.names), name) == 0) return std::nullopt;
  text = rest;
  return *number * static_cast<long double>(unit.size);
}

/// Rewrites "4:30" as "4h30m", and "4:30:15.5" as "4h30m15.5s". Other forms give an empty text.
std::string clock_form_with_units(std::string_view text) {
  const auto is_below_60 = [](std::string_view part) {
    return part.size() == 2 && is_digit(part[0]) && is_digit(part[1]) && part[0] < '6';
  };
  const std::vector<std::string> parts = split(text, ':');
  if (parts.size() < 2 || parts.size() > 3 || join(parts, ":") != text ||
      !std::ranges::all_of(parts[0], is_digit) || !is_below_60(parts[1])) {
    return "";
  }
  const std::string seconds = parts.size() == 3 ? parts[2] : "00";
  if (!is_below_60(seconds.substr(0, seconds.find('.'))) || !parse_decimal(seconds)) return "";
  return fmt::format("{}h{}m{}s", parts[0], parts[1], seconds);
}

/// Returns `text` in lower case, and appends `unit` if `text` is a number with no unit.
std::string with_default_unit(std::string_view text, std::string_view unit) {
  return lower_case(trim(text)).append(parse_decimal(trim(text)) ? unit : "");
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
  constexpr Duration longest = std::chrono::days(36'500);
  text = trim(text);
  if (text == "0") return Duration(0);
  const std::string written = contains(text, ":") ? clock_form_with_units(text) : lower_case(text);
  std::string_view rest = written;
  long double total = 0;
  for (const Unit& unit : time_units) total += take_quantity(rest, unit).value_or(0);
  if (written.empty() || !rest.empty() || total > static_cast<long double>(longest.count()))
    return std::nullopt;
  return Duration(std::llround(total));
}

std::optional<Duration> parse_time_limit(std::string_view text) {
  if (contains(text, ":")) return std::nullopt;
  const auto time = parse_duration(with_default_unit(text, "s"));
  return time >= Milliseconds(1) && time <= std::chrono::hours(1) ? time : std::nullopt;
}

std::optional<Bytes> parse_bytes(std::string_view text) {
  const std::string written = with_default_unit(text, "mib");
  for (const Unit& unit : size_units) {
    std::string_view rest = written;
    const long double size = std::round(take_quantity(rest, unit).value_or(0));
    if (rest.empty() && size >= 1 && size <= 1024 * gibibyte) return static_cast<Bytes>(size);
  }
  return std::nullopt;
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

std::string format_long_duration(Milliseconds duration) {
  if (duration <= -std::chrono::seconds(1)) return "-" + format_long_duration(-duration);
  const auto count_of = [](std::int64_t time, const Unit& unit) {
    return fmt::format("{} {}", time / unit.size, words_of(unit.names)[0]);
  };
  constexpr std::size_t seconds = 3;
  const std::int64_t time = Duration(duration).count();
  for (std::size_t index = 0; index < seconds; ++index) {
    const Unit& large = time_units[index];
    const Unit& small = time_units[index + 1];
    if (time < large.size) continue;
    const std::int64_t rest = time % large.size;
    return count_of(time, large) + (rest < small.size ? "" : " " + count_of(rest, small));
  }
  return count_of(time, time_units[seconds]);
}

std::string format_bytes(Bytes bytes) {
  if (bytes < kibibyte) return fmt::format("{} B", bytes);
  if (bytes < mebibyte) return with_unit(bytes, kibibyte, 1, "KiB");
  if (bytes < gibibyte) return with_unit(bytes, mebibyte, 1, "MiB");
  return with_unit(bytes, gibibyte, 2, "GiB");
}

}  // namespace arbitro::inline base
