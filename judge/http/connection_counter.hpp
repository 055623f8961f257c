// Counts the open connections, in total and for each client address, and enforces their limits.
#pragma once

#include <mutex>

#include "http/server.hpp"

namespace arbitro::http {

/// Only counts() is thread-safe. The other methods must be called on the network thread.
class ConnectionCounter {
 public:
  /// `files` is the process's limit on open files. Connections may use only part of that limit, so
  /// that descriptors remain for the database, the sandbox and other uses.
  ConnectionCounter(const ServerOptions& options, std::size_t files);

  ServerCounts counts() const;
  void count_answer(int status);
  void count_streams(std::size_t streams);

  /// Counts a new connection. If it is over a limit, returns the error to send to its client. A
  /// full server first calls `make_room`, which returns true if it has closed another connection.
  std::optional<Refusal> enter(const std::string& address, const std::function<bool()>& make_room);
  /// `welcome` is true if enter() returned no error for the connection.
  void leave(const std::string& address, bool welcome);

  /// Returns true if so many over-limit connections are open that the server must close further
  /// ones at once, without waiting for their requests.
  bool is_overrun() const { return unwelcome_ > most_unwelcome_; }

 private:
  std::size_t most_unwelcome_;
  std::size_t most_connections_;
  std::size_t most_per_address_;
  std::size_t unwelcome_ = 0;
  std::map<std::string, std::size_t> by_address_;
  mutable std::mutex mutex_;
  ServerCounts counts_;
};

}  // namespace arbitro::http
