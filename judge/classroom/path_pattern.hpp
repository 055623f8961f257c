#pragma once

#include "classroom/layouts.hpp"

namespace arbitro::classroom {

/// The value of --pattern, such as "{problem}/{student}-*.*", which describes how a class's files
/// are named and arranged. A pattern matches either a file's whole path, or a folder and thereby
/// every file inside it.
class PathPattern {
 public:
  /// Throws UsageError if the pattern is invalid.
  PathPattern(const std::string& pattern, std::vector<std::string> problems);

  std::optional<Ownership> ownership_of(const std::string& path) const;

 private:
  struct Search;

  /// The pattern's tokens. Each is a field in braces, "*", "**" or one literal byte.
  std::vector<std::string> parts_;
  std::vector<std::string> problems_;
};

}  // namespace arbitro::classroom
