#include "web/credentials.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <sodium.h>

#include "base/digest.hpp"
#include "base/text/base64.hpp"
#include "base/text/folding.hpp"
#include "base/text/text.hpp"
#include "db/accounts.hpp"
#include "db/credentials.hpp"
#include "web/icpc/protocol.hpp"

namespace arbitro::web {
namespace {

constexpr const char* browser_cookie = "arbitro_browser";
constexpr Milliseconds browser_cookie_lifetime = std::chrono::days(365);

std::string name_for_site(const Visit& visit, const std::string& cookie) {
  return cookie + "_" + visit.site.identity;
}

void add_cookie(http::Response& response, const Visit& visit, const std::string& name,
                const std::string& value, Milliseconds lifetime, const std::string& path = "/") {
  response.headers.emplace_back(
      "Set-Cookie",
      fmt::format("{}={}; Path={}; Max-Age={}; HttpOnly; SameSite=Lax{}", name, value, path,
                  lifetime / std::chrono::seconds(1), is_secure(visit) ? "; Secure" : ""));
}

bool equal_in_constant_time(const std::string& left, const std::string& right) {
  return left.size() == right.size() && sodium_memcmp(left.data(), right.data(), left.size()) == 0;
}

/// Looks for a user with `find`, as an attempt that the LoginGuard counts unless it succeeds.
template <typename Find>
std::optional<contest::User> attempt_login(Visit& visit, const std::string& name,
                                           bool is_known_browser, const Find& find) {
  const LoginAttempt attempt{.address = visit.request.address,
                             .name = digest_of(case_folded(name)),
                             .browser = digest_of(visit.secret),
                             .is_known_browser = is_known_browser,
                             .time = visit.request.received};
  visit.login.delay = visit.site.logins.count(attempt);
  try {
    std::optional<contest::User> user = find();
    if (user) visit.site.logins.forgive(attempt);
    return user;
  } catch (const HostFault&) {
    // A client that retries while the database is down must not lock itself out.
    visit.site.logins.forgive(attempt);
    throw;
  }
}

bool has_basic_login(const http::Request& request) {
  return is_for_icpc(request) && lower_case(request.header("authorization")).starts_with("basic ");
}

/// A remembered password passes the guard too. Otherwise a guesser whom the guard refuses could go
/// on guessing, and tell the right password by its being accepted.
std::optional<contest::User> user_by_basic_login(Visit& visit) {
  const std::string header = visit.request.header("authorization");
  const std::string pair = from_base64(header.substr(header.find(' '))).value_or("");
  const std::size_t colon = pair.find(':');
  if (colon == std::string::npos) return std::nullopt;
  const std::string name = pair.substr(0, colon);
  PasswordCache& passwords = visit.site.passwords;
  return attempt_login(visit, name, false, [&] {
    const std::string stamp = db::password_stamp(visit.database(), name);
    if (const auto known = passwords.find(header); known && known->stamp == stamp) {
      auto user = db::find_user(visit.database(), known->user);
      if (user && !user->is_suspended) return user;
    }
    passwords.forget(header);
    auto user = db::user_by_password(visit.database(), name, pair.substr(colon + 1));
    if (user) passwords.remember(header, {user->id, stamp});
    return user;
  });
}

}  // namespace

bool needs_hashing(const http::Request& request, const PasswordCache& passwords) {
  return has_basic_login(request) && !passwords.find(request.header("authorization"));
}

void identify(Visit& visit) {
  const http::Request& request = visit.request;
  if (has_basic_login(request)) {
    visit.user = user_by_basic_login(visit);
    if (!visit.user)
      throw Denial(401, "unauthorized", std::string("The name or password is wrong."));
    return;
  }
  const bool is_api = request.path.starts_with("/api/");
  const std::vector<std::string> words = words_of(request.header("authorization"));
  // Elsewhere, schemes other than Bearer are ignored, as they may be meant for a reverse proxy.
  if (!words.empty() && lower_case(words[0]) == "bearer" && (is_api || request.method == "GET")) {
    if (words.size() == 2) visit.user = db::user_by_token(visit.database(), words[1]);
    if (!visit.user)
      throw Denial(401, "unauthorized", "The token is not valid. Make one on your account's page.");
    return;
  }
  // The API accepts the session cookie only for GET. Browsers attach cookies automatically, so
  // accepting the cookie for other methods would allow cross-site request forgery.
  if (is_api && request.method != "GET") return;
  // Earlier releases used one name for every site's cookie, so that one may be another site's.
  const std::string own = request.cookie(name_for_site(visit, session_cookie));
  const std::string secret = own.empty() ? request.cookie(session_cookie) : own;
  if (!secret.empty()) visit.user = db::user_by_session(visit.database(), secret);
  visit.secret = visit.user ? secret : own;
}

std::optional<contest::User> check_password(Visit& visit, const std::string& name,
                                            const std::string& password) {
  const http::Request& request = visit.request;
  // The stamp is secret and changes with the password, so the mark cannot be forged, and is void
  // once the password has changed.
  const std::string stamp = db::password_stamp(visit.database(), name);
  const std::string mark = digest_of("browser of " + stamp);
  const bool has_mark =
      equal_in_constant_time(request.cookie(name_for_site(visit, browser_cookie)), mark);
  auto user = attempt_login(visit, name, has_mark && !stamp.empty(),
                            [&] { return db::user_by_password(visit.database(), name, password); });
  if (user) visit.login.browser_mark = mark;
  return user;
}

void add_login_effects(http::Response& response, const Visit& visit) {
  response.delay = visit.login.delay;
  if (visit.login.browser_mark.empty()) return;
  add_cookie(response, visit, name_for_site(visit, browser_cookie), visit.login.browser_mark,
             browser_cookie_lifetime);
}

bool is_secure(const Visit& visit) {
  return visit.site.server.uses_tls() ||
         (visit.site.setup.behind_proxy &&
          lower_case(visit.request.header("x-forwarded-proto")).starts_with("https"));
}

std::string form_token(const Visit& visit) { return digest_of("form of " + visit.secret); }

bool is_from_elsewhere(const http::Request& request) {
  return request.header("sec-fetch-site").ends_with("-site");
}

void require_own_form(const Visit& visit) {
  const bool matches =
      equal_in_constant_time(visit.form.value(form_token_field), form_token(visit));
  if (visit.secret.empty() || !matches || is_from_elsewhere(visit.request)) {
    throw Denial(
        403, "csrf",
        "This form is out of date, or not from this site. Go back, copy what you typed, and "
        "load the page again. The site needs cookies.");
  }
}

void set_cookie(http::Response& response, const Visit& visit, const std::string& name,
                const std::string& value) {
  add_cookie(response, visit, name == session_cookie ? name_for_site(visit, name) : name, value,
             value.empty() ? Milliseconds() : db::session_lifetime);
}

void set_cookie(http::Response& response, const Visit& visit, const SiteCookie& cookie,
                const std::string& value) {
  add_cookie(response, visit, name_for_site(visit, cookie.name), value,
             value.empty() ? Milliseconds() : cookie.lifetime, cookie.path);
}

std::string cookie_value(const Visit& visit, const SiteCookie& cookie) {
  return visit.request.cookie(name_for_site(visit, cookie.name));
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
