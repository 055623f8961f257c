// Decides in which language a visitor gets the pages. The API is always in English.
#pragma once

#include "http/message.hpp"
#include "views/page_language.hpp"

namespace arbitro::web {

/// The name of the cookie that remembers the language that the visitor chose.
constexpr const char* language_cookie = "arbitro_language";

/// Returns the language that the visitor chose, or else the one that the browser asks for.
const views::PageLanguage& page_language_of(const http::Request& request);

/// Returns a link for each language, which chooses that language and leads back to `next`.
views::List language_links(const views::PageLanguage& current, const std::string& next);

}  // namespace arbitro::web
