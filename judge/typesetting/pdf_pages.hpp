// Turns the pages of a PDF into SVG pictures, with Poppler in the sandbox. The functions throw
// UnreadableStatement if Poppler is missing or cannot read the file.
#pragma once

#include "typesetting/tools.hpp"

namespace arbitro::typesetting {

engine::File first_page_as_svg(const Path& pdf, engine::Engine& engine);

/// Refuses a file of more than 50 pages.
std::vector<engine::File> pages_as_svg(const Path& pdf, engine::Engine& engine);

}  // namespace arbitro::typesetting
