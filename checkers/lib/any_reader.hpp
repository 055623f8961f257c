// Lets one function serve a validator's StrictReader, a checker's LenientReader and an interactor's
// Conversation. This header is not part of the public interface.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include "lenient_reader.hpp"
#include "strict_reader.hpp"

namespace arbitro::detail {

template <class Reader>
inline constexpr bool is_strict = std::is_same_v<Reader, StrictReader>;

template <class Reader>
void read_space_if_strict([[maybe_unused]] Reader& reader) {
  if constexpr (is_strict<Reader>) reader.read_space();
}

template <class Reader>
void read_newline_if_strict([[maybe_unused]] Reader& reader) {
  if constexpr (is_strict<Reader>) reader.read_newline();
}

// Throws the reader's kind of error. It gives no position, because the item that `message` names
// need not be the one that was read last.
template <class Reader>
[[noreturn]] void reject([[maybe_unused]] const Reader& reader, const std::string& message) {
  if constexpr (is_strict<Reader>) {
    throw InvalidInput(message);
  } else {
    throw ReadError(reader.source(), message);
  }
}

// Calls `read(index)` for `count` items, and adds to a read error which item it is about, as in
// "(edge 3 of 9)". Building a name for every item instead would take longer than reading it.
template <class Reader, class Read>
void read_items(const Reader& reader, std::string_view noun, long long count, Read read) {
  using Error = std::conditional_t<is_strict<Reader>, InvalidInput, ReadError>;
  if (count < 0) throw std::invalid_argument("cannot read " + std::to_string(count) + " items");
  long long index = 0;
  try {
    for (; index < count; ++index) read(index);
  } catch (const Error& error) {
    reject(reader, std::string(error.what()) + " (" + std::string(noun) + " " +
                       std::to_string(index + 1) + " of " + std::to_string(count) + ")");
  }
}

}  // namespace arbitro::detail
