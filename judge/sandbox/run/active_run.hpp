#pragma once

#include <atomic>
#include <memory>

#include "sandbox/run.hpp"
#include "sandbox/run/helper_pool.hpp"

namespace arbitro::sandbox {

/// The judge's side of one run, from a prepared sandbox to its removal.
class ActiveRun {
 public:
  /// A run whose stdin and stdout are pipes to another program.
  struct Pipes {
    int reader = -1;
    int writer = -1;
  };

  /// Has a helper build the sandbox, and fills its work folder.
  ActiveRun(HelperPool& helpers, const RunRequest& request, const View& view,
            const Pipes* pipes = nullptr);
  ActiveRun(const ActiveRun&) = delete;
  ActiveRun& operator=(const ActiveRun&) = delete;
  ~ActiveRun() { release(); }

  /// Makes a FIFO in the work folder. Returns a handle on it that the program cannot redirect.
  Descriptor make_fifo(const std::string& name) const;

  pid_t init() const { return init_; }
  void start(const Partners& partners = {}) const;

  /// Readable when await() would not block.
  int ended() const { return lease_->channel().descriptor(); }
  Outcome await();

  /// The request's outputs. Only after await(), and before release().
  std::map<std::string, Descriptor> collect() const;

  /// Stops the program if it is running, and gives up the sandbox. Safe from any thread.
  void release();

 private:
  const RunRequest& request_;
  std::unique_ptr<HelperPool::Lease> lease_;
  pid_t init_ = 0;
  Descriptor work_folder_;
  std::atomic<bool> released_ = false;
};

}  // namespace arbitro::sandbox
