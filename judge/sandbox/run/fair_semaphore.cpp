#include "sandbox/run/fair_semaphore.hpp"

namespace arbitro::sandbox {

FairSemaphore::Permit::Permit(FairSemaphore& semaphore, bool alone)
    : semaphore_(semaphore), places_(alone ? semaphore.places_ : 1) {
  std::unique_lock lock(semaphore.mutex_);
  const std::size_t ticket = semaphore.next_ticket_++;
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

}  // namespace arbitro::sandbox
