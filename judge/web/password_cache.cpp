#include "web/password_cache.hpp"

#include "base/digest.hpp"
#include "db/credentials.hpp"

namespace arbitro::web {

PasswordCache::PasswordCache() : secret_(db::new_secret()) {}

std::optional<PasswordCache::Entry> PasswordCache::find(const std::string& header) const {
  const Digest key = digest_of(secret_ + header);
  const std::scoped_lock lock(mutex_);
  const auto found = entries_.find(key);
  return found == entries_.end() ? std::nullopt : std::optional(found->second);
}

void PasswordCache::remember(const std::string& header, Entry entry) {
  constexpr std::size_t most_entries = 20'000;
  const Digest key = digest_of(secret_ + header);
  const std::scoped_lock lock(mutex_);
  // The keys are digests, so this drops an arbitrary entry.
  if (entries_.size() >= most_entries) entries_.erase(entries_.begin());
  entries_[key] = std::move(entry);
}

void PasswordCache::forget(const std::string& header) {
  const Digest key = digest_of(secret_ + header);
  const std::scoped_lock lock(mutex_);
  entries_.erase(key);
}

}  // namespace arbitro::web
