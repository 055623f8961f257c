#pragma once

#include "report/html/html.hpp"
#include "web/visit.hpp"

namespace arbitro::web {

/// The name of the cookie that remembers which statement language the reader last chose.
constexpr const char* statement_cookie = "arbitro_statement";

/// Renders the problem's statement, with links to its other languages, followed by the samples. The
/// language comes from the query, or else the cookie, or else the Accept-Language header.
report::Html statement_view(const Visit& visit, const SiteProblem& problem);

}  // namespace arbitro::web
