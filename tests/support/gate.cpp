#include "support/gate.hpp"

#include <csignal>
#include <random>
#include <set>

#include "base/text/text.hpp"
#include "support/command.hpp"

namespace arbitro::test {

Gate::Gate() {
  std::random_device random;
  mark_ = "gate-" + std::to_string(random()) + "-" + std::to_string(random());
}

std::string Gate::code() const {
  // The signal is blocked before the mark appears, so it cannot come too early.
  return replace_all(R"(import os, signal, sys
if sys.argv[-1] != 'MARK':
  signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
  os.execv(sys.executable, sys.orig_argv + ['MARK'])
signal.sigwait([signal.SIGUSR1])
)",
                     "MARK", mark_);
}

bool Gate::is_reached() const {
  return eventually([&] { return !processes_with(mark_).empty(); });
}

bool Gate::open_until(const std::function<bool()>& condition) const {
  return eventually([&] {
    signal_all();
    return condition();
  });
}

bool Gate::let_through(std::size_t count) const {
  std::set<pid_t> passed;
  return eventually([&] {
    const std::vector<pid_t> alive = signal_all();
    passed.insert(alive.begin(), alive.end());
    return alive.empty() && passed.size() >= count;
  });
}

std::vector<pid_t> Gate::signal_all() const {
  std::vector<pid_t> marked = processes_with(mark_);
  for (const pid_t process : marked) kill(process, SIGUSR1);
  return marked;
}

}  // namespace arbitro::test
