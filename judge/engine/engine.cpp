#include "engine/engine.hpp"

#include "base/log.hpp"
#include "engine/action_cache.hpp"
#include "engine/perform.hpp"

namespace arbitro::engine {
namespace {

/// A limit that stops a compiler or a checker may say more about the host than about the action.
bool are_repeatable(std::span<const Action> actions, const std::vector<ActionResult>& results) {
  for (std::size_t i = 0; i < actions.size(); ++i) {
    const sandbox::Outcome& outcome = results[i].outcome;
    if (!actions[i].judged && outcome.ending != sandbox::Ending::exited) return false;
    if (!actions[i].remember_failure && !outcome.succeeded()) return false;
  }
  return true;
}

}  // namespace

/// The sole right, within this process, to work on a key.
class Engine::Claim {
 public:
  Claim(Engine& engine, const Digest& key) : engine_(engine), key_(key) {
    std::unique_lock lock(engine.mutex_);
    engine.claim_ended_.wait(lock, [&] { return engine.claimed_.insert(key).second; });
  }
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;
  ~Claim() {
    const std::scoped_lock lock(engine_.mutex_);
    engine_.claimed_.erase(key_);
    engine_.claim_ended_.notify_all();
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

  const Claim claim(*this, *key);
  if (caching == Caching::reuse && (!fresh_ || claim.was_refreshed())) {
    if (auto results = recall_results(store_, *key)) {
      log_detail("cached: " + actions.back().label);
      return std::move(*results);
    }
  }
  std::vector<ActionResult> results = perform(actions, sandbox_, store_, stop);
  if (are_repeatable(actions, results)) {
    remember_results(store_, *key, results);
    if (fresh_) claim.mark_refreshed();
  }
  return results;
}

}  // namespace arbitro::engine
