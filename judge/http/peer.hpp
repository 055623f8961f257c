// The operations on one of libmicrohttpd's connections. Only the network thread may use them.
#pragma once

#include <chrono>
#include <span>

#include "http/head.hpp"

struct MHD_Connection;

namespace arbitro::http {

using Clock = std::chrono::steady_clock;

class Peer {
 public:
  /// Fills a buffer with the next bytes of a body, and returns their number. A reader that has none
  /// must suspend or close the Peer.
  using Reader = std::function<std::size_t(std::span<char>)>;

  explicit Peer(MHD_Connection* connection);
  Peer(const Peer&) = delete;
  Peer& operator=(const Peer&) = delete;

  int socket() const { return socket_; }
  std::string address() const;

  /// These two describe the current request, once all its headers have arrived.
  HeaderList headers() const;
  Bytes head_size() const;

  /// Makes the library leave the connection alone until resume(), even if the client disconnects.
  /// It may be called only from the library's request callback or from a Reader.
  void suspend();
  /// Does nothing unless the connection is suspended.
  void resume();
  bool is_suspended() const { return is_suspended_; }

  /// Starts to send `response`, with the body that `reader` supplies. The library allows this only
  /// from its request callback, and only before or after the request's body, not during it.
  void respond(const Response& response, bool keep_alive, Reader reader);

  /// Sends a short response while the request is still arriving, which the library cannot do, and
  /// then ends the output.
  void interrupt(const Response& response);

  /// Shuts the socket down. The library then finds that it is dead, and releases the connection.
  void close();
  bool is_closed() const { return is_closed_; }

 private:
  static ssize_t read(void* peer, std::uint64_t position, char* buffer, std::size_t size);

  MHD_Connection* connection_;
  int socket_;
  Reader reader_;
  bool is_suspended_ = false;
  bool is_closed_ = false;
};

}  // namespace arbitro::http
