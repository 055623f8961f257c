#include "http/deferred_response.hpp"

namespace arbitro::http {

void DeferredResponse::complete(Response response) {
  const std::scoped_lock lock(mutex_);
  if (receiver_) {
    std::exchange(receiver_, nullptr)(std::move(response));
  } else {
    response_ = std::move(response);
  }
}

bool DeferredResponse::is_abandoned() const {
  const std::scoped_lock lock(mutex_);
  return is_abandoned_;
}

void DeferredResponse::send_to(Receiver receiver) {
  const std::scoped_lock lock(mutex_);
  if (response_) {
    receiver(std::move(*response_));
  } else {
    receiver_ = std::move(receiver);
  }
}

void DeferredResponse::abandon() {
  const std::scoped_lock lock(mutex_);
  is_abandoned_ = true;
  receiver_ = nullptr;
}

}  // namespace arbitro::http
