// Writes the lines of an event feed.
#pragma once

#include "icpc/notation.hpp"

namespace arbitro::icpc {

/// Returns the line that tells of the object, or a line for each of its runs. Only the last line
/// gets the token, if there is one, since a reader cannot resume between those runs.
std::string notifications_of(const FeedObject& object, const std::string& token = "");

}  // namespace arbitro::icpc
