#include "languages/placeholders.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace arbitro::languages {

std::vector<std::string> placeholders_in(std::string_view text) {
  std::vector<std::string> names;
  for (std::size_t open = 0; (open = text.find('{', open)) != std::string_view::npos;) {
    const std::size_t close = text.find('}', ++open);
    const std::string_view name = text.substr(open, close - open);
    if (close != std::string_view::npos && is_plain_name(replace_all(name, "+", ""))) {
      names.emplace_back(name);
    }
  }
  return names;
}

std::vector<std::string> expand(const std::vector<std::string>& words, const Placeholders& values) {
  std::vector<std::string> result;
  for (const std::string& word : words) {
    std::vector<std::string> expanded{word};
    for (const std::string& name : placeholders_in(word)) {
      const auto found = values.find(name);
      if (found == values.end()) continue;
      if (word == "{" + name + "}") {
        expanded = found->second;
      } else {
        expanded[0] = replace_all(expanded[0], "{" + name + "}", join(found->second, " "));
      }
    }
    std::ranges::move(expanded, std::back_inserter(result));
  }
  return result;
}

}  // namespace arbitro::languages
