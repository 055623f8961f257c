#pragma once

#include "sandbox/helper/confinement.hpp"
#include "sandbox/helper/init.hpp"
#include "sandbox/helper/meter.hpp"
#include "sandbox/run/channel.hpp"

namespace arbitro::sandbox {

/// The helper's handle on a run's processes. When it goes, they are all dead.
class Program {
 public:
  /// Starts init, which makes the work folder and the program's process.
  Program(const Job& job, const Confinement& confinement, const Meter& meter, ProgramFiles files);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program() { stop_and_reap(); }

  pid_t init() const { return init_; }
  int work_folder() const { return work_folder_.get(); }

  /// Waits until all that is left for the program's process to do is to execute the command.
  /// Returns the descriptor that reports its refused attempts to fork, if there is one.
  Descriptor await_ready() const;
  void go() const { channel_.send(Tag::go); }
  void stop() const { channel_.hang_up(); }

  /// Readable when the last process has ended.
  int ended() const { return channel_.descriptor(); }
  Termination termination() const;

 private:
  void stop_and_reap() const;

  Channel channel_;
  pid_t init_ = -1;
  Descriptor work_folder_;
};

}  // namespace arbitro::sandbox
