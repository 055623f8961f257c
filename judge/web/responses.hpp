// Builds the responses that are not HTML pages: JSON, redirects and files.
#pragma once

#include "web/visit.hpp"

namespace arbitro::web {

http::Response json_response(std::string json, int status = 200);

http::Response with_status_of(const Denial& denial, http::Response response);

/// Returns a 303 redirect. Sent after a form, it stops a page reload from posting the form again.
http::Response redirect_to(const std::string& address);

/// Returns a file that the browser saves and never displays. The file is named after the last path
/// component of `name`.
http::Response download(const std::string& name, std::string contents);

/// Returns one of a problem's files. Browsers display images and PDFs inline, but these files
/// cannot run scripts in this site's origin.
http::Response asset_response(const Visit& visit, const contest::Asset& asset);

/// Adds `tag` to the response as its ETag, and lets the browser keep the response. The server then
/// answers with a 304 if the browser already has this version.
http::Response with_etag(const std::string& tag, http::Response response);

}  // namespace arbitro::web
