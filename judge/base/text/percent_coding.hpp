// Percent-encoding and decoding for URLs. Callers need not include Boost.URL.
#pragma once

#include <string>
#include <string_view>

namespace arbitro::inline base {

/// Encodes every byte as %XX, except letters, digits, "-._~" and the bytes in `kept`. `kept` must
/// not contain "%".
std::string percent_encoded(std::string_view text, const char* kept = "");

/// Decodes %XX sequences. A "+" is not turned into a space. Throws UsageError if a "%" is not
/// followed by two hexadecimal digits.
std::string percent_decoded(std::string_view text);

}  // namespace arbitro::inline base
