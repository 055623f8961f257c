#pragma once

#include "base/os/files.hpp"
#include "base/text/text.hpp"

namespace arbitro::inline model {

/// Among sources that come in no order, a program starts in the first with the lowest rank, from 1.
inline int entry_rank(const Path& name, std::string_view text) {
  const std::string stem = name.stem();
  if (lower_case(stem) == "main" || stem == "__main__") return 1;
  return contains(text, "main(") || contains(text, "main (") || contains(text, "__main__") ? 2 : 3;
}

}  // namespace arbitro::inline model
