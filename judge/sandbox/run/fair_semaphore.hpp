#pragma once

#include <condition_variable>
#include <cstddef>
#include <mutex>

namespace arbitro::sandbox {

/// Lets a bounded number of holders in, strictly in the order in which they came.
class FairSemaphore {
 public:
  class Pass {
   public:
    /// Waits for one place, or for all of them if `alone`.
    explicit Pass(FairSemaphore& semaphore, bool alone = false);
    Pass(const Pass&) = delete;
    Pass& operator=(const Pass&) = delete;
    ~Pass();

   private:
    FairSemaphore& semaphore_;
    std::size_t places_;
  };

  explicit FairSemaphore(std::size_t places) : places_(places), free_(places) {}

 private:
  std::size_t places_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::size_t free_;
  std::size_t next_ticket_ = 0;
  std::size_t now_serving_ = 0;
};

}  // namespace arbitro::sandbox
