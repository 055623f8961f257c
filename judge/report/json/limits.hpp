// Reads the `limits` object of a JSON request to run a program.
#pragma once

#include <optional>

#include "model/problem.hpp"
#include "report/json/parts.hpp"

namespace arbitro::report {

/// The limits that a request names. One that it leaves out, or gives as null, is absent.
struct RequestedLimits {
  std::optional<Duration> time;
  std::optional<Bytes> memory;
  std::optional<Bytes> output;

  /// Returns `limits`, with the requested values in place of its own.
  Limits applied_to(Limits limits) const;
};

/// Reads the numbers `time_ms`, `memory_kib` and `output_kib`, as `show --json` prints them, or
/// `time`, `memory` and `output` as problem.yaml spells them, such as "500ms" or 256. Throws
/// UsageError for any other key, for a value out of range, and for a limit that is given twice.
RequestedLimits limits_from_json(const Json& json);

}  // namespace arbitro::report
