#pragma once

#include "web/visit.hpp"

namespace arbitro::web {

/// The name of the cookie that remembers which statement language the reader last chose.
constexpr const char* statement_cookie = "arbitro_statement";

/// Returns the values for site/parts/statement: the statement, links to its other languages, and
/// the samples. The language comes from the query, or else the reader's last choice of a
/// statement's language, or else the chosen language of the pages, or else the Accept-Language
/// header.
views::Values statement_view(const Visit& visit, const SiteProblem& problem);

}  // namespace arbitro::web
