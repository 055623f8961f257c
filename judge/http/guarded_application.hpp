#pragma once

#include "http/head.hpp"
#include "http/server.hpp"

namespace arbitro::http {

/// Calls an application. What it throws, or answers but cannot be sent, is logged and becomes a
/// 500.
class GuardedApplication {
 public:
  explicit GuardedApplication(Application& application) : application_(application) {}

  Response respond(const Request& request) const;
  std::optional<Response> admit(const Request& head, Bytes length) const;

  /// Nothing if the application failed.
  std::optional<bool> is_costly(const Request& request) const;

  /// Nothing if the application failed, or its piece is empty or has more than is `left`.
  static std::optional<std::string> piece(const Request& request, const Response& response,
                                          std::size_t index, Bytes left);

  /// In plain text if the application fails at this too.
  Response refusal(const Request& head, const Refusal& refusal) const;

  /// The 500.
  Response failure(const Request& head) const;

 private:
  Application& application_;
};

}  // namespace arbitro::http
