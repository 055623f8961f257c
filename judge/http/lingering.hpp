// Keeps closed connections' sockets open while their clients are still sending, and discards what
// arrives. Closing a socket that has unread input resets the connection, so a client whose upload
// was refused would never see why. libmicrohttpd closes its sockets at once.
#pragma once

#include <poll.h>

#include <deque>

#include "base/os/descriptor.hpp"
#include "http/peer.hpp"

namespace arbitro::http {

/// Only the network thread may use it.
class LingeringSockets {
 public:
  /// Keeps a duplicate of `socket`, unless its input has ended.
  void add(int socket);

  /// Appends an entry for each socket to `waits`.
  void watch(std::vector<pollfd>& waits) const;

  /// Discards input, and closes the sockets that have ended, fallen silent or run out of time.
  /// `waits` are the entries that watch() has just appended, after poll() has filled them in.
  void drain(std::span<const pollfd> waits);

 private:
  struct Entry {
    Descriptor socket;
    Clock::time_point added;
    Clock::time_point last_heard;
  };

  std::deque<Entry> entries_;
};

}  // namespace arbitro::http
