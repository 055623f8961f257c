#pragma once

#include <csignal>
#include <functional>
#include <future>
#include <list>
#include <mutex>
#include <optional>
#include <thread>

namespace arbitro::cli {

/// On Ctrl-C, SIGTERM or SIGHUP, runs the clean-ups and exits with 128 plus the signal's number,
/// whatever the other threads are doing. Make it before any other thread.
class Interruption {
 public:
  /// A clean-up that is due for as long as this object lives.
  class CleanUp {
   public:
    CleanUp(Interruption& interruption, std::function<void()> work);
    CleanUp(const CleanUp&) = delete;
    CleanUp& operator=(const CleanUp&) = delete;
    /// During an interruption this never returns, so what the clean-up uses stays alive.
    ~CleanUp();

   private:
    Interruption& interruption_;
    std::list<std::function<void()>>::iterator entry_;
  };

  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  /// The next signal only makes this ready, so that the caller can stop in good order. A second
  /// one interrupts as usual.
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
