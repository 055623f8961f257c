#pragma once

#include <condition_variable>
#include <cstddef>
#include <mutex>
#include <stop_token>

namespace arbitro::sandbox {

/// A counting semaphore that serves waiting threads strictly in order of arrival.
class FairSemaphore {
 public:
  /// Holds one or all of the semaphore's places until it is destroyed.
  class Permit {
   public:
    /// Blocks until it has acquired one place, or every place if `alone` is set.
    explicit Permit(FairSemaphore& semaphore, bool alone = false);
    Permit(const Permit&) = delete;
    Permit& operator=(const Permit&) = delete;
    ~Permit();

   private:
    FairSemaphore& semaphore_;
    std::size_t places_;
  };

  explicit FairSemaphore(std::size_t places) : places_(places), free_(places) {}

  /// Returns a token that is stopped as soon as the next request for every place has joined the
  /// line.
  std::stop_token next_request_for_all();

 private:
  std::size_t places_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::stop_source request_for_all_;
  std::size_t free_;
  std::size_t next_ticket_ = 0;
  std::size_t now_serving_ = 0;
};

}  // namespace arbitro::sandbox
