// Parses the JSON body of a request.
#pragma once

#include "report/json/parts.hpp"

namespace arbitro::web {

/// Throws a 400 Denial if the text is not JSON, or has too many parts.
report::Json parse_bounded(const std::string& text);

/// Returns the object's member, or null if it has none.
const report::Json& member_of(const report::Json& object, const char* key);

/// Returns the object's member, or nullopt if that is absent or null. Throws a 400 Denial if it is
/// anything but a string.
std::optional<std::string> text_member(const report::Json& object, const char* key);

}  // namespace arbitro::web
