// Checks a line of JSON without building its tree, and picks out the short values near the top.
//
// The JSON library takes quadratic time on an object with many keys, and recurses when it copies a
// deep value. So a line is given to it only after this check.
#pragma once

#include <map>

#include "report/json/parts.hpp"

namespace arbitro::batch {

constexpr std::size_t max_outlined_string = 1024;

struct JsonOutline {
  /// The strings and whole numbers of the top two levels of objects, by paths such as "/id" and
  /// "/report/verdict". After an error, it has those that came before the error.
  std::map<std::string, report::Json> values;
  std::string error;  ///< Why the line is not acceptable JSON, or empty.

  /// Returns the string at `path`, or "" if there is none.
  std::string text_at(const std::string& path) const;
};

JsonOutline outline_of(std::string_view line);

}  // namespace arbitro::batch
