// Moments and long stretches of time, as a contest needs them.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace arbitro::inline base {

using Milliseconds = std::chrono::milliseconds;
using Instant = std::chrono::sys_time<Milliseconds>;

inline Instant now() { return std::chrono::floor<Milliseconds>(std::chrono::system_clock::now()); }

/// Reads "2027-03-14 09:00", with seconds or not, with a "T" or a space, and with "Z" or an offset
/// such as "+01:00". With neither, it is in the host's time zone, and gives nothing if the clocks
/// there skip it or show it twice.
std::optional<Instant> parse_instant(std::string_view text);

/// Reads "5h", "90m", "1h30m", "45 s", "2d" or "4:30" (hours and minutes). Only 0 needs no unit.
std::optional<Milliseconds> parse_span(std::string_view text);

/// "2027-03-14T08:00:00Z".
std::string format_instant(Instant instant);

/// The two largest units: "2 d 3 h", "1 h 30 min", "45 s".
std::string format_span(Milliseconds span);

}  // namespace arbitro::inline base
