#pragma once

#include "base/os/files.hpp"
#include "base/text/text.hpp"

namespace arbitro::inline model {

/// Ranks how likely a source file is to be a program's entry point: 1 if the file is named "main"
/// or "__main__", 2 if its text mentions a main function, and otherwise 3, or 4 if it is named like
/// a file of unit tests. When no entry point is given, the first file with the lowest rank is used.
inline int entry_rank(const Path& name, std::string_view text) {
  const std::string stem = name.stem();
  if (lower_case(stem) == "main" || stem == "__main__") return 1;
  if (stem.starts_with("test_") || stem.ends_with("_test")) return 4;
  return contains(text, "main(") || contains(text, "main (") || contains(text, "__main__") ? 2 : 3;
}

}  // namespace arbitro::inline model
