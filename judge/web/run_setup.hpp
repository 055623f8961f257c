// The limits on a site's runs, and whether it offers Jobe's routes.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "base/units.hpp"
#include "http/address_range.hpp"

namespace arbitro::web {

struct JobeSetup {
  std::vector<http::AddressRange> trusted;  ///< Callers from these addresses need no key.
  int runs_per_minute = 6000;               ///< For each caller.
  /// Returns the version of a language on this host, or "" if it is not installed here.
  std::function<std::string(const std::string& id)> version_of;
};

struct RunSetup {
  int runs_per_minute = 30;  ///< For each user.
  std::size_t queue_length = 256;
  Duration most_time = std::chrono::seconds(10);
  Bytes most_memory = gibibyte;
  /// Returns the id of the language that is `named`, or else that of the file. Throws UsageError.
  std::function<std::string(const std::string& named, const std::string& filename,
                            std::string_view source)>
      language_of;
  std::optional<JobeSetup> jobe;
};

}  // namespace arbitro::web
