// Answers a request for one range of a body's bytes.
#pragma once

#include <string_view>

#include "http/message.hpp"

namespace arbitro::http {

/// Returns the part of `whole` that the Range header `range` selects, with the status 206, or a 416
/// if the range starts past the end. Returns `whole` if the header is empty, is malformed, or lists
/// several ranges. A body in pieces needs its `piece_size`, and only the pieces in range are read.
Response range_of(Response whole, std::string_view range);

}  // namespace arbitro::http
