// Where the Contest API's use of HTTP differs from the rest of the site's.
#pragma once

#include "http/message.hpp"

namespace arbitro::web {

inline bool is_for_icpc(const http::Request& request) {
  return request.path.starts_with("/api/icpc/") || request.path == "/api/icpc";
}

std::string icpc_error_json(int status, const std::string& message);

/// Lets any site's scripts read the response. A browser then sends them no cookie and no remembered
/// password, so they see only what is public or what they bring credentials for.
void allow_any_origin(http::Response& response);

/// Returns the answer to a browser's OPTIONS request.
http::Response preflight_response();

/// Throws a Denial if a browser may have sent this write for another site without asking first. It
/// would add the password that it remembers to a form or to plain text, but not to JSON.
void require_deliberate_write(const http::Request& request);

}  // namespace arbitro::web
