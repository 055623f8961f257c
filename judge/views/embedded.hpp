// The templates, the assets and the compiled catalogues, which the build embeds in the programs.
#pragma once

#include <span>
#include <string_view>

namespace arbitro::views {

struct EmbeddedFile {
  std::string_view name;  ///< Such as "assets/site.js" or "po/it.mo".
  std::string_view bytes;
};

std::span<const EmbeddedFile> embedded_files();

/// Returns the contents of the file with this name. Throws std::logic_error if there is none.
std::string_view embedded_file(std::string_view name);

}  // namespace arbitro::views
