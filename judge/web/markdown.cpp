#include "web/markdown.hpp"

#include <md4c-html.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace arbitro {
namespace {

constexpr std::array kept_elements{
    "a",     "b",  "blockquote", "br",    "code",   "del", "details", "em",  "h1",
    "h2",    "h3", "h4",         "h5",    "h6",     "hr",  "i",       "img", "kbd",
    "li",    "ol", "p",          "pre",   "strong", "sub", "summary", "sup", "table",
    "tbody", "td", "th",         "thead", "tr",     "tt",  "u",       "ul",  "x-equation"};
constexpr std::array kept_attributes{"align", "alt",   "colspan", "height", "href", "rowspan",
                                     "src",   "start", "title",   "type",   "width"};

/// `address` is HTML, in which a scheme may be hidden; so all but the known ones count as relative.
std::string settled(std::string_view address, const std::string& files) {
  for (const char* start : {"https://", "http://", "mailto:", "data:image/", "#"}) {
    if (address.starts_with(start)) return std::string(address);
  }
  while (address.starts_with("./")) address.remove_prefix(2);
  return escape_html(files) + std::string(address);
}

/// A tag written afresh from what stands between its brackets; nothing if it is not one to keep.
std::optional<std::string> rewritten(std::string_view inside, const std::string& files) {
  const bool closes = inside.starts_with('/');
  inside.remove_prefix(closes ? 1 : 0);
  const std::string name = lower_case(inside.substr(0, inside.find_first_of(" \n/")));
  if (std::ranges::count(kept_elements, name) == 0) return std::nullopt;
  std::string tag = (closes ? "</" : "<") + name;
  inside.remove_prefix(name.size());
  for (inside = trim(inside); !inside.empty() && inside != "/"; inside = trim(inside)) {
    const std::size_t equals = inside.find("=\"");
    const std::size_t end =
        equals == std::string_view::npos ? equals : inside.find('"', equals + 2);
    if (closes || end == std::string_view::npos) return std::nullopt;
    const std::string attribute = lower_case(inside.substr(0, equals));
    std::string value(inside.substr(equals + 2, end - equals - 2));
    if (attribute == "href" || attribute == "src") value = settled(value, files);
    if (std::ranges::count(kept_attributes, attribute) > 0)
      tag += " " + attribute + "=\"" + value + "\"";
    inside.remove_prefix(end + 1);
  }
  return tag + ">";
}

std::string filtered(std::string_view html, const std::string& files) {
  std::string kept;
  while (contains(html, "<")) {
    const std::size_t open = html.find('<');
    kept += html.substr(0, open);
    html.remove_prefix(open + 1);
    if (html.starts_with("!--")) {
      const std::size_t end = html.find("-->");
      html.remove_prefix(end == std::string_view::npos ? html.size() : end + 3);
      continue;
    }
    const std::size_t close = html.find_first_of("<>");
    const bool is_whole = close != std::string_view::npos && html[close] == '>';
    const auto tag = is_whole ? rewritten(html.substr(0, close), files) : std::nullopt;
    kept += tag.value_or("&lt;");
    if (tag) html.remove_prefix(close + 1);
  }
  return kept.append(html);
}

}  // namespace

Html render_markdown(std::string_view markdown, const std::string& files) {
  std::string html;
  const auto append = [](const MD_CHAR* text, MD_SIZE size, void* target) {
    static_cast<std::string*>(target)->append(text, size);
  };
  md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), append, &html,
          MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_LATEXMATHSPANS, 0);
  html = trim(filtered(html, files));
  if (html.starts_with("<h1>") && contains(html, "</h1>")) html.erase(0, html.find("</h1>") + 5);
  return Html::trusted(std::move(html));
}

}  // namespace arbitro
