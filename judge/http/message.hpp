// Requests and responses as plain values.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/instant.hpp"
#include "base/units.hpp"

namespace arbitro::http {

/// Maps lower-case header names to values. The values of a repeated header are joined with ", ", or
/// with "; " for Cookie.
using Headers = std::map<std::string, std::string>;

struct Request {
  /// A HEAD request appears here as GET; the server then omits the response's body.
  std::string method;
  std::string path;   ///< The path as the client sent it, still percent-encoded.
  std::string query;  ///< The query string without the "?", still percent-encoded.
  Headers headers;
  std::string body;
  std::string address;  ///< The client's IP address.
  /// When the request's last byte arrived. Until the body has been read, this is when the headers
  /// ended.
  Instant received;

  /// Returns the path together with the query string.
  std::string target() const { return query.empty() ? path : path + "?" + query; }

  /// Returns the value of the named header or cookie, or an empty string if the request has none.
  std::string header(const std::string& name) const;
  std::string cookie(const std::string& name) const;
};

/// A response body. It is a shared pointer, so that many responses can be sent from one copy.
using Body = std::shared_ptr<const std::string>;

inline Body body_of(std::string text) {
  return std::make_shared<const std::string>(std::move(text));
}

class DeferredResponse;

/// The server compresses a text body if the client accepts that. If a response has an ETag header,
/// the server also answers If-None-Match and Range, and compresses a shared `body` only once.
struct Response {
  int status = 200;
  std::string type;
  Body body;
  /// If a header's value contains a control character, the server sends a 500 instead.
  std::vector<std::pair<std::string, std::string>> headers;

  /// Supplies a large body piece by piece, in place of `body`. The server calls it on a handler
  /// thread with index 0, 1 and so on, as the client reads, until the pieces total `size` bytes.
  std::function<std::string(std::size_t)> pieces;
  Bytes size = 0;
  /// The size of every piece but the last. Without it, a client cannot ask for a range of `pieces`.
  Bytes piece_size = 0;

  /// If not empty, the response is an event stream that receives the events published to these
  /// topics.
  std::vector<std::string> topics;
  /// If set, the stream has the given `type`, and its text comes from here. The server calls this
  /// on a handler thread, and only when all earlier text has been sent. After "" it waits for an
  /// event on one of the topics, and sends a line break as a keep-alive. nullopt ends the stream.
  std::function<std::optional<std::string>()> source;
  /// Marks the event stream of a client that has not logged in. Such streams have limits of their
  /// own, and are closed when other clients need their connections.
  bool is_anonymous = false;

  /// The size of a compressed body shows whether an attacker's text in it matches a secret in it
  /// (the BREACH attack). Clear `may_compress` if a body can hold both. If the secret is known, set
  /// `secret` instead: each occurrence is then compressed apart from the rest of the body.
  bool may_compress = true;
  std::string secret;

  /// The server waits this long before it sends the response. The wait holds no thread.
  Milliseconds delay{};

  /// If set, the server waits for that response instead, and sends it uncompressed, with these
  /// `headers` added.
  std::shared_ptr<DeferredResponse> deferred;

  /// Returns the length of the body, whether it is in `body` or in `pieces`.
  Bytes length() const;
};

/// An error with which the server itself, rather than the application, rejects a request.
struct Refusal {
  int status = 0;
  std::string code;
  std::string message;
};

}  // namespace arbitro::http
