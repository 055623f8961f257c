#pragma once

#include <csignal>
#include <functional>
#include <future>
#include <list>
#include <mutex>
#include <optional>
#include <thread>

namespace arbitro::cli {

/// Handles Ctrl-C, SIGTERM and SIGHUP on a thread of its own. On a signal, it runs the registered
/// clean-ups and exits with 128 plus the signal's number, whatever the other threads are doing.
/// Construct it before starting any other thread, so that all threads inherit its signal mask.
class Interruption {
 public:
  /// Registers a function to run on interruption, for as long as this object exists.
  class CleanUp {
   public:
    CleanUp(Interruption& interruption, std::function<void()> work);
    CleanUp(const CleanUp&) = delete;
    CleanUp& operator=(const CleanUp&) = delete;
    /// Unregisters the function. During an interruption this blocks until the process exits, which
    /// keeps alive the objects that the function uses.
    ~CleanUp();

   private:
    Interruption& interruption_;
    std::list<std::function<void()>>::iterator entry_;
  };

  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  /// Enables a graceful shutdown: the next signal makes the returned future ready instead of ending
  /// the process. A second signal ends the process as usual.
  std::future<void> expect_stop();

 private:
  void await_signal();

  sigset_t signals_{};
  std::mutex mutex_;
  std::list<std::function<void()>> clean_ups_;
  std::optional<std::promise<void>> stop_;
  bool finished_ = false;
  std::thread listener_;
};

}  // namespace arbitro::cli
