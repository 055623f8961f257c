// The helper's side of the fork servers. fork_server/protocol.hpp explains what they are.
#pragma once

#include <list>
#include <memory>

#include "sandbox/fork_server/protocol.hpp"
#include "sandbox/run/channel.hpp"

namespace arbitro::sandbox {

/// One fork server's process, which ends with this object.
class ForkServer {
 public:
  /// Starts the job's command as a server, and waits for it to be ready. The helper's root must
  /// show the job's view.
  ForkServer(const Job& job, const ForkServerFiles& files);
  ForkServer(const ForkServer&) = delete;
  ForkServer& operator=(const ForkServer&) = delete;
  ~ForkServer();

  /// Returns whether the interpreter became a server. It does not if it lacks what the hook needs.
  bool has_started() const { return has_started_; }

  bool has_died() const;

  /// Forks a process into the pid namespace of `init`. The process talks to the helper on `run`.
  void fork_into(pid_t init, const Channel& run) const;

 private:
  Channel channel_;
  pid_t process_ = -1;
  bool has_started_ = false;
};

/// The servers for a helper's most recent commands.
class ForkServers {
 public:
  /// Returns the server for the job, and starts it if need be. Returns null if the job's command
  /// must be executed instead.
  const ForkServer* server_for(const Job& job, const ForkServerFiles& files);

 private:
  struct Entry {
    std::string key;
    int requests = 0;
    std::unique_ptr<ForkServer> server;
  };

  std::list<Entry> recent_;
};

}  // namespace arbitro::sandbox
