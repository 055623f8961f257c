#pragma once

#include <string>
#include <string_view>

namespace arbitro::inline base {

/// A BLAKE2b-256 hash in lower-case hexadecimal, as `b2sum -l 256` prints it.
using Digest = std::string;

constexpr std::size_t digest_length = 64;

Digest digest_of(std::string_view bytes);
Digest digest_of_file(int file);

}  // namespace arbitro::inline base
