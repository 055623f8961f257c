// How a request proves who sent it, and that it was meant.
#pragma once

#include "web/visit.hpp"

namespace arbitro::web {

/// Fills in the user and the secret. A token that is sent must be valid.
void identify(Visit& visit);

/// Throws if this name has been tried too often from the visitor's address.
std::optional<contest::User> check_password(const Visit& visit, const std::string& name,
                                            const std::string& password);

/// Whether the browser speaks TLS to a proxy in front.
bool is_secure(const Visit& visit);

/// For the hidden field of a form. Only a page of this site can know it.
std::string form_token(const Visit& visit);
constexpr const char* form_token_field = "csrf";

/// By the browser's word, which a neighbouring host or port cannot forge as it can a cookie.
bool is_from_elsewhere(const http::Request& request);

/// Throws unless a form comes from one of this site's own pages.
void require_own_form(const Visit& visit);

/// With an empty value, the browser forgets it.
void set_cookie(http::Response& response, const Visit& visit, const std::string& name,
                const std::string& value);
constexpr const char* session_cookie = "arbitro_session";

/// A site for this machine alone answers only to this machine's names. Otherwise any page on the
/// web could reach it, by pointing a name of its own at 127.0.0.1.
void require_local_name(const http::Request& request);

}  // namespace arbitro::web
