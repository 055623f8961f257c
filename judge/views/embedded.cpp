#include "views/embedded.hpp"

#include <stdexcept>
#include <string>

namespace arbitro::views {

std::string_view embedded_file(std::string_view name) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.name == name) return file.bytes;
  }
  throw std::logic_error("the build embedded no file " + std::string(name));
}

}  // namespace arbitro::views
