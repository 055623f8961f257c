// Runs actions in the sandbox, or finds their results in the store.
//
// There is no graph to declare: callers ask for what they need, from as many threads as
// useful_threads() says, and pass one action's files on to the next. Since keys are made of
// contents, an edit redoes only what it changes.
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
  /// With `fresh`, only what this engine has stored is reused.
  Engine(Store& store, sandbox::Sandbox& sandbox, bool fresh = false);

  Store& store() const { return store_; }
  sandbox::Sandbox& sandbox() const { return sandbox_; }
  std::size_t useful_threads() const { return sandbox_.useful_threads(); }

  /// Threads that ask for the same action at once share one run of it.
  ActionResult run(const Action& action, Caching caching = Caching::reuse,
                   const std::stop_token& stop = {});
  /// One action, or a jury and then the contestants that it is in dialogue with.
  std::vector<ActionResult> run_together(std::span<const Action> actions, Caching caching,
                                         const std::stop_token& stop = {});

 private:
  class Claim;

  Store& store_;
  sandbox::Sandbox& sandbox_;
  bool fresh_;
  std::mutex mutex_;
  std::condition_variable claim_ended_;
  std::set<Digest> claimed_;
  std::set<Digest> refreshed_;
};

}  // namespace arbitro::engine
