#pragma once

#include "sandbox/helper/confinement.hpp"
#include "sandbox/helper/fork_servers.hpp"
#include "sandbox/helper/init.hpp"
#include "sandbox/helper/meter.hpp"
#include "sandbox/run/channel.hpp"

namespace arbitro::sandbox {

/// The helper's handle on the processes of one run. The destructor returns only when they have all
/// ended.
class ProgramHandle {
 public:
  /// Starts init, which creates the work folder and forks the program's process. If `server` is
  /// not null, the process comes from there instead.
  ProgramHandle(const Job& job, const Confinement& confinement, const Meter& meter,
                ProgramFiles files, const ForkServer* server);
  ProgramHandle(const ProgramHandle&) = delete;
  ProgramHandle& operator=(const ProgramHandle&) = delete;
  ~ProgramHandle() { stop_and_reap(); }

  pid_t init() const { return init_; }
  int work_folder() const { return work_folder_.get(); }

  /// Waits until the program's process is confined and ready to execute the command. Returns the
  /// descriptor from SystemCallFilter::watch_for_forks(), or an empty one if forks are not watched.
  Descriptor await_ready() const;
  void go() const { channel_.send(Tag::go); }
  void stop() const { channel_.hang_up(); }

  /// Returns a descriptor that becomes readable when the run's last process has ended.
  int ended() const { return channel_.descriptor(); }
  Termination termination() const;

 private:
  void stop_and_reap() const;

  Channel channel_;
  pid_t init_ = -1;
  Descriptor work_folder_;
};

}  // namespace arbitro::sandbox
