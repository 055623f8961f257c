#include "views/template_source.hpp"

#include "base/text/text.hpp"
#include "views/embedded.hpp"
#include "views/tags.hpp"

namespace arbitro::views {
namespace {

std::string on_one_line(std::string_view source) {
  std::string text;
  for (const std::string& indented : split(source, '\n')) {
    const std::string_view line = trim(indented);
    const bool is_between_tags = (text.ends_with('>') || text.ends_with("}}")) &&
                                 (line.starts_with('<') || line.starts_with("{{"));
    if (!text.empty() && !line.empty() && !is_between_tags) text += ' ';
    text += line;
  }
  return text;
}

}  // namespace

std::string template_source(const std::string& name, const PageLanguage& language) {
  const std::string translated =
      replace_tags(on_one_line(embedded_file("templates/" + name + ".html")), "{{#t}}", "{{/t}}",
                   [&](const std::string& text) { return language.pattern_of(Phrase{text}); });
  return replace_tags(translated, "{{>", "}}", [&](const std::string& tag) {
    const std::vector<std::string> words = words_of(tag);
    const std::string partial = template_source(words.at(0), language);
    return words.size() == 1 ? partial
                             : "{{#" + words[1] + "}}" + partial + "{{/" + words[1] + "}}";
  });
}

}  // namespace arbitro::views
