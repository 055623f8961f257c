#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/os/descriptor.hpp"

namespace arbitro::test {

/// A raw TCP client of a server on this machine. No wait takes longer than a minute.
class Socket {
 public:
  /// Connects to 127.0.0.1, or throws HostFault.
  explicit Socket(std::uint16_t port);

  /// Returns false if the server did not take all of the text.
  bool send(std::string_view text);

  /// Reads until received() contains `text`. Returns false if the stream ends or times out first.
  bool read_until(std::string_view text);

  /// Reads until the server closes, and returns received(). Throws HostFault if it does not.
  const std::string& read_to_end();

  /// Returns all that has been read since the last forget(), or since connecting.
  const std::string& received() const { return received_; }
  void forget() { received_.clear(); }

  /// Closes the sending side. The server sees the end of its input, and can still answer.
  void finish_sending();
  void close() { socket_.close(); }

 private:
  Descriptor socket_;
  std::string received_;
};

}  // namespace arbitro::test
