// Counts the open connections, in total and for each client address, and enforces their limits.
#pragma once

#include <mutex>

#include "http/head.hpp"
#include "http/loop.hpp"
#include "http/server.hpp"

namespace arbitro::http {

/// Only counts() is thread-safe. The other methods must be called on the event loop's thread.
class ConnectionCounter {
 public:
  /// `files` is the process's limit on open files. Connections may use only part of that limit, so
  /// that descriptors remain for the database, the sandbox and other uses.
  ConnectionCounter(const ServerOptions& options, std::size_t files);

  ServerCounts counts() const;
  void count_answer(int status);
  void count_streams(std::size_t streams);

  /// Returns true if so many over-limit connections are open that the server must refuse further
  /// ones at once, without waiting for their requests.
  bool is_overrun() const { return unwelcome_ > most_unwelcome_; }

 private:
  friend struct Peer;
  std::optional<Refusal> enter(const std::string& address);
  void leave(const std::string& address, bool welcome);

  std::size_t most_unwelcome_;
  std::size_t most_connections_;
  std::size_t most_per_address_;
  std::size_t unwelcome_ = 0;
  std::map<std::string, std::size_t> by_address_;
  mutable std::mutex mutex_;
  ServerCounts counts_;
};

/// A client's socket. The ConnectionCounter counts it for as long as this object exists.
struct Peer {
  Peer(Loop& loop, Descriptor socket, std::string its_address, ConnectionCounter& counter);
  ~Peer();

  Link link;
  const std::string address;
  ConnectionCounter& connection_counter;
  /// Set if the connection is over a limit. Holds the error to send to the client.
  const std::optional<Refusal> unwelcome;
};

}  // namespace arbitro::http
