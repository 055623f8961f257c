#include "web/pages/language_choice.hpp"

#include "web/addresses.hpp"
#include "web/credentials.hpp"
#include "web/handlers.hpp"
#include "web/pages/page_parts.hpp"
#include "web/responses.hpp"

namespace arbitro::web {

const views::PageLanguage& page_language_of(const http::Request& request) {
  const views::PageLanguage* chosen = views::find_page_language(request.cookie(language_cookie));
  return chosen != nullptr ? *chosen : views::accepted_language(request.header("accept-language"));
}

views::List language_links(const views::PageLanguage& current, const std::string& next) {
  return views::list_of(views::page_languages(), [&](const views::PageLanguage& language) {
    return views::joined(
        link_values(language_address(language.code(), next), &language == &current),
        {{"code", language.code()}, {"name", language.name()}});
  });
}

http::Response choose_page_language(Visit& visit) {
  const views::PageLanguage* language = views::find_page_language(visit.query.value("to"));
  if (language == nullptr) throw bad_request("The pages are not available in that language.");
  http::Response response = redirect_to(local_address(visit.query.value("next")));
  set_cookie(response, visit, language_cookie, language->code());
  return response;
}

}  // namespace arbitro::web
