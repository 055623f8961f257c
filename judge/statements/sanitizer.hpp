// Makes a problem setter's HTML safe to put in a page. Callers need not include the Gumbo parser.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace arbitro::statements {

/// Takes the relative URL of a link or an image, and returns the URL to use in its place.
using UrlRewriter = std::function<std::string(std::string_view)>;

/// Returns `text` as it is written between tags.
std::string escaped(std::string_view text);

/// Returns properly nested HTML with only basic formatting elements and attributes. Comments and
/// other attributes are dropped. Other tags are shown as text, so that "vector<int>" stays visible.
/// Every URL that is not http, https, mailto, a data image or a fragment is treated as relative,
/// and passed to `rewrite`.
std::string sanitized(std::string_view html, const UrlRewriter& rewrite);

}  // namespace arbitro::statements
