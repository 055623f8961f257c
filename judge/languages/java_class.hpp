#pragma once

#include <string>
#include <string_view>

namespace arbitro::languages {

struct JavaNames {
  std::string file_class = "Main";  ///< What the file must be named after.
  std::string main_class = "Main";  ///< What to run, with its package.
};

JavaNames java_names(std::string_view source);

}  // namespace arbitro::languages
