// Decides which precompiled headers and class archives are worth their time and their disk space.
//
// The decisions are kept as records in the store, so all commands and workers share them. Two of
// those may race, and then at worst build one file too many.
#pragma once

#include <chrono>

#include "engine/action.hpp"
#include "engine/store.hpp"

namespace arbitro::languages {

/// Returns how many precompiled headers the store has room for: at most 16, and few enough to fill
/// no more than half of it. Returns 0 if its disk is nearly full.
std::size_t slot_count(const engine::Store& store);

/// Notes that `compilation` could use the file named by `key`, and returns whether an earlier
/// compilation could have too. The first one always gets false, so that repeating it finds its
/// result in the cache.
bool is_wanted_again(engine::Store& store, const Digest& key, const engine::Action& compilation);

/// Returns whether `key` has one of the store's slots, after giving it one if any is free. A slot
/// becomes free when it has not been claimed for a day. Its file is then left to pruning.
bool claim_slot(engine::Store& store, const Digest& key, std::chrono::system_clock::time_point now);

}  // namespace arbitro::languages
