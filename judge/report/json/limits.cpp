#include "report/json/limits.hpp"

#include <fmt/core.h>

#include "report/json/known_keys.hpp"

namespace arbitro::report {
namespace {

/// A limit has two keys: `name`, whose value may have a unit, and `name` with `unit` as a suffix,
/// whose value is a number.
struct LimitKeys {
  std::string name;
  std::string unit;
  std::string_view range;
  std::string_view example;
};

/// Returns the value as problem.yaml would spell it, or "" if it is neither a number nor a text.
std::string spelling_of_limit(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  return value.is_number() ? fmt::format("{:f}", value.get<double>()) : "";
}

template <typename Value>
std::optional<Value> read_one_limit(const Json& json, const LimitKeys& keys,
                                    std::optional<Value> (*parse)(std::string_view)) {
  const auto is_given = [&](const std::string& key) {
    return json.contains(key) && !json.at(key).is_null();
  };
  const std::string numeric = keys.name + "_" + keys.unit;
  if (is_given(keys.name) && is_given(numeric))
    throw UsageError(fmt::format("'limits' has both '{}' and '{}'; give one", keys.name, numeric));
  if (is_given(numeric)) {
    const Json& value = json.at(numeric);
    if (auto limit = parse(value.is_number() ? spelling_of_limit(value) + keys.unit : ""))
      return limit;
    throw UsageError(fmt::format("'limits.{}' must be a number, for {}", numeric, keys.range));
  }
  if (!is_given(keys.name)) return std::nullopt;
  if (auto limit = parse(spelling_of_limit(json.at(keys.name)))) return limit;
  throw UsageError(
      fmt::format("'limits.{}' must be {}, such as \"{}\"", keys.name, keys.range, keys.example));
}

}  // namespace

Limits RequestedLimits::applied_to(Limits limits) const {
  limits.time = time.value_or(limits.time);
  limits.memory = memory.value_or(limits.memory);
  limits.output = output.value_or(limits.output);
  return limits;
}

RequestedLimits limits_from_json(const Json& json) {
  if (json.is_null()) return {};
  if (!json.is_object())
    throw UsageError(R"('limits' must be an object, such as {"time_ms": 2000})");
  require_known_keys(json, "'limits'",
                     {"time_ms", "memory_kib", "output_kib", "time", "memory", "output"});
  RequestedLimits limits;
  limits.time =
      read_one_limit(json, {"time", "ms", "a time from 1 ms to an hour", "2s"}, parse_time_limit);
  limits.memory =
      read_one_limit(json, {"memory", "kib", "a size from 1 MiB to 1 TiB", "256 MiB"}, parse_bytes);
  limits.output =
      read_one_limit(json, {"output", "kib", "a size from 1 B to 1 TiB", "64 KiB"}, parse_bytes);
  if (limits.memory.value_or(mebibyte) < mebibyte)
    throw UsageError("the memory limit is too low: no program runs in less than 1 MiB");
  return limits;
}

}  // namespace arbitro::report
