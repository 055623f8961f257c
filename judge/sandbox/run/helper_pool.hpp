#pragma once

#include <list>
#include <memory>
#include <mutex>

#include "sandbox/host/host_process.hpp"
#include "sandbox/run/channel.hpp"
#include "sandbox/run/fork_server_use.hpp"
#include "sandbox/run/protocol.hpp"
#include "sandbox/run/sealed_files.hpp"

namespace arbitro::sandbox {

/// A pool of arbitro-sandbox helper processes, which are set up once and reused for many runs. A
/// new helper is started whenever none is idle.
class HelperPool {
  struct Helper {
    std::unique_ptr<HelperProcess> process;
    // Declared last so that it closes first. Closing the channel makes the process exit.
    Channel channel;
  };

 public:
  /// Exclusive use of one helper for one run.
  class Lease {
   public:
    Lease(HelperPool& pool, std::list<Helper>::iterator helper) : pool_(pool), helper_(helper) {}
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;
    ~Lease() { pool_.give_back(helper_, reusable_); }

    const Channel& channel() const { return helper_->channel; }
    /// Records that the run's exchange of messages finished normally, so that the helper returns to
    /// the pool. Without this call, the helper is shut down when the lease ends.
    void mark_reusable() { reusable_ = true; }

   private:
    HelperPool& pool_;
    std::list<Helper>::iterator helper_;
    bool reusable_ = false;
  };

  HelperPool(Path program, HelperSetup setup)
      : program_(std::move(program)), setup_(std::move(setup)) {}
  ~HelperPool() { shut_down(); }

  const Tier& tier() const { return setup_.tier; }
  ProgramImages& images() { return images_; }

  /// Returns null if the installation lacks those files.
  const ForkServerFiles* fork_server_files();

  /// Returns an idle helper, or starts a new one. Throws Cancelled after shut_down().
  std::unique_ptr<Lease> lease();

  /// Stops every run, and waits for the helpers to clean up. May be called from any thread.
  void shut_down();
  bool is_shut_down();

 private:
  /// Removes dead helpers from the front of `idle_`. The caller must hold `mutex_`.
  void drop_dead_helpers();
  void give_back(std::list<Helper>::iterator helper, bool reusable);

  Path program_;
  HelperSetup setup_;
  ProgramImages images_;
  std::once_flag opened_fork_server_files_;
  std::optional<ForkServerFiles> fork_server_files_;
  std::mutex mutex_;
  std::list<Helper> idle_;
  std::list<Helper> busy_;
  bool shut_down_ = false;
};

}  // namespace arbitro::sandbox
