// Parses and formats dates with times. Callers need not include Howard Hinnant's date library.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "base/units.hpp"

namespace arbitro::inline base {

using Instant = std::chrono::sys_time<Milliseconds>;

inline Instant now() { return std::chrono::floor<Milliseconds>(std::chrono::system_clock::now()); }

/// Reads a date and time such as "2027-03-14 09:00". Seconds are optional, a "T" may replace the
/// space, and "Z" or an offset such as "+01:00" may follow. With no "Z" or offset, the time is in
/// the host's time zone, and the result is nullopt if a clock change skips or repeats that time.
std::optional<Instant> parse_instant(std::string_view text);

/// Returns the time in UTC, such as "2027-03-14T08:00:00Z".
std::string format_instant(Instant instant);

}  // namespace arbitro::inline base
