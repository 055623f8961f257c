#pragma once

#include "report/html.hpp"

namespace arbitro {

/// A statement, without the title that it starts with. Formulas become <x-equation> elements.
/// Of its own HTML, only plain formatting is kept: comments are dropped, and the rest shows as
/// text. `files` is the address that relative links and pictures start from, with its last "/".
Html render_markdown(std::string_view markdown, const std::string& files);

}  // namespace arbitro
