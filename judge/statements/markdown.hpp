// Statements. The page and the list of its pictures come from one reading, so they always agree.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arbitro::statements {

/// HTML that is safe in a page, without the title that it starts with. Formulas become <x-equation>
/// elements. Of the text's own HTML, only plain formatting is kept: comments are dropped, and the
/// rest shows as text. Relative links and pictures start from the URL `files`, which ends in "/".
std::string markdown_to_html(std::string_view markdown, std::string_view files);

/// The relative paths that its pictures and links lead to, percent-decoded and with no "./", query
/// or fragment.
std::vector<std::string> linked_paths(std::string_view markdown);

}  // namespace arbitro::statements
