#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arbitro {

/// The relative paths that a Markdown text's pictures and links lead to, percent-decoded and with
/// no "./", query or fragment. What stands in a code fence, a code span or a comment is no link.
std::vector<std::string> linked_paths(std::string_view markdown);

}  // namespace arbitro
