#include "cli/interruption.hpp"

#include <pthread.h>
#include <unistd.h>

namespace arbitro::cli {

Interruption::CleanUp::CleanUp(Interruption& interruption, std::function<void()> work)
    : interruption_(interruption) {
  const std::scoped_lock lock(interruption.mutex_);
  entry_ = interruption.clean_ups_.insert(interruption.clean_ups_.begin(), std::move(work));
}

Interruption::CleanUp::~CleanUp() {
  const std::scoped_lock lock(interruption_.mutex_);
  interruption_.clean_ups_.erase(entry_);
}

Interruption::Interruption() {
  sigemptyset(&signals_);
  sigaddset(&signals_, SIGINT);
  sigaddset(&signals_, SIGTERM);
  struct sigaction hang_up{};
  sigaction(SIGHUP, nullptr, &hang_up);
  // Under nohup, SIGHUP is ignored and must stay ignored.
  if (hang_up.sa_handler != SIG_IGN) sigaddset(&signals_, SIGHUP);
  pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
  listener_ = std::thread([this] { await_signal(); });
}

Interruption::~Interruption() {
  {
    const std::scoped_lock lock(mutex_);
    finished_ = true;
  }
  pthread_kill(listener_.native_handle(), SIGINT);
  listener_.join();
}

std::future<void> Interruption::expect_stop() {
  const std::scoped_lock lock(mutex_);
  return stop_.emplace().get_future();
}

void Interruption::await_signal() {
  while (true) {
    int signal = 0;
    sigwait(&signals_, &signal);
    const std::scoped_lock lock(mutex_);
    if (finished_) return;
    if (!stop_) {
      for (const auto& clean_up : clean_ups_) clean_up();
      _exit(128 + signal);
    }
    stop_->set_value();
    stop_.reset();
  }
}

}  // namespace arbitro::cli
