#include "statements/markdown.hpp"

#include <md4c-html.h>

#include <algorithm>
#include <set>

#include "base/errors.hpp"
#include "base/os/files.hpp"
#include "base/text/percent_coding.hpp"
#include "base/text/text.hpp"
#include "statements/markdown_spans.hpp"
#include "statements/sanitizer.hpp"

namespace arbitro::statements {
namespace {

std::string rendered(std::string_view markdown, const UrlRewriter& rewrite) {
  std::string html;
  const auto append = [](const MD_CHAR* piece, MD_SIZE size, void* target) {
    static_cast<std::string*>(target)->append(piece, size);
  };
  // md4c before 0.5 reads past the end of a text whose last line has no newline.
  const MarkdownSpans spans(std::string(markdown) + (markdown.ends_with('\n') ? "" : "\n"));
  const std::string& text = spans.masked_text();
  md_html(text.data(), static_cast<MD_SIZE>(text.size()), append, &html,
          MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH, 0);
  return sanitized(spans.restored(html), rewrite);
}

}  // namespace

std::string path_in(std::string_view address) {
  std::string path(address);
  path.resize(std::min(path.size(), path.find_first_of("?#")));
  if (path.find(':') < path.find('/')) return "";
  try {
    path = percent_decoded(path);
  } catch (const UsageError&) {
    return "";  // A malformed URL cannot refer to a file.
  }
  return path.starts_with('/') ? "" : Path(path).lexically_normal().native();
}

std::string markdown_to_html(std::string_view markdown, std::string_view files) {
  const std::string start(files);
  std::string html(trim(
      rendered(markdown, [&](std::string_view address) { return start + std::string(address); })));
  if (html.starts_with("<h1>") && contains(html, "</h1>")) html.erase(0, html.find("</h1>") + 5);
  return html;
}

std::string markdown_title(std::string_view markdown) {
  const std::string html(trim(rendered(markdown, [](std::string_view) { return "#"; })));
  if (!html.starts_with("<h1>")) return "";
  const std::string title = html.substr(4, html.find("</h1>") - 4);
  if (contains(title, "<")) return "";
  return replace_all(replace_all(replace_all(title, "&lt;", "<"), "&gt;", ">"), "&amp;", "&");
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
