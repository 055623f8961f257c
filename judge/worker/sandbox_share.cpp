#include "worker/sandbox_share.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"

namespace arbitro::worker {

/// Keeps a test's position among its user's tests while it exists.
class SandboxShare::QueuedTest {
 public:
  QueuedTest(SandboxShare& share, User& user) : share_(share), user_(user) {
    const std::scoped_lock lock(share.mutex_);
    position_ = user.tests.emplace(user.tests.end());
  }
  QueuedTest(const QueuedTest&) = delete;
  QueuedTest& operator=(const QueuedTest&) = delete;
  ~QueuedTest() {
    const std::scoped_lock lock(share_.mutex_);
    user_.tests.erase(position_);
    share_.changed_.notify_all();
  }

  /// Waits until the test may run. Returns the source that is stopped if it has to make way.
  std::stop_source await_place(const std::stop_token& stop) {
    std::unique_lock lock(share_.mutex_);
    const auto has_place = [&] {
      return std::cmp_less(std::distance(user_.tests.begin(), position_), user_.places);
    };
    if (!share_.changed_.wait(lock, stop, has_place)) throw Cancelled();
    *position_ = std::stop_source();
    return *position_;
  }

 private:
  SandboxShare& share_;
  User& user_;
  std::list<std::stop_source>::iterator position_;
};

SandboxShare::Job::Job(SandboxShare& share, contest::Id user)
    : share_(share), user_(share.join(user)) {}

SandboxShare::Job::~Job() { share_.leave(user_); }

void SandboxShare::Job::run(const Run& test, const std::stop_token& stop) const {
  QueuedTest queued(share_, user_);
  while (true) {
    std::stop_source source = queued.await_place(stop);
    const std::stop_callback on_stop(stop, [&] { source.request_stop(); });
    try {
      test(source.get_token());
      return;
    } catch (const Cancelled&) {
      if (stop.stop_requested() || !source.stop_requested()) throw;
    }
  }
}

SandboxShare::User& SandboxShare::join(contest::Id id) {
  const std::scoped_lock lock(mutex_);
  const auto known = std::ranges::find(users_, id, &User::id);
  User& user = known != users_.end() ? *known : users_.emplace_back(User{id});
  ++user.jobs;
  divide();
  return user;
}

void SandboxShare::leave(User& user) {
  const std::scoped_lock lock(mutex_);
  --user.jobs;
  users_.remove_if([](const User& one) { return one.jobs == 0; });
  divide();
}

void SandboxShare::divide() {
  const std::size_t count = users_.size();
  for (std::size_t index = 0; User& user : users_) {
    const std::size_t equal_part = places_ / count + (index++ < places_ % count ? 1 : 0);
    user.places = count == 1 ? SIZE_MAX : std::max<std::size_t>(equal_part, 1);
    for (std::size_t position = 0; std::stop_source& test : user.tests) {
      if (position++ >= user.places) test.request_stop();
    }
  }
  changed_.notify_all();
}

}  // namespace arbitro::worker
