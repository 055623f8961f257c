// Turns the parts of a request's head, as libmicrohttpd has parsed them, into a Request. A head is
// the request's first line and its headers.
#pragma once

#include <optional>
#include <string_view>

#include "http/message.hpp"

namespace arbitro::http {

constexpr std::size_t most_headers = 100;

/// The names and values of a message's headers, in their order.
using HeaderList = std::vector<std::pair<std::string, std::string>>;

struct Head {
  Request request;
  bool is_head_request = false;
  Bytes length = 0;  ///< The length of the request's body.
  /// Set if the request must be rejected. The other fields then hold whatever could be read.
  std::optional<Refusal> refusal;
};

/// Also rejects what libmicrohttpd lets through although a proxy could read it in another way, such
/// as two Content-Length headers.
Head read_head(std::string_view method, std::string_view target, const HeaderList& headers);

}  // namespace arbitro::http
