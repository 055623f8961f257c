// A compact binary serialisation for messages to the sandbox helper, cache keys and cache records.
// It is not portable between machines. To be serialisable, a struct lists its members in `static
// auto fields(auto& self)`. Different values of a type never have the same encoding.
#pragma once

#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

#include "base/errors.hpp"

namespace arbitro::inline base::wire {

template <typename Value>
concept Record = requires(Value value) { Value::fields(value); };

template <typename Value>
concept Sequence = requires(Value value) { value.resize(0); };

template <typename Value>
void append(std::string& bytes, const Value& value) {
  if constexpr (Record<Value>) {
    std::apply([&](const auto&... field) { (append(bytes, field), ...); }, Value::fields(value));
  } else if constexpr (std::is_same_v<Value, std::string>) {
    append(bytes, value.size());
    bytes += value;
  } else if constexpr (Sequence<Value>) {
    append(bytes, value.size());
    for (const auto& item : value) append(bytes, item);
  } else {
    static_assert(std::has_unique_object_representations_v<Value>);
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
}

inline std::string_view take(std::string_view& bytes, std::size_t size) {
  if (size > bytes.size()) throw HostFault("an internal message is cut short");
  const std::string_view taken = bytes.substr(0, size);
  bytes.remove_prefix(size);
  return taken;
}

template <typename Value>
void extract(std::string_view& bytes, Value& value) {
  if constexpr (Record<Value>) {
    std::apply([&](auto&... field) { (extract(bytes, field), ...); }, Value::fields(value));
  } else if constexpr (Sequence<Value>) {
    std::size_t size = 0;
    extract(bytes, size);
    if constexpr (std::is_same_v<Value, std::string>) {
      value = take(bytes, size);
    } else {
      for (std::size_t i = 0; i < size; ++i) extract(bytes, value.emplace_back());
    }
  } else {
    take(bytes, sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
  }
}

template <typename... Values>
std::string encode(const Values&... values) {
  std::string bytes;
  (append(bytes, values), ...);
  return bytes;
}

template <typename Value>
Value decode(std::string_view bytes) {
  Value value{};
  extract(bytes, value);
  return value;
}

}  // namespace arbitro::inline base::wire
