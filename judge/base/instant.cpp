#include "base/instant.hpp"

#include <array>
#include <cmath>
#include <ctime>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "base/units.hpp"

namespace arbitro::inline base {
namespace {

namespace chrono = std::chrono;

/// Removes the first byte if it is one of `bytes`.
bool take_one_of(std::string_view& text, std::string_view bytes) {
  const bool found = !text.empty() && contains(bytes, text.substr(0, 1));
  if (found) text.remove_prefix(1);
  return found;
}

std::string_view take_all_of(std::string_view& text, std::string_view bytes) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(bytes));
  text.remove_prefix(taken.size());
  return taken;
}

/// Removes up to `most` digits. Nothing for fewer than `least`, or for a number over `highest`.
std::optional<int> take_number(std::string_view& text, int least, int most, int highest) {
  int number = 0;
  int digits = 0;
  for (; digits < most && !text.empty() && is_digit(text[0]); ++digits) {
    number = number * 10 + (text[0] - '0');
    text.remove_prefix(1);
  }
  return digits >= least && number <= highest ? std::optional(number) : std::nullopt;
}

std::optional<chrono::sys_days> take_date(std::string_view& text) {
  const auto year = take_number(text, 4, 4, 9998);
  const auto month = take_one_of(text, "-") ? take_number(text, 1, 2, 12) : std::nullopt;
  const auto day = take_one_of(text, "-") ? take_number(text, 1, 2, 31) : std::nullopt;
  if (!year || *year < 1970 || !month || !day) return std::nullopt;
  const chrono::year_month_day date = chrono::year(*year) / *month / *day;
  return date.ok() ? std::optional(chrono::sys_days(date)) : std::nullopt;
}

/// "9:00", "09:00:30" or "09:00:30.250".
std::optional<Milliseconds> take_clock(std::string_view& text, int highest_hour) {
  const auto hours = take_number(text, 1, 3, highest_hour);
  const auto minutes = take_one_of(text, ":") ? take_number(text, 2, 2, 59) : std::nullopt;
  if (!hours || !minutes) return std::nullopt;
  const Milliseconds clock = chrono::hours(*hours) + chrono::minutes(*minutes);
  if (!take_one_of(text, ":")) return clock;
  const auto seconds = take_number(text, 2, 2, 59);
  const std::string fraction(take_one_of(text, ".") ? take_all_of(text, "0123456789") : "0");
  if (!seconds || fraction.empty()) return std::nullopt;
  return clock + chrono::seconds(*seconds) +
         Milliseconds(std::stoi((fraction + "00").substr(0, 3)));
}

/// "Z", "UTC", "+01", "+0100" or "+01:00".
std::optional<Milliseconds> parse_offset(std::string_view text) {
  if (const std::string name = lower_case(text); name == "z" || name == "utc")
    return Milliseconds(0);
  const int sign = text.starts_with('-') ? -1 : 1;
  const auto hours = take_one_of(text, "+-") ? take_number(text, 1, 2, 14) : std::nullopt;
  const auto minutes =
      take_one_of(text, ":") || !text.empty() ? take_number(text, 2, 2, 59) : std::optional(0);
  if (!hours || !minutes || !text.empty()) return std::nullopt;
  return sign * (chrono::hours(*hours) + chrono::minutes(*minutes));
}

Milliseconds host_offset_at(Instant instant) {
  const std::time_t time = chrono::floor<chrono::seconds>(instant).time_since_epoch().count();
  std::tm fields{};
  localtime_r(&time, &fields);
  return chrono::seconds(fields.tm_gmtoff);
}

/// The one moment at which the host's clocks show `shown`, if there is just one.
std::optional<Instant> from_host_time(Instant shown) {
  tzset();
  std::optional<Instant> found;
  for (const int days : {-1, 0, 1}) {
    const Milliseconds offset = host_offset_at(shown + chrono::days(days));
    const Instant moment = shown - offset;
    if (host_offset_at(moment) != offset) continue;
    if (found && *found != moment) return std::nullopt;
    found = moment;
  }
  return found;
}

struct TimeUnit {
  std::string_view symbol;
  std::string_view names;  ///< Each between spaces.
  Milliseconds size;
};

constexpr std::array<TimeUnit, 4> time_units{
    {{"d", " d day days ", chrono::days(1)},
     {"h", " h hr hrs hour hours ", chrono::hours(1)},
     {"min", " m min mins minute minutes ", chrono::minutes(1)},
     {"s", " s sec secs second seconds ", chrono::seconds(1)}}};

}  // namespace

std::optional<Instant> parse_instant(std::string_view text) {
  text = trim(text);
  const auto date = take_date(text);
  if (!date || !take_one_of(text, "Tt ")) return std::nullopt;
  text = trim(text);
  const auto clock = take_clock(text, 24);
  if (!clock || *clock > chrono::days(1)) return std::nullopt;
  if (text.empty()) return from_host_time(*date + *clock);
  const auto offset = parse_offset(trim(text));
  return offset ? std::optional(*date + *clock - *offset) : std::nullopt;
}

std::optional<Milliseconds> parse_span(std::string_view text) {
  constexpr Milliseconds longest = chrono::days(36'500);
  const std::string lowered = lower_case(trim(text));
  text = lowered;
  if (text == "0") return Milliseconds(0);
  if (text.empty() || contains(text, ":")) {
    const auto clock = take_clock(text, 999);
    return text.empty() ? clock : std::nullopt;
  }
  long double total = 0;
  for (const TimeUnit& unit : time_units) {
    std::string_view rest = trim(text);
    const auto number = parse_decimal(take_all_of(rest, "0123456789."));
    rest = trim(rest);
    const std::string name(take_all_of(rest, "abcdefghijklmnopqrstuvwxyz"));
    if (!number || !contains(unit.names, " " + name + " ")) continue;
    total += *number * static_cast<long double>(unit.size.count());
    text = rest;
  }
  if (!text.empty() || total > static_cast<long double>(longest.count())) return std::nullopt;
  return Milliseconds(std::llround(total));
}

std::string format_instant(Instant instant) {
  const auto day = chrono::floor<chrono::days>(instant);
  const chrono::year_month_day date(day);
  const chrono::hh_mm_ss clock(instant - day);
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                     clock.hours().count(), clock.minutes().count(), clock.seconds().count());
}

std::string format_span(Milliseconds span) {
  if (span <= -time_units.back().size) return "-" + format_span(-span);
  for (std::size_t index = 0; index + 1 < time_units.size(); ++index) {
    const TimeUnit& large = time_units[index];
    const TimeUnit& small = time_units[index + 1];
    if (span < large.size) continue;
    const auto rest = span % large.size / small.size;
    return fmt::format("{} {}", span / large.size, large.symbol) +
           (rest == 0 ? "" : fmt::format(" {} {}", rest, small.symbol));
  }
  return fmt::format("{} s", span / time_units.back().size);
}

}  // namespace arbitro::inline base
