#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace arbitro::inline base {

using Duration = std::chrono::microseconds;
using Bytes = std::int64_t;

constexpr Bytes kibibyte = 1024;
constexpr Bytes mebibyte = 1024 * kibibyte;
constexpr Bytes gibibyte = 1024 * mebibyte;

/// Reads "1", "1.5", "2 s" or "1500ms": from 1 ms to an hour. A bare number is seconds.
std::optional<Duration> parse_duration(std::string_view text);

/// Reads "256", "256MB", "64 KiB" or "1G": up to 1 TiB. A bare number is MiB, and MB means MiB.
std::optional<Bytes> parse_bytes(std::string_view text);

/// Reads a finite decimal such as "-1", "+.5" or "1e-6", and nothing else: no hex, inf or nan.
std::optional<long double> parse_decimal(std::string_view text);

std::string format_duration(Duration duration);
std::string format_bytes(Bytes bytes);

}  // namespace arbitro::inline base
