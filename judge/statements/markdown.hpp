// Renders problem statements from Markdown. The HTML and the list of linked files come from the
// same parser, so they always agree.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arbitro::statements {

/// Converts Markdown to HTML that is safe to embed in a page, and drops a leading <h1> title.
/// Formulas become <x-equation> elements. In raw HTML, only basic formatting tags are kept:
/// comments are dropped, and other tags are shown as text. Relative links and images are prefixed
/// with the URL `files`, which must end in "/".
std::string markdown_to_html(std::string_view markdown, std::string_view files);

/// Returns the text of the leading <h1> title, or an empty string if there is none or it has
/// markup.
std::string markdown_title(std::string_view markdown);

/// Returns the normalised file path in a relative URL, or an empty string for any other URL.
std::string path_in(std::string_view address);

/// Returns the relative paths that the statement's images and links refer to. The paths are
/// percent-decoded, and have no "./", query or fragment.
std::vector<std::string> linked_paths(std::string_view markdown);

}  // namespace arbitro::statements
