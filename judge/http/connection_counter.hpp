// Who is connected, and whether there is room for one more.
#pragma once

#include <mutex>

#include "http/head.hpp"
#include "http/loop.hpp"
#include "http/server.hpp"

namespace arbitro::http {

/// Only counts() is safe from other threads than the loop's.
class ConnectionCounter {
 public:
  /// Leaves some of the process's `files` to the database, the sandbox and the rest.
  ConnectionCounter(const ServerOptions& options, std::size_t files);

  ServerCounts counts() const;
  void count_answer(int status);
  void count_streams(std::size_t streams);

  /// Whether so many are being turned away that one more cannot be waited for.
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

/// A client's socket, which is counted for as long as it is open.
struct Peer {
  Peer(Loop& loop, Descriptor socket, std::string its_address, ConnectionCounter& its_census);
  ~Peer();

  Link link;
  const std::string address;
  ConnectionCounter& connection_counter;
  const std::optional<Refusal> unwelcome;  ///< Why there is no room for it.
};

}  // namespace arbitro::http
