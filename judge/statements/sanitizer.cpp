#include "statements/sanitizer.hpp"

#include <gumbo.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <span>

#include "base/text/text.hpp"

namespace arbitro::statements {
namespace {

constexpr std::array allowed_elements{
    "a",       "b",      "blockquote", "br",    "code",   "del", "details", "em",  "h1",
    "h2",      "h3",     "h4",         "h5",    "h6",     "hr",  "i",       "img", "kbd",
    "li",      "ol",     "p",          "pre",   "strong", "sub", "summary", "sup", "table",
    "tbody",   "td",     "th",         "thead", "tr",     "tt",  "u",       "ul",  "x-equation",
    "caption", "center", "dd",         "dl",    "dt",     "s",   "small"};
constexpr std::array allowed_attributes{"align", "alt",   "colspan", "height", "href", "rowspan",
                                        "src",   "start", "title",   "type",   "width"};
constexpr std::array void_elements{"br", "hr", "img"};
constexpr std::array optional_end_tags{"li", "p", "tbody", "td", "th", "thead", "tr"};

/// The parser's time and stack use grow with nesting, so tags nested deeper are shown as text.
constexpr int max_nesting = 100;

bool is_among(std::span<const char* const> names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

std::string tag_name_at(std::string_view text) {
  return lower_case(text.substr(0, text.find_first_of(" \t\r\n\f/<>")));
}

/// Returns whether `text`, which follows a tag's name, holds only attributes such as
/// `name="value"`, or allowed ones without quotes such as `width=200`. This tells a tag from prose
/// such as "a<b and c>d", and from a tag with an unclosed quote.
bool has_only_attributes(std::string_view text) {
  for (text = trim(text); !text.empty() && text != "/"; text = trim(text)) {
    const std::size_t equals = text.find_first_of("=\"'");
    if (equals == std::string_view::npos || text[equals] != '=') return false;
    const std::string name = lower_case(text.substr(0, equals));
    text.remove_prefix(equals + 1);
    if (text.starts_with('"') || text.starts_with('\'')) {
      const std::size_t end = text.find(text[0], 1);
      if (end == std::string_view::npos) return false;
      text.remove_prefix(end + 1);
    } else {
      const std::size_t end = std::min(text.size(), text.find_first_of(" \t\r\n\f\"'"));
      if (end == 0 || !is_among(allowed_attributes, name)) return false;
      text.remove_prefix(end);
    }
  }
  return true;
}

/// Escapes the "<" of each tag that is not allowed, so that the parser treats the tag as text.
/// Safety does not depend on this step, since write_node() writes only allowed elements.
std::string with_other_tags_as_text(std::string_view html) {
  std::string result;
  std::map<std::string, int> depths;
  for (std::size_t at = 0; (at = html.find('<')) != std::string_view::npos;) {
    result += html.substr(0, at);
    html.remove_prefix(at + 1);
    const bool closes = html.starts_with('/');
    const std::string name = tag_name_at(html.substr(closes ? 1 : 0));
    const std::size_t end = html.find_first_of("<>");
    bool is_tag = is_among(allowed_elements, name) && end < html.size() && html[end] == '>' &&
                  has_only_attributes(html.substr(0, end).substr(name.size() + (closes ? 1 : 0)));
    if (is_tag && !is_among(void_elements, name) && !is_among(optional_end_tags, name)) {
      int& depth = depths[name];
      is_tag = closes || depth < max_nesting;
      if (is_tag) depth = std::max(depth + (closes ? -1 : 1), 0);
    }
    result += is_tag || html.starts_with("!--") ? "<" : "&lt;";
  }
  return result.append(html);
}

std::string safe_url(std::string_view url, const UrlRewriter& rewrite) {
  for (const char* start : {"https://", "http://", "mailto:", "data:image/", "#"}) {
    if (url.starts_with(start)) return std::string(url);
  }
  while (url.starts_with("./")) url.remove_prefix(2);
  return rewrite(url);
}

template <typename Item>
std::span<Item* const> items_of(const GumboVector& vector) {
  return {reinterpret_cast<Item* const*>(vector.data), vector.length};
}

std::string name_of(const GumboElement& element) {
  if (element.tag != GUMBO_TAG_UNKNOWN) return gumbo_normalized_tagname(element.tag);
  const std::string_view tag(element.original_tag.data, element.original_tag.length);
  return tag_name_at(tag.substr(tag.rfind('<') + 1));
}

std::string start_tag(const GumboElement& element, const UrlRewriter& rewrite) {
  std::string tag = "<" + name_of(element);
  for (const GumboAttribute* attribute : items_of<GumboAttribute>(element.attributes)) {
    const std::string name = attribute->name;
    if (!is_among(allowed_attributes, name)) continue;
    const std::string value =
        name == "href" || name == "src" ? safe_url(attribute->value, rewrite) : attribute->value;
    tag += " " + name + "=\"" + replace_all(escaped(value), "\"", "&quot;") + "\"";
  }
  return tag + ">";
}

void write_node(const GumboNode& node, const UrlRewriter& rewrite, int depth, std::string& html) {
  if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE)
    html += escaped(node.v.text.text);
  if (node.type != GUMBO_NODE_ELEMENT || depth > 10 * max_nesting) return;
  const GumboElement& element = node.v.element;
  const std::string name = name_of(element);
  const bool allowed = is_among(allowed_elements, name);
  if (allowed) html += start_tag(element, rewrite);
  const std::size_t contents = html.size();
  for (const GumboNode* child : items_of<GumboNode>(element.children))
    write_node(*child, rewrite, depth + 1, html);
  // A browser drops a line break that directly follows <pre>, so one that counts is doubled.
  if (name == "pre" && html[contents] == '\n') html.insert(contents, "\n");
  if (allowed && !is_among(void_elements, name)) html += "</" + name + ">";
}

}  // namespace

std::string escaped(std::string_view text) {
  return replace_all(replace_all(replace_all(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
}

std::string sanitized(std::string_view html, const UrlRewriter& rewrite) {
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  const std::string document = "<!doctype html><body>" + with_other_tags_as_text(html);
  const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
  const std::unique_ptr<GumboOutput, decltype(destroy)> tree(
      gumbo_parse_with_options(&options, document.data(), document.size()), destroy);
  std::string result;
  write_node(*tree->root, rewrite, 0, result);
  return result;
}

}  // namespace arbitro::statements
