#include "sandbox/run/helper_pool.hpp"

#include <poll.h>

#include "base/errors.hpp"
#include "base/log.hpp"
#include "base/wire.hpp"

namespace arbitro::sandbox {

std::unique_ptr<HelperPool::Lease> HelperPool::lease() {
  std::unique_lock lock(mutex_);
  if (shut_down_) throw Cancelled();
  drop_dead_helpers();
  if (!idle_.empty()) {
    // Take the helper that has been idle longest: it has had the most time to clean up its last
    // run.
    busy_.splice(busy_.begin(), idle_, idle_.begin());
    return std::make_unique<Lease>(*this, busy_.begin());
  }
  auto [ours, theirs] = Channel::make_pair();
  busy_.push_front(
      {std::make_unique<HelperProcess>(program_, theirs.descriptor()), std::move(ours)});
  theirs = {};
  auto lease = std::make_unique<Lease>(*this, busy_.begin());
  lock.unlock();
  lease->channel().send(Tag::setup, wire::encode(setup_));
  lease->channel().expect(Tag::ready);
  return lease;
}

const ForkServerFiles* HelperPool::fork_server_files() {
  std::call_once(opened_fork_server_files_,
                 [&] { fork_server_files_ = open_fork_server_files(program_); });
  return fork_server_files_ ? &*fork_server_files_ : nullptr;
}

void HelperPool::drop_dead_helpers() {
  while (!idle_.empty()) {
    // An idle helper sends nothing, so any event on its channel means that it has exited.
    pollfd exited{idle_.front().channel.descriptor(), POLLIN};
    if (poll(&exited, 1, 0) <= 0) return;
    log_warning("an idle sandbox helper has died; another one takes its place");
    idle_.pop_front();
  }
}

void HelperPool::give_back(std::list<Helper>::iterator helper, bool reusable) {
  const std::scoped_lock lock(mutex_);
  if (reusable) {
    idle_.splice(idle_.end(), busy_, helper);
  } else {
    helper->channel.hang_up();
    busy_.erase(helper);
  }
}

void HelperPool::shut_down() {
  const std::scoped_lock lock(mutex_);
  shut_down_ = true;
  for (const auto* helpers : {&idle_, &busy_}) {
    for (const Helper& helper : *helpers) helper.channel.hang_up();
  }
  idle_.clear();
  for (const Helper& helper : busy_) {
    pollfd exited{helper.channel.descriptor(), POLLRDHUP};
    poll(&exited, 1, 5000);
  }
}

bool HelperPool::is_shut_down() {
  const std::scoped_lock lock(mutex_);
  return shut_down_;
}

}  // namespace arbitro::sandbox
