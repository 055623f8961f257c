// The %XX of addresses.
#pragma once

#include <string>
#include <string_view>

namespace arbitro::inline base {

/// All but letters, digits, "-._~" and the bytes of `kept` become %XX.
std::string percent_encoded(std::string_view text, std::string_view kept = "");

/// A "+" stays as it is. Throws UsageError for a "%" without its two digits.
std::string percent_decoded(std::string_view text);

}  // namespace arbitro::inline base
