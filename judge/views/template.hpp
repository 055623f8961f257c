// Fills the templates in templates/. They are Mustache, with these additions:
//
//   {{#t}}Hello, <b>{{name}}</b>{{/t}}
//       Translates its text. The text may hold markup and placeholders, but no sections.
//   {{#plural}}{{count}} test|{{count}} tests{{/plural}}
//       Translates a text whose wording depends on a number, which is its last placeholder.
//   {{>parts/verdict result}}
//       Inserts a partial inside a section on `result`. Without `result`, it is a usual partial.
//   {{#rows?}}...{{/rows?}}
//       Shows its contents once if a list has items, or if a count is not 0.
//
// A line break between two tags is dropped, and any other becomes a space. So a template can be
// indented freely, and `&#10;` stands for a line break that must stay.
//
// {{name}} escapes every value except Markup, and no value is ever read as a template.
#pragma once

#include "views/page_language.hpp"

namespace arbitro::views {

/// Fills templates/NAME.html. A template is parsed once for each language, when it is first used.
/// Thread-safe. Throws std::logic_error if the template is missing or malformed.
Markup render(const std::string& name, const Values& values, const PageLanguage& language);

}  // namespace arbitro::views
