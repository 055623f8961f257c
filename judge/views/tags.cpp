#include "views/tags.hpp"

namespace arbitro::views {

std::string replace_tags(std::string_view text, std::string_view open, std::string_view close,
                         const std::function<std::string(const std::string&)>& replacement) {
  std::string result;
  for (std::size_t start = 0; (start = text.find(open)) != std::string_view::npos;) {
    const std::size_t inside = start + open.size();
    const std::size_t end = text.find(close, inside);
    if (end == std::string_view::npos) break;
    result += text.substr(0, start);
    result += replacement(std::string(text.substr(inside, end - inside)));
    text.remove_prefix(end + close.size());
  }
  return result.append(text);
}

}  // namespace arbitro::views
