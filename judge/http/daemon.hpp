// Runs libmicrohttpd, and passes its callbacks to a Connection for each socket.
//
// The library starts no thread here. The network thread waits on descriptor() and calls run(), so
// the callbacks, the deadlines and the event streams all run on that thread and need no locks.
#pragma once

#include <unordered_map>

#include "http/connection.hpp"
#include "http/lingering.hpp"

struct MHD_Daemon;

namespace arbitro::http {

class Daemon {
 public:
  /// Throws HostFault if the library cannot start.
  Daemon(ServerContext& context, LingeringSockets& lingering);
  Daemon(const Daemon&) = delete;
  Daemon& operator=(const Daemon&) = delete;
  /// Waits for the running handlers, and closes all connections.
  ~Daemon();

  /// Accepts one connection from `listener`. Returns 0, or the errno if there was none to accept.
  int accept_from(int listener);

  /// Call run() when this descriptor is readable, and without waiting while has_work() is true.
  int descriptor() const;
  bool has_work() const;

  /// Does the reading and writing that is possible without blocking.
  void run();

  void check_deadlines();
  bool has_connections() const { return !connections_.empty(); }

 private:
  struct Callbacks;

  ServerContext& context_;
  LingeringSockets& lingering_;
  std::unordered_map<MHD_Connection*, Connection> connections_;
  MHD_Daemon* daemon_ = nullptr;
};

}  // namespace arbitro::http
