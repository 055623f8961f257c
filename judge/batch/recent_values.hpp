#pragma once

#include <algorithm>
#include <exception>
#include <list>
#include <memory>
#include <mutex>
#include <string>

#include "base/errors.hpp"

namespace arbitro::batch {

/// Keeps the most recently used values that are slow to make, up to a fixed number. Thread-safe.
template <typename Value>
class RecentValues {
 public:
  explicit RecentValues(std::size_t capacity) : capacity_(capacity) {}

  /// Returns the value for `key`, and calls `make` if it is not kept. Threads that ask for one key
  /// share one call. A PackageError or a JudgeError is kept and thrown again, since it would recur.
  std::shared_ptr<Value> take(const std::string& key, const auto& make) {
    const std::shared_ptr<Entry> entry = entry_for(key);
    const std::scoped_lock lock(entry->mutex);
    try {
      if (!entry->value && !entry->failure) entry->value = make();
    } catch (const PackageError&) {
      entry->failure = std::current_exception();
    } catch (const JudgeError&) {
      entry->failure = std::current_exception();
    }
    if (entry->failure) std::rethrow_exception(entry->failure);
    return entry->value;
  }

  /// Calls `visit` with each value. No call of take() may be in progress.
  void for_each(const auto& visit) const {
    for (const auto& entry : entries_) {
      if (entry->value) visit(*entry->value);
    }
  }

  void clear() {
    const std::scoped_lock lock(mutex_);
    entries_.clear();
  }

 private:
  struct Entry {
    std::string key;
    std::mutex mutex;
    std::shared_ptr<Value> value;
    std::exception_ptr failure;
  };

  std::shared_ptr<Entry> entry_for(const std::string& key) {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find(entries_, key, &Entry::key);
    if (found != entries_.end()) {
      entries_.splice(entries_.begin(), entries_, found);
    } else {
      entries_.emplace_front(std::make_shared<Entry>())->key = key;
      if (entries_.size() > capacity_) entries_.pop_back();
    }
    return entries_.front();
  }

  std::size_t capacity_;
  std::mutex mutex_;
  std::list<std::shared_ptr<Entry>> entries_;  ///< Most recently used first.
};

}  // namespace arbitro::batch
