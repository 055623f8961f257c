// The event loop: a single thread that waits on all sockets and timers. This header hides
// Boost.Asio from its callers.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/os/descriptor.hpp"

namespace arbitro::http {

using Clock = std::chrono::steady_clock;
using Task = std::function<void()>;

class Loop {
 public:
  Loop();
  ~Loop();

  /// Runs tasks in the order in which they were posted, until stop() is called. If a task throws,
  /// the exception is logged and the loop continues.
  void run();

  /// post() and stop() may be called from any thread.
  void post(Task task);
  void stop();

 private:
  friend class Link;
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// A non-blocking socket together with a timer. Only the event loop's thread may use it.
///
/// The owner registers one callback with on_wake(). The callback does whatever work is possible,
/// and then asks to be woken again. Each request to be woken fires once and cannot be cancelled, so
/// the callback must tolerate being called when there is nothing to do.
class Link {
 public:
  Link(Loop& loop, Descriptor socket);
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  /// Closes the socket, after which the callback is never called. The callback itself may destroy
  /// the Link.
  ~Link();

  int descriptor() const;

  void on_wake(Task task);
  void wake_when_readable();
  void wake_when_writable();
  /// Asks to be woken at `time`. If several times are requested, only the earliest is kept.
  void wake_by(Clock::time_point time);

  /// Returns up to `most` received bytes, or an empty view if none are ready. Returns nullopt at
  /// the end of the input or on an error. All links share one buffer, so the view is valid only
  /// until the next receive() on any link.
  std::optional<std::string_view> receive(std::size_t most = SIZE_MAX);

  /// Sends as much of `first` and then `second` as the socket accepts. Returns the number of bytes
  /// sent, which may be 0, or nullopt if the client has disconnected.
  std::optional<std::size_t> send(std::string_view first, std::string_view second = {});

 private:
  struct Parts;
  std::shared_ptr<Parts> parts_;
};

}  // namespace arbitro::http
