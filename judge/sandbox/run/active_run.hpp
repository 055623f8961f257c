#pragma once

#include <atomic>
#include <memory>

#include "sandbox/run.hpp"
#include "sandbox/run/helper_pool.hpp"

namespace arbitro::sandbox {

/// Controls one run from the judge's side, from setting up its sandbox to removing it. The run
/// itself takes place in a helper process (see protocol.hpp).
class ActiveRun {
 public:
  /// The pipe ends to use as stdin and stdout when the program talks to another program.
  struct Pipes {
    int reader = -1;
    int writer = -1;
  };

  /// Asks a helper to build the sandbox, then fills the work folder with the request's files.
  ActiveRun(HelperPool& helpers, const RunRequest& request, const View& view,
            const Pipes* pipes = nullptr);
  ActiveRun(const ActiveRun&) = delete;
  ActiveRun& operator=(const ActiveRun&) = delete;
  ~ActiveRun() { release(); }

  /// Creates a FIFO in the work folder. The returned O_PATH descriptor refers to that FIFO even if
  /// the program later replaces the name.
  Descriptor make_fifo(const std::string& name) const;

  pid_t init() const { return init_; }
  void start(const DialoguePeers& peers = {}) const;

  /// Returns a descriptor that becomes readable when await() would not block.
  int ended() const { return lease_->channel().descriptor(); }
  Outcome await();

  /// Opens the files that match RunRequest::outputs. Call it after await() and before release().
  std::map<std::string, Descriptor> collect() const;

  /// Stops the program if it is running, and lets the helper remove the sandbox. May be called from
  /// any thread.
  void release();

 private:
  const RunRequest& request_;
  std::unique_ptr<HelperPool::Lease> lease_;
  pid_t init_ = 0;
  Descriptor work_folder_;
  std::atomic<bool> released_ = false;
};

}  // namespace arbitro::sandbox
