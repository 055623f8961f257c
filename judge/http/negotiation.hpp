// Chooses the form of a response that a request asks for: compressed, in part, or not at all
// because the client has it already.
#pragma once

#include "http/compression.hpp"

namespace arbitro::http {

/// Applies the request's Accept-Encoding, If-None-Match, Range and If-Range to `response`.
///
/// A compressed body has an ETag of its own, and is always sent whole. A 304 keeps its body, which
/// is not sent but gives the Content-Length.
Response negotiated(const Request& request, Response response, GzipCache& cache);

}  // namespace arbitro::http
