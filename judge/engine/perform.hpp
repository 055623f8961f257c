#pragma once

#include <span>
#include <stop_token>

#include "engine/action.hpp"
#include "engine/store.hpp"
#include "sandbox/sandbox.hpp"

namespace arbitro::engine {

/// Runs one action, or an interactor or manager together with the contestant's processes that it
/// talks to, without using the cache.
///
/// Timing varies between runs. If the judged actions end by themselves just over the time limit,
/// they are run again with nothing else running, up to twice, and the fastest run counts. Several
/// judged actions share one time limit, so their CPU times are added up.
std::vector<ActionResult> perform(std::span<const Action> actions, sandbox::Sandbox& sandbox,
                                  const Store& store, const std::stop_token& stop);

}  // namespace arbitro::engine
