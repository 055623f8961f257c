#include "web/credentials.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <sodium.h>

#include "base/digest.hpp"
#include "base/text/text.hpp"
#include "db/accounts.hpp"

namespace arbitro::web {

void identify(Visit& visit) {
  const http::Request& request = visit.request;
  const bool is_api = request.path.starts_with("/api/");
  const std::vector<std::string> words = words_of(request.header("authorization"));
  // Authorization schemes other than Bearer are ignored, as they may be meant for a reverse proxy.
  if (!words.empty() && lower_case(words[0]) == "bearer" && (is_api || request.method == "GET")) {
    if (words.size() == 2) visit.user = db::user_by_token(visit.database(), words[1]);
    if (!visit.user)
      throw Denial(401, "unauthorized", "The token is not valid. Make one on your account's page.");
    return;
  }
  // The API accepts the session cookie only for GET. Browsers attach cookies automatically, so
  // accepting the cookie for other methods would allow cross-site request forgery.
  if (is_api && request.method != "GET") return;
  visit.secret = request.cookie(session_cookie);
  if (!visit.secret.empty()) visit.user = db::user_by_session(visit.database(), visit.secret);
}

std::optional<contest::User> check_password(const Visit& visit, const std::string& name,
                                            const std::string& password) {
  const http::Request& request = visit.request;
  visit.site.logins.count(
      request.address + " " + lower_case(name.substr(0, contest::longest_user_name)),
      request.received);
  visit.site.failed_logins.count(request.address, request.received);
  auto user = db::user_by_password(visit.database(), name, password);
  if (user) visit.site.failed_logins.forgive(request.address);
  return user;
}

bool is_secure(const Visit& visit) {
  return visit.site.setup.behind_proxy &&
         lower_case(visit.request.header("x-forwarded-proto")).starts_with("https");
}

std::string form_token(const Visit& visit) { return digest_of("form of " + visit.secret); }

bool is_from_elsewhere(const http::Request& request) {
  return request.header("sec-fetch-site").ends_with("-site");
}

void require_own_form(const Visit& visit) {
  const std::string sent = visit.form.value(form_token_field);
  const std::string expected = form_token(visit);
  const bool matches = sent.size() == expected.size() &&
                       sodium_memcmp(sent.data(), expected.data(), sent.size()) == 0;
  if (visit.secret.empty() || !matches || is_from_elsewhere(visit.request)) {
    throw Denial(
        403, "csrf",
        "This form is out of date, or not from this site. Go back, copy what you typed, and "
        "load the page again. The site needs cookies.");
  }
}

void set_cookie(http::Response& response, const Visit& visit, const std::string& name,
                const std::string& value) {
  response.headers.emplace_back(
      "Set-Cookie", fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", name, value,
                                value.empty() ? 0 : db::session_lifetime / std::chrono::seconds(1),
                                is_secure(visit) ? "; Secure" : ""));
}

void require_local_name(const http::Request& request) {
  const std::string host = lower_case(request.header("host"));
  const std::string name = host.substr(0, host.find(':'));
  const bool is_number =
      std::ranges::all_of(name, [](char byte) { return is_digit(byte) || byte == '.'; });
  if (is_number || name.starts_with('[') || name == "localhost" || name.ends_with(".localhost"))
    return;
  throw Denial(
      421, "wrong_host",
      "This site answers only to localhost. Behind a reverse proxy, start it with --behind-proxy.");
}

}  // namespace arbitro::web
