#pragma once

#include <list>
#include <memory>
#include <mutex>

#include "sandbox/host/host_process.hpp"
#include "sandbox/run/channel.hpp"
#include "sandbox/run/protocol.hpp"
#include "sandbox/run/sealed_files.hpp"

namespace arbitro::sandbox {

/// Prepared helpers. One is started whenever none is idle.
class HelperPool {
  struct Helper {
    std::unique_ptr<HelperProcess> process;
    Channel channel;  // Closed first, which is what makes the process exit.
  };

 public:
  /// The use of one helper for one run.
  class Lease {
   public:
    Lease(HelperPool& pool, std::list<Helper>::iterator helper) : pool_(pool), helper_(helper) {}
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;
    ~Lease() { pool_.give_back(helper_, reusable_); }

    const Channel& channel() const { return helper_->channel; }
    /// Says that the conversation came to its proper end. Otherwise the helper is dismissed.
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

  /// Throws Cancelled after shut_down().
  std::unique_ptr<Lease> lease();

  /// Stops every run, and returns when every helper has cleaned up. Safe from any thread.
  void shut_down();
  bool is_shut_down();

 private:
  void give_back(std::list<Helper>::iterator helper, bool reusable);

  Path program_;
  HelperSetup setup_;
  ProgramImages images_;
  std::mutex mutex_;
  std::list<Helper> idle_;
  std::list<Helper> busy_;
  bool shut_down_ = false;
};

}  // namespace arbitro::sandbox
