// Makes a problem setter's HTML safe to put in a page. Gumbo stays behind this header.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace arbitro::statements {

/// Is given each relative URL of a link or an image, and returns the URL to use in its place.
using UrlRewriter = std::function<std::string(std::string_view)>;

/// Returns HTML that has only the elements and attributes of plain formatting, properly nested.
/// Comments and other attributes are dropped. Other tags show as text, as "vector<int>" must.
/// A URL that is not http, https, mailto, a data image or a fragment counts as relative.
std::string sanitized(std::string_view html, const UrlRewriter& rewrite);

}  // namespace arbitro::statements
