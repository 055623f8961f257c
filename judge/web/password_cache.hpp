// Remembers which passwords were right, because Basic authentication sends one with every request
// and hashing it each time would take most of a server's CPU time.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "contest/user.hpp"

namespace arbitro::web {

/// Keeps only a keyed digest of each Authorization header. Thread-safe.
class PasswordCache {
 public:
  struct Entry {
    contest::Id user = 0;
    std::string stamp;  ///< The entry holds only while db::password_stamp() gives this.
  };

  PasswordCache();

  std::optional<Entry> find(const std::string& header) const;
  void remember(const std::string& header, Entry entry);
  void forget(const std::string& header);

 private:
  const std::string secret_;
  mutable std::mutex mutex_;
  std::map<std::string, Entry> entries_;
};

}  // namespace arbitro::web
