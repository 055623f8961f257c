// The kinds of answer that are not pages.
#pragma once

#include "web/visit.hpp"

namespace arbitro::web {

http::Response json_response(std::string json, int status = 200);

http::Response with_status_of(const Denial& denial, http::Response response);

/// After a form, so that loading the next page again repeats nothing.
http::Response redirect_to(const std::string& address);

/// To be saved under the last part of `name`, and never shown.
http::Response download(const std::string& name, std::string contents);

/// Pictures and PDFs are shown, but can run no script as this site.
http::Response asset_response(const Visit& visit, const contest::Asset& asset);

/// Gives the response a tag, or becomes a 304 if the client has that version.
http::Response unless_known(const Visit& visit, const std::string& tag, http::Response response);

}  // namespace arbitro::web
