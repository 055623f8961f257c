#pragma once

#include <span>
#include <stop_token>

#include "engine/action.hpp"
#include "engine/store.hpp"
#include "sandbox/sandbox.hpp"

namespace arbitro::engine {

/// Really runs one action, or a jury and its contestants in dialogue.
///
/// Timing varies, so judged actions that end by themselves just over the time limit, which they
/// share, are run again with nothing beside them, up to twice, and the quickest run counts.
std::vector<ActionResult> perform(std::span<const Action> actions, sandbox::Sandbox& sandbox,
                                  const Store& store, const std::stop_token& stop);

}  // namespace arbitro::engine
