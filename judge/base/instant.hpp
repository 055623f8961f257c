// Points in calendar time. Howard Hinnant's date library stays behind this header.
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
/// space, and "Z" or an offset such as "+01:00" may follow. Without those, the time is in the
/// host's zone, and is refused if a change of the clocks there skips it or repeats it.
std::optional<Instant> parse_instant(std::string_view text);

/// Returns the time in UTC, such as "2027-03-14T08:00:00Z".
std::string format_instant(Instant instant);

}  // namespace arbitro::inline base
