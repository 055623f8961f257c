// Stores the results of actions in the Store, under a key computed from the actions' inputs.
#pragma once

#include <span>

#include "engine/action.hpp"
#include "engine/store.hpp"
#include "sandbox/tier.hpp"

namespace arbitro::engine {

/// Returns a digest of everything that can affect the results of running `actions` together.
/// Returns nullopt if any input is not in the store; such actions cannot be cached.
std::optional<Digest> cache_key(std::span<const Action> actions, const sandbox::Tier& tier);

/// Returns the results cached under `key`, or nullopt if the record or any of its files is missing.
std::optional<std::vector<ActionResult>> find_cached_results(const Store& store, const Digest& key);

/// Moves the results' files into the store, and records the results under `key`.
void cache_results(Store& store, const Digest& key, std::vector<ActionResult>& results);

}  // namespace arbitro::engine
