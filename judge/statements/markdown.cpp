#include "statements/markdown.hpp"

#include <md4c-html.h>

#include <algorithm>
#include <array>
#include <functional>
#include <set>

#include "base/errors.hpp"
#include "base/os/files.hpp"
#include "base/text/percent_coding.hpp"
#include "base/text/text.hpp"

namespace arbitro::statements {
namespace {

constexpr std::array kept_elements{
    "a",     "b",  "blockquote", "br",    "code",   "del", "details", "em",  "h1",
    "h2",    "h3", "h4",         "h5",    "h6",     "hr",  "i",       "img", "kbd",
    "li",    "ol", "p",          "pre",   "strong", "sub", "summary", "sup", "table",
    "tbody", "td", "th",         "thead", "tr",     "tt",  "u",       "ul",  "x-equation"};
constexpr std::array kept_attributes{"align", "alt",   "colspan", "height", "href", "rowspan",
                                     "src",   "start", "title",   "type",   "width"};

/// Gives what is to stand for a relative address. Both are HTML.
using Placing = std::function<std::string(std::string_view)>;

/// `address` is HTML, in which a scheme may be hidden; so all but the known ones count as relative.
std::string settled(std::string_view address, const Placing& place) {
  for (const char* start : {"https://", "http://", "mailto:", "data:image/", "#"}) {
    if (address.starts_with(start)) return std::string(address);
  }
  while (address.starts_with("./")) address.remove_prefix(2);
  return place(address);
}

/// A tag written afresh from what stands between its brackets; nothing if it is not one to keep.
std::optional<std::string> rewritten(std::string_view inside, const Placing& place) {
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
    if (attribute == "href" || attribute == "src") value = settled(value, place);
    if (std::ranges::count(kept_attributes, attribute) > 0)
      tag += " " + attribute + "=\"" + value + "\"";
    inside.remove_prefix(end + 1);
  }
  return tag + ">";
}

std::string filtered(std::string_view html, const Placing& place) {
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
    const auto tag = is_whole ? rewritten(html.substr(0, close), place) : std::nullopt;
    kept += tag.value_or("&lt;");
    if (tag) html.remove_prefix(close + 1);
  }
  return kept.append(html);
}

std::string rendered(std::string_view markdown, const Placing& place) {
  std::string html;
  const auto append = [](const MD_CHAR* piece, MD_SIZE size, void* target) {
    static_cast<std::string*>(target)->append(piece, size);
  };
  // md4c before 0.5 reads past the end of a text whose last line has no newline.
  const std::string text = std::string(markdown) + (markdown.ends_with('\n') ? "" : "\n");
  md_html(text.data(), static_cast<MD_SIZE>(text.size()), append, &html,
          MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_LATEXMATHSPANS, 0);
  return filtered(html, place);
}

/// Empty unless it is relative.
std::string path_in(std::string_view address) {
  std::string path = replace_all(address, "&amp;", "&");
  path.resize(std::min(path.size(), path.find_first_of("?#")));
  if (path.find(':') < path.find('/')) return "";
  try {
    path = percent_decoded(path);
  } catch (const UsageError&) {
    return "";  // No server would answer it either.
  }
  return path.starts_with('/') ? "" : Path(path).lexically_normal().native();
}

}  // namespace

std::string markdown_to_html(std::string_view markdown, std::string_view files) {
  const std::string start = percent_encoded(files, "/%");
  std::string html(trim(
      rendered(markdown, [&](std::string_view address) { return start + std::string(address); })));
  if (html.starts_with("<h1>") && contains(html, "</h1>")) html.erase(0, html.find("</h1>") + 5);
  return html;
}

std::vector<std::string> linked_paths(std::string_view markdown) {
  std::set<std::string> paths;
  rendered(markdown, [&](std::string_view address) {
    paths.insert(path_in(address));
    return std::string();
  });
  paths.erase("");
  return {paths.begin(), paths.end()};
}

}  // namespace arbitro::statements
