#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace arbitro::inline base {

/// A length of time in microseconds, the precision with which the sandbox measures.
using Duration = std::chrono::microseconds;
/// A length of time at the precision that a site stores, such as a contest's length or a penalty.
using Milliseconds = std::chrono::milliseconds;
using Bytes = std::int64_t;

constexpr Bytes kibibyte = 1024;
constexpr Bytes mebibyte = 1024 * kibibyte;
constexpr Bytes gibibyte = 1024 * mebibyte;

/// Reads a length of time up to 100 years, such as "500ms", "1.5 s", "1h30m", "2d" or "4:30" (hours
/// and minutes). Every number but 0 needs a unit.
std::optional<Duration> parse_duration(std::string_view text);

/// Reads a time limit from 1 ms to an hour. A number with no unit means seconds. The form "0:30" is
/// refused, since in a time limit it could mean either 30 minutes or 30 seconds.
std::optional<Duration> parse_time_limit(std::string_view text);

/// Reads a size of up to 1 TiB, such as "256", "256MB", "64 KiB" or "1G". A number with no unit
/// means MiB. All units are binary, so MB also means MiB.
std::optional<Bytes> parse_bytes(std::string_view text);

/// Reads a finite decimal such as "-1", "+.5" or "1e-6", and nothing else: no hex, inf or nan.
std::optional<long double> parse_decimal(std::string_view text);

/// Formats a program's running time: "0.5 ms", "250 ms" or "1.001 s".
std::string format_duration(Duration duration);

/// Formats a long time by its two largest units: "2 d 3 h", "1 h 30 min" or "45 s".
std::string format_long_duration(Milliseconds duration);

std::string format_bytes(Bytes bytes);

}  // namespace arbitro::inline base
