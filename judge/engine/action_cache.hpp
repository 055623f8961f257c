#pragma once

#include <span>

#include "engine/action.hpp"
#include "engine/store.hpp"
#include "sandbox/tier.hpp"

namespace arbitro::engine {

/// Names all that the results of these actions, run together, can depend on.
/// Nothing if one of their inputs is not stored.
std::optional<Digest> cache_key(std::span<const Action> actions, const sandbox::Tier& tier);

/// Nothing unless the record and all its files are there.
std::optional<std::vector<ActionResult>> recall_results(const Store& store, const Digest& key);

/// Moves the results' files into the store, and records the results under `key`.
void remember_results(Store& store, const Digest& key, std::vector<ActionResult>& results);

}  // namespace arbitro::engine
