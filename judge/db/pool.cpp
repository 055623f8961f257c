#include "db/pool.hpp"

namespace arbitro::db::sql {
namespace {

constexpr auto longest_wait = std::chrono::seconds(60);

}  // namespace

void Pool::lend(const Backend::Work& work) {
  std::unique_ptr<Connection> link = take();
  try {
    if (link && !link->is_sound()) link.reset();
    if (!link) link = connect_();
    work(*link);
  } catch (const TryAgain&) {
    // Whatever broke this connection has probably broken the idle ones too, so discard them.
    if (link && !link->is_sound()) {
      const std::scoped_lock lock(mutex_);
      idle_.clear();
    }
    give_back(std::move(link));
    throw;
  } catch (...) {
    give_back(std::move(link));
    throw;
  }
  give_back(std::move(link));
}

std::unique_ptr<Connection> Pool::take() {
  std::unique_lock lock(mutex_);
  if (free_ > 0) {
    --free_;
  } else {
    Waiter waiter;
    waiters_.push_back(&waiter);
    if (!waiter.woken.wait_for(lock, longest_wait, [&] { return waiter.is_admitted; })) {
      std::erase(waiters_, &waiter);
      throw HostFault("the database has been busy for a minute");
    }
  }
  if (idle_.empty()) return nullptr;
  std::unique_ptr<Connection> link = std::move(idle_.back());
  idle_.pop_back();
  return link;
}

void Pool::give_back(std::unique_ptr<Connection> link) {
  const std::scoped_lock lock(mutex_);
  if (link) idle_.push_back(std::move(link));
  if (waiters_.empty()) {
    ++free_;
    return;
  }
  waiters_.front()->is_admitted = true;
  waiters_.front()->woken.notify_one();
  waiters_.pop_front();
}

}  // namespace arbitro::db::sql
