#pragma once

#include "base/os/files.hpp"

namespace arbitro::formats {

/// Returns whether CMS adds this file of sol/ to a submission, without compiling it by itself.
inline bool is_grader_header(const Path& file) {
  return file.extension() == ".h" || file.extension() == ".hpp" ||
         file.native().ends_with("lib.pas");
}

}  // namespace arbitro::formats
