#include "engine/engine.hpp"

#include "base/log.hpp"
#include "engine/action_cache.hpp"
#include "engine/perform.hpp"

namespace arbitro::engine {
namespace {

/// Returns whether the results may be cached. They may not if an action other than a submission,
/// such as a compiler or checker, was killed or hit a limit, because the host may be the cause. Nor
/// may a failure of an action that has `remember_failure` off.
bool are_cacheable(std::span<const Action> actions, const std::vector<ActionResult>& results) {
  for (std::size_t i = 0; i < actions.size(); ++i) {
    const sandbox::Outcome& outcome = results[i].outcome;
    if (!actions[i].judged && outcome.ending != sandbox::Ending::exited) return false;
    if (!actions[i].remember_failure && !outcome.succeeded()) return false;
  }
  return true;
}

}  // namespace

/// A lock on one cache key, so that only one thread of this process works on that key at a time.
class Engine::KeyLock {
 public:
  KeyLock(Engine& engine, const Digest& key) : engine_(engine), key_(key) {
    std::unique_lock lock(engine.mutex_);
    engine.key_unlocked_.wait(lock, [&] { return engine.locked_keys_.insert(key).second; });
  }
  KeyLock(const KeyLock&) = delete;
  KeyLock& operator=(const KeyLock&) = delete;
  ~KeyLock() {
    const std::scoped_lock lock(engine_.mutex_);
    engine_.locked_keys_.erase(key_);
    engine_.key_unlocked_.notify_all();
  }

  bool was_refreshed() const {
    const std::scoped_lock lock(engine_.mutex_);
    return engine_.refreshed_.contains(key_);
  }
  void mark_refreshed() const {
    const std::scoped_lock lock(engine_.mutex_);
    engine_.refreshed_.insert(key_);
  }

 private:
  Engine& engine_;
  const Digest& key_;
};

Engine::Engine(Store& store, sandbox::Sandbox& sandbox, bool fresh)
    : store_(store), sandbox_(sandbox), fresh_(fresh) {
  sandbox.hide(store.folder());
  if (fresh) store.distrust_contents();
}

ActionResult Engine::run(const Action& action, Caching caching, const std::stop_token& stop) {
  return std::move(run_together({&action, 1}, caching, stop)[0]);
}

std::vector<ActionResult> Engine::run_together(std::span<const Action> actions, Caching caching,
                                               const std::stop_token& stop) {
  const auto key = caching == Caching::bypass ? std::nullopt : cache_key(actions, sandbox_.tier());
  if (!key) return perform(actions, sandbox_, store_, stop);

  const KeyLock key_lock(*this, *key);
  if (caching == Caching::reuse && (!fresh_ || key_lock.was_refreshed())) {
    if (auto results = find_cached_results(store_, *key)) {
      log_detail("cached: " + actions.back().label);
      return std::move(*results);
    }
  }
  std::vector<ActionResult> results = perform(actions, sandbox_, store_, stop);
  if (are_cacheable(actions, results)) {
    cache_results(store_, *key, results);
    if (fresh_) key_lock.mark_refreshed();
  }
  return results;
}

}  // namespace arbitro::engine
