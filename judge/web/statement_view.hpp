#pragma once

#include "report/html/html.hpp"
#include "web/visit.hpp"

namespace arbitro::web {

/// Holds the language that the reader chose last.
constexpr const char* statement_cookie = "arbitro_statement";

/// The statement in the language that the query, the cookie or the browser asks for, with links to
/// the other languages, and the samples.
report::Html statement_view(const Visit& visit, const SiteProblem& problem);

}  // namespace arbitro::web
