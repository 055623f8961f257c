#pragma once

#include "classroom/layouts.hpp"

namespace arbitro::classroom {

/// Such as "{problem}/{student}-*.*". It matches a whole path, or a folder with all that is in it.
class PathPattern {
 public:
  /// Throws UsageError.
  PathPattern(const std::string& pattern, std::vector<std::string> problems);

  std::optional<Ownership> ownership_of(const std::string& path) const;

 private:
  struct Search;

  std::vector<std::string> parts_;  ///< Each is a field in braces, "*", "**" or one other byte.
  std::vector<std::string> problems_;
};

}  // namespace arbitro::classroom
