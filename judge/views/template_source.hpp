// Turns a file of templates/ into plain Mustache in one language. template.hpp describes the
// syntax.
#pragma once

#include "views/page_language.hpp"

namespace arbitro::views {

/// Returns the template on one line, translated, and with its partials in place. The partials are
/// inserted here because the Mustache library would parse them again at every use.
std::string template_source(const std::string& name, const PageLanguage& language);

}  // namespace arbitro::views
