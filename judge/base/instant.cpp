#include "base/instant.hpp"

#include <date/date.h>

#include <ctime>
#include <sstream>

#include "base/text/text.hpp"

namespace arbitro::inline base {
namespace {

namespace chrono = std::chrono;

/// Parses `value` from the start of `text`, using a format string of the date library, and removes
/// the parsed part from `text`. Returns whether it succeeded.
template <typename Value>
bool take_parsed(std::string& text, const std::string& format, Value& value) {
  // The newline is added because the library fails if the stream ends while it is looking for an
  // optional part.
  std::istringstream stream(text + "\n");
  if (!date::from_stream(stream, format.c_str(), value)) return false;
  std::getline(stream, text);
  return true;
}

/// Parses hours and minutes, and removes them from the start of `text`. Rejects "9:5" and "9:60",
/// which the date library alone would accept.
bool take_hours_and_minutes(std::string& text, const char* format, chrono::minutes& time) {
  const std::string whole = text;
  return take_parsed(text, format, time) && whole.ends_with(date::format("%M", time) + text);
}

/// Parses a time of day such as "9:00", "09:00:30" or "09:00:30.250", and removes it from the start
/// of `text`. "24:00" means the end of the day.
std::optional<Milliseconds> take_time_of_day(std::string& text) {
  chrono::minutes minutes{};
  chrono::nanoseconds seconds{};
  if (text.starts_with("24:00")) {
    minutes = chrono::days(1);
    text.erase(0, 5);
  } else if (!take_hours_and_minutes(text, "%H:%M", minutes)) {
    return std::nullopt;
  }
  if (text.starts_with(':')) {
    const std::string whole = text;
    if (!take_parsed(text, ":%S", seconds) || whole.ends_with("." + text) ||
        !whole.starts_with(date::format(":%S", chrono::floor<chrono::seconds>(seconds)))) {
      return std::nullopt;
    }
  }
  if (minutes + seconds > chrono::days(1)) return std::nullopt;
  return chrono::floor<Milliseconds>(minutes + seconds);
}

/// Reads "Z", "UTC", "+01", "+0100" or "+01:00".
std::optional<Milliseconds> parse_utc_offset(std::string_view text) {
  if (const std::string name = lower_case(text); name == "z" || name == "utc")
    return Milliseconds(0);
  if (!text.starts_with('+') && !text.starts_with('-')) return std::nullopt;
  std::string rest(text.substr(1));
  if (rest.size() <= 2) rest += ":00";
  chrono::minutes size{};
  if (!take_hours_and_minutes(rest, contains(rest, ":") ? "%H:%M" : "%H%M", size) ||
      !rest.empty() || size >= chrono::hours(15)) {
    return std::nullopt;
  }
  return text[0] == '-' ? -size : size;
}

Milliseconds host_offset_at(Instant instant) {
  const std::time_t time = chrono::floor<chrono::seconds>(instant).time_since_epoch().count();
  std::tm fields{};
  localtime_r(&time, &fields);
  return chrono::seconds(fields.tm_gmtoff);
}

/// Converts the host's local time `shown` to UTC. Returns nullopt if a clock change, such as for
/// daylight saving, makes that local time occur twice or never.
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

}  // namespace

std::optional<Instant> parse_instant(std::string_view text) {
  std::string rest(trim(text));
  date::year_month_day day{};
  if (!take_parsed(rest, "%F", day) || day.year() < date::year(1970) ||
      day.year() > date::year(9998) || rest.find_first_of("Tt ") != 0) {
    return std::nullopt;
  }
  rest = std::string(trim(rest.substr(1)));
  const auto time_of_day = take_time_of_day(rest);
  if (!time_of_day) return std::nullopt;
  const Instant shown = date::sys_days(day) + *time_of_day;
  if (rest.empty()) return from_host_time(shown);
  const auto offset = parse_utc_offset(trim(rest));
  return offset ? std::optional(shown - *offset) : std::nullopt;
}

std::string format_instant(Instant instant) {
  return date::format("%FT%TZ", chrono::floor<chrono::seconds>(instant));
}

}  // namespace arbitro::inline base
