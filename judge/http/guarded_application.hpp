#pragma once

#include "http/compression.hpp"
#include "http/server.hpp"

namespace arbitro::http {

/// Wraps an Application so that its failures cannot harm the server. If the application throws, or
/// returns a response that is not valid HTTP, the error is logged and the client gets a 500.
class GuardedApplication {
 public:
  explicit GuardedApplication(Application& application) : application_(application) {}

  /// Returns the application's response, in the form that the request negotiates.
  Response respond(const Request& request);
  std::optional<Response> admit(const Request& head, Bytes length) const;

  /// Returns the result of Application::workload_of(), or nullopt if that call threw.
  std::optional<Workload> workload_of(const Request& request) const;

  /// Returns piece number `index` of the response's body. Returns nullopt if the application threw,
  /// or if the piece is empty or longer than the `left` bytes that remain to be sent.
  static std::optional<std::string> piece(const Request& request, const Response& response,
                                          std::size_t index, Bytes left);

  /// Returns what the response's source gives next, or nullopt if it threw.
  static std::optional<std::string> more_of(const Request& request, const Response& response);

  /// Asks the application to format `refusal` as a response. Uses plain text if that call fails.
  Response refusal(const Request& head, const Refusal& refusal) const;

  /// Returns the 500 response that reports an internal error.
  Response failure(const Request& head) const;

 private:
  Application& application_;
  GzipCache gzip_cache_;
};

}  // namespace arbitro::http
