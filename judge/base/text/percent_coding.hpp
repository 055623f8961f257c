// The percent-encoding of URLs. Boost.URL stays behind this header.
#pragma once

#include <string>
#include <string_view>

namespace arbitro::inline base {

/// All but letters, digits, "-._~" and the bytes of `kept` become %XX. `kept` must not hold "%".
std::string percent_encoded(std::string_view text, const char* kept = "");

/// A "+" stays as it is. Throws UsageError for a "%" without its two digits.
std::string percent_decoded(std::string_view text);

}  // namespace arbitro::inline base
