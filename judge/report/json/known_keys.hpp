#pragma once

#include <algorithm>

#include <fmt/core.h>

#include "base/errors.hpp"
#include "base/text/encoding.hpp"
#include "report/json/parts.hpp"

namespace arbitro::report {

/// Throws UsageError if `object` has any key but the `known` ones. `name` is what the message calls
/// the object.
inline void require_known_keys(const Json& object, std::string_view name,
                               const std::vector<std::string>& known) {
  for (const auto& item : object.items()) {
    if (std::ranges::count(known, item.key()) > 0) continue;
    throw UsageError(fmt::format("unknown key {} in {}; {}", quoted_excerpt(item.key()), name,
                                 suggest(item.key(), known)));
  }
}

}  // namespace arbitro::report
