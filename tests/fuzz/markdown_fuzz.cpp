// The input is a statement. This file has its own list of the allowed markup, so that it notices if
// the filter starts to allow more.

#include <algorithm>
#include <array>

#include "base/text/text.hpp"
#include "statements/markdown.hpp"
#include "target.hpp"

namespace fuzz {
namespace {

constexpr std::string_view elements =
    " a b blockquote br code del details em h1 h2 h3 h4 h5 h6 hr i img kbd li ol p pre strong sub "
    "summary sup table tbody td th thead tr tt u ul x-equation "
    "caption center dd dl dt s small ";
constexpr std::string_view attributes =
    " align alt colspan height href rowspan src start title type width ";
constexpr std::array address_starts{"/files/", "https://",    "http://",
                                    "mailto:", "data:image/", "#"};

bool is_among(std::string_view names, std::string_view name) {
  return !arbitro::contains(name, " ") && arbitro::contains(names, " " + std::string(name) + " ");
}

/// Accepts only the spelling of a tag that all browsers read alike: the tag's name, and then a
/// space and name="value" for each attribute.
void check_tag(std::string_view tag) {
  if (tag.starts_with('/')) {
    require(is_among(elements, tag.substr(1)), "an end tag is a listed name alone");
    return;
  }
  require(is_among(elements, take_until(tag, ' ')), "an element is a listed one");
  while (!tag.empty()) {
    const std::string_view name = take_until(tag, '=');
    require(is_among(attributes, name), "an attribute is a listed one");
    require(take_until(tag, '"').empty() && arbitro::contains(tag, "\""), "a value is in quotes");
    const std::string_view value = take_until(tag, '"');
    require(take_until(tag, ' ').empty(), "a space follows a value");
    const auto starts_with = [&](const char* start) { return value.starts_with(start); };
    require((name != "href" && name != "src") || std::ranges::any_of(address_starts, starts_with),
            "an address has a listed scheme, or is among the problem's files");
  }
}

}  // namespace

void try_input(std::string_view input) {
  for (const std::string& path : arbitro::statements::linked_paths(input))
    require(!path.empty() && !path.starts_with('/'), "a linked path is relative");
  const std::string page = arbitro::statements::markdown_to_html(input, "/files/");
  std::string_view html = page;
  while (arbitro::contains(html, "<")) {
    take_until(html, '<');
    require(arbitro::contains(html, ">"), "a tag ends");
    check_tag(take_until(html, '>'));
  }
}

}  // namespace fuzz
