// Requests and responses as plain values.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/instant.hpp"
#include "base/units.hpp"

namespace arbitro::http {

/// By name in lower case. Those of one name are joined with ", ", or for cookies with "; ".
using Headers = std::map<std::string, std::string>;

struct Request {
  std::string method;  ///< A HEAD is given as GET, and its answer loses the body.
  std::string path;    ///< As it was sent, so still percent-encoded.
  std::string query;   ///< The same, without the "?".
  Headers headers;
  std::string body;
  std::string address;  ///< The client's IP address.
  Instant received;     ///< When its last byte came; while the body is unread, the head's.

  /// The path with its query.
  std::string target() const { return query.empty() ? path : path + "?" + query; }

  /// Empty if there is none.
  std::string header(const std::string& name) const;
  std::string cookie(const std::string& name) const;
};

/// Shared, so that a thousand answers can be sent from one copy.
using Body = std::shared_ptr<const std::string>;

inline Body body_of(std::string text) {
  return std::make_shared<const std::string>(std::move(text));
}

struct Response {
  int status = 200;
  std::string type;
  Body body;
  /// A value with a control character in it is never sent: the answer becomes a 500.
  std::vector<std::pair<std::string, std::string>> headers;

  /// In place of `body`, for a large one: is called for piece 0, 1 and so on, on a handler's
  /// thread, as the client takes them, until they add up to `size`.
  std::function<std::string(std::size_t)> pieces;
  Bytes size = 0;

  /// If there are any, the answer is an event stream, which gets what is published on these.
  std::vector<std::string> topics;
};

}  // namespace arbitro::http
