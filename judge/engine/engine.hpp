// Runs actions in the sandbox, or returns their cached results from the store.
//
// Callers declare no dependency graph. They run the actions that they need, from up to
// useful_threads() threads, and pass one action's output files to the next. Cache keys depend on
// file contents, so after an edit only the actions whose inputs changed run again.
#pragma once

#include <condition_variable>
#include <mutex>
#include <set>
#include <span>
#include <stop_token>

#include "engine/action.hpp"
#include "engine/store.hpp"
#include "sandbox/sandbox.hpp"

namespace arbitro::engine {

class Engine {
 public:
  /// With `fresh`, results cached earlier are ignored; only those stored by this Engine are reused.
  Engine(Store& store, sandbox::Sandbox& sandbox, bool fresh = false);

  Store& store() const { return store_; }
  sandbox::Sandbox& sandbox() const { return sandbox_; }
  std::size_t useful_threads() const { return sandbox_.useful_threads(); }

  /// Runs `action`, or returns its cached result. Threads that request the same action at the same
  /// time share a single run.
  ActionResult run(const Action& action, Caching caching = Caching::reuse,
                   const std::stop_token& stop = {});
  /// Works like run(), for either a single action or a dialogue (programs that talk to each other).
  /// For a dialogue, `actions` has the interactor or manager first, and then the contestant's
  /// processes.
  std::vector<ActionResult> run_together(std::span<const Action> actions, Caching caching,
                                         const std::stop_token& stop = {});

 private:
  class KeyLock;

  Store& store_;
  sandbox::Sandbox& sandbox_;
  bool fresh_;
  std::mutex mutex_;
  std::condition_variable key_unlocked_;
  std::set<Digest> locked_keys_;
  std::set<Digest> refreshed_;
};

}  // namespace arbitro::engine
