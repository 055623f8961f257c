#pragma once

#include <mutex>
#include <optional>

#include "http/message.hpp"

namespace arbitro::http {

/// A response that the application supplies after its handler has returned. Meanwhile the
/// connection is suspended, and holds no thread. Thread-safe.
class DeferredResponse {
 public:
  using Receiver = std::function<void(Response)>;

  /// Supplies the response. Call it at most once. It is dropped if the request has been abandoned.
  void complete(Response response);

  /// Returns whether the client has hung up, or the server has stopped waiting.
  bool is_abandoned() const;

  // Only the server calls the two functions below.

  /// Passes the response to `receiver`, at once or from complete(), unless abandon() comes first.
  void send_to(Receiver receiver);
  void abandon();

 private:
  mutable std::mutex mutex_;
  std::optional<Response> response_;
  Receiver receiver_;
  bool is_abandoned_ = false;
};

}  // namespace arbitro::http
