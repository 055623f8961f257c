// The one thread that waits for all sockets and clocks. Boost.Asio stays behind this header.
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

  /// Runs tasks, in the order of their posting, until stop(). One that throws is logged.
  void run();

  /// These two are safe from any thread.
  void post(Task task);
  void stop();

 private:
  friend class Link;
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// A socket that never blocks, and an alarm. For the loop's thread only.
///
/// Its owner has one task, which looks at what can be done now, does it, and asks to be woken
/// again. A wish is fulfilled once and cannot be taken back, so the task may be woken for nothing.
class Link {
 public:
  Link(Loop& loop, Descriptor socket);
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  /// Closes the socket. The task may itself do this, and is never called afterwards.
  ~Link();

  int descriptor() const;

  void on_wake(Task task);
  void wake_when_readable();
  void wake_when_writable();
  /// Of several times, only the earliest is kept.
  void wake_by(Clock::time_point time);

  /// Some of what has come, perhaps none, valid until any link receives again. Nothing at the end.
  std::optional<std::string_view> receive(std::size_t most = SIZE_MAX);

  /// How many bytes of the two texts were taken, perhaps none. Nothing if the client is gone.
  std::optional<std::size_t> send(std::string_view first, std::string_view second = {});

 private:
  struct Parts;
  std::shared_ptr<Parts> parts_;
};

}  // namespace arbitro::http
