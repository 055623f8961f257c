#include "sandbox/run/fair_semaphore.hpp"

#include <utility>

namespace arbitro::sandbox {

FairSemaphore::Permit::Permit(FairSemaphore& semaphore, bool alone)
    : semaphore_(semaphore), places_(alone ? semaphore.places_ : 1) {
  std::unique_lock lock(semaphore.mutex_);
  const std::size_t ticket = semaphore.next_ticket_++;
  if (alone) {
    std::stop_source announcement = std::exchange(semaphore.request_for_all_, {});
    // The token's callbacks may take any lock.
    lock.unlock();
    announcement.request_stop();
    lock.lock();
  }
  semaphore.changed_.wait(
      lock, [&] { return semaphore.now_serving_ == ticket && semaphore.free_ >= places_; });
  ++semaphore.now_serving_;
  semaphore.free_ -= places_;
  if (semaphore.free_ > 0) semaphore.changed_.notify_all();
}

FairSemaphore::Permit::~Permit() {
  const std::scoped_lock lock(semaphore_.mutex_);
  semaphore_.free_ += places_;
  semaphore_.changed_.notify_all();
}

std::stop_token FairSemaphore::next_request_for_all() {
  const std::scoped_lock lock(mutex_);
  return request_for_all_.get_token();
}

}  // namespace arbitro::sandbox
