#include "languages/admission.hpp"

#include <algorithm>
#include <optional>

#include "base/wire.hpp"

namespace arbitro::languages {
namespace {

constexpr Bytes max_slots = 16;
/// About the size of <bits/stdc++.h> when GCC 12 has precompiled it.
constexpr Bytes slot_size = 128 * mebibyte;
constexpr std::int64_t slot_lifetime_hours = 24;

struct Slot {
  Digest key;
  std::int64_t hour = 0;  ///< When it was last claimed, counted from the epoch.

  static auto fields(auto& self) { return std::tie(self.key, self.hour); }
};

}  // namespace

std::size_t slot_count(const engine::Store& store) {
  return store.is_short_of_space() ? 0 : std::min(max_slots, store.bound() / 2 / slot_size);
}

bool is_wanted_again(engine::Store& store, const Digest& key, const engine::Action& compilation) {
  std::string inputs;
  bool is_cacheable = true;
  for (const auto& [name, file] : compilation.inputs) {
    inputs += wire::encode(name, file.digest());
    is_cacheable = is_cacheable && file.is_stored();
  }
  const Digest record = digest_of("first to want " + key);
  if (const auto first = store.find_record(record))
    return !is_cacheable || *first != digest_of(inputs);
  store.put_record(record, digest_of(inputs));
  return false;
}

bool claim_slot(engine::Store& store, const Digest& key,
                std::chrono::system_clock::time_point now) {
  const Slot wanted{key, std::chrono::floor<std::chrono::hours>(now.time_since_epoch()).count()};
  std::optional<Digest> chosen;
  for (std::size_t index = slot_count(store); index > 0; --index) {
    const Digest record = digest_of("slot " + std::to_string(index));
    const auto bytes = store.find_record(record);
    const Slot slot = bytes ? wire::decode<Slot>(*bytes) : Slot();
    if (slot.key == key && slot.hour == wanted.hour) return true;
    if (slot.key == key || wanted.hour - slot.hour > slot_lifetime_hours) chosen = record;
    if (slot.key == key) break;
  }
  if (chosen) store.put_record(*chosen, wire::encode(wanted));
  return chosen.has_value();
}

}  // namespace arbitro::languages
