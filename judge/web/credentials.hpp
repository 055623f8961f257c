// Authenticates requests by token, session cookie or password, and protects forms against
// cross-site request forgery (CSRF).
#pragma once

#include "web/visit.hpp"

namespace arbitro::web {

/// Sets `visit.user` from the request's bearer token or session cookie, and `visit.secret` from the
/// cookie. The Contest API also takes Basic authentication. Throws a 401 Denial if the token or the
/// password is invalid.
void identify(Visit& visit);

/// Returns whether identify() is likely to hash a password for this request. It does not block.
bool needs_hashing(const http::Request& request, const PasswordCache& passwords);

/// Returns the user with this name and password, or nullopt if the login fails. Throws a Denial if
/// the LoginGuard refuses the attempt. Sets `visit.login`.
std::optional<contest::User> check_password(Visit& visit, const std::string& name,
                                            const std::string& password);

/// Applies `visit.login` to the response that the visit gets.
void add_login_effects(http::Response& response, const Visit& visit);

/// Returns true if the browser reached the site over HTTPS, directly or through a reverse proxy.
bool is_secure(const Visit& visit);

/// Returns the CSRF token for a form's hidden field. The token is derived from the session cookie,
/// so only this site's own pages can know it.
std::string form_token(const Visit& visit);
constexpr const char* form_token_field = "csrf";

/// Returns true if the browser's Sec-Fetch-Site header says that the request came from another
/// origin. A page on a sibling host or on another port can forge a cookie, but not this header.
bool is_from_elsewhere(const http::Request& request);

/// Throws a 403 Denial unless the submitted form came from one of this site's own pages.
void require_own_form(const Visit& visit);

/// Adds a Set-Cookie header to `response`. An empty `value` makes the browser delete the cookie.
///
/// Browsers send a host's cookies to all its ports. So that two sites on one host do not replace
/// each other's sessions, the site's identity is appended to the name `session_cookie`.
void set_cookie(http::Response& response, const Visit& visit, const std::string& name,
                const std::string& value);
constexpr const char* session_cookie = "arbitro_session";

/// A further cookie whose name gets the site's identity appended.
struct SiteCookie {
  std::string name;
  std::string path;  ///< The browser sends the cookie only to this path and those beneath it.
  Milliseconds lifetime;
};

/// An empty `value` makes the browser delete the cookie.
void set_cookie(http::Response& response, const Visit& visit, const SiteCookie& cookie,
                const std::string& value);
std::string cookie_value(const Visit& visit, const SiteCookie& cookie);

/// Throws a Denial unless the request's Host is localhost, a subdomain of it, or an IP address.
/// This protects a local-only site from DNS rebinding, in which a web page reaches the site by
/// pointing its own domain name at 127.0.0.1.
void require_local_name(const http::Request& request);

}  // namespace arbitro::web
