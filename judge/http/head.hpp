// Parses request heads and formats response heads. A head is a message's first line and its
// headers. This header hides Boost.Beast from its callers.
#pragma once

#include <optional>
#include <string_view>

#include "http/message.hpp"

namespace arbitro::http {

constexpr std::size_t most_headers = 100;

/// An error with which the server itself, rather than the application, rejects a request.
struct Refusal {
  int status = 0;
  std::string code;
  std::string message;
};

/// The properties of a request that affect how its response is sent.
struct Manner {
  bool keep_alive = false;
  bool without_body = false;
};

struct Head {
  Request request;
  Manner manner;
  Bytes length = 0;  ///< The length of the request's body.
  bool expects_continue = false;
  /// Set if the request must be rejected. The other fields then hold whatever could be parsed.
  std::optional<Refusal> refusal;
};

/// Parses a request head. `text` runs up to and including the blank line after the headers.
Head parse_head(std::string_view text);

/// Returns the response's status line and headers, including the blank line that ends them.
std::string head_of(const Response& response, bool keep_alive);

/// Returns the length of the response's body in bytes. The length does not apply to the response to
/// a HEAD request, or to an event stream.
Bytes length_of(const Response& response);

}  // namespace arbitro::http
