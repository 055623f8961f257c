// The two steps of a login through the site's OpenID provider. Between them the server keeps
// nothing. The browser keeps the attempt's secret and its destination in a cookie that is named
// after the attempt's state, so that logins in several tabs do not disturb each other.
#include "web/pages/oidc_pages.hpp"

#include "base/log.hpp"
#include "base/text/encoding.hpp"
#include "db/credentials.hpp"
#include "web/addresses.hpp"
#include "web/credentials.hpp"
#include "web/handlers.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/login_pages.hpp"
#include "web/pages/page_parts.hpp"
#include "web/responses.hpp"
#include "web/single_sign_on.hpp"

namespace arbitro::web {
namespace {

constexpr Milliseconds attempt_lifetime = std::chrono::minutes(30);

/// Browsers drop a cookie of over 4 KiB, and the server limits the size of all cookies together.
constexpr std::size_t longest_destination = 1000;

/// This includes a request's wait for a thread, so a provider that hangs cannot build up a queue.
constexpr Milliseconds provider_time = std::chrono::seconds(10);

oidc::Provider& provider_of(const Visit& visit) {
  if (!visit.site.setup.single_sign_on) throw not_found("page");
  return visit.site.setup.single_sign_on->provider;
}

SiteCookie attempt_cookie(const std::string& state) {
  return {"arbitro_login_" + state.substr(0, 12), address::oidc_login, attempt_lifetime};
}

SiteCookie asking_cookie() {
  return {"arbitro_ask_again", address::oidc_login, db::session_lifetime};
}

/// The cause goes only to the log.
Denial denial_for(const oidc::Failure& failure) {
  log_error(std::string("a login through OpenID Connect failed: ") + failure.what());
  if (dynamic_cast<const oidc::Unavailable*>(&failure) != nullptr)
    return {503, "unavailable",
            views::phrase("The login service does not answer. Try again in a moment.")};
  return {
      502, "bad_provider",
      views::phrase(
          "The login service's answer could not be accepted. Try again. If that fails too, tell "
          "the organisers: the site's log has the cause.")};
}

http::Response failed_login(Visit& visit, const Denial& denial, const std::string& next) {
  return with_status_of(
      denial, visit.user ? denial_page(visit, denial) : login_page_after(visit, denial, next));
}

/// Returns the authorization code that the browser has brought back.
std::string code_sent(const Visit& visit, const oidc::Provider& provider) {
  const std::string issuer = visit.query.value("iss");
  if (!issuer.empty() && issuer != provider.registration().issuer)
    throw oidc::Failure("the browser came back from another issuer, " + quoted_excerpt(issuer));
  if (const std::string error = visit.query.value("error"); !error.empty()) {
    throw Denial(
        403, "not_logged_in",
        views::phrase("The login service did not log you in. It gave the reason {{error}}.",
                      {{"error", quoted_excerpt(error)}}));
  }
  std::string code = visit.query.value("code");
  if (code.empty()) throw oidc::Failure("the browser came back with no code");
  return code;
}

http::Response finish_attempt(Visit& visit, const oidc::Attempt& attempt, const std::string& next) {
  oidc::Provider& provider = provider_of(visit);
  const Instant deadline = visit.request.received + provider_time;
  try {
    const oidc::Identity identity = provider.redeem(code_sent(visit, provider), attempt, deadline);
    http::Response response = enter_with(visit, open_session_for(visit, identity, deadline), next);
    set_cookie(response, visit, asking_cookie(), "");
    visit.site.failed_callbacks.forgive(visit.request.address);
    return response;
  } catch (const oidc::Failure& failure) {
    return failed_login(visit, denial_for(failure), next);
  } catch (const Denial& denial) {
    http::Response response = failed_login(visit, denial, next);
    // The user may have another identity, which has an account.
    ask_for_credentials_next_time(response, visit);
    return response;
  }
}

}  // namespace

http::Response start_oidc_login(Visit& visit) {
  oidc::Provider& provider = provider_of(visit);
  const std::string next = local_address(visit.query.value("next"));
  const std::string secret = db::new_secret();
  const oidc::Attempt attempt(secret);
  const bool asks_again = !cookie_value(visit, asking_cookie()).empty();
  try {
    http::Response response = redirect_to(
        provider.authorization_url(attempt, asks_again, visit.request.received + provider_time));
    const std::string destination = percent_encoded(next, "/");
    set_cookie(response, visit, attempt_cookie(attempt.state()),
               secret + (destination.size() <= longest_destination ? destination : address::home));
    return response;
  } catch (const oidc::Failure& failure) {
    return failed_login(visit, denial_for(failure), next);
  }
}

http::Response finish_oidc_login(Visit& visit) {
  provider_of(visit);
  const std::string state = visit.query.value("state");
  const std::string kept = cookie_value(visit, attempt_cookie(state));
  // The secret has no slash, and the destination starts with one.
  const std::size_t slash = kept.find('/');
  const oidc::Attempt attempt(kept.substr(0, slash));
  if (slash == std::string::npos || attempt.state() != state) {
    // The Back button leads here after a login.
    if (visit.user) return redirect_to(address::home);
    return failed_login(visit,
                        Denial(403, "stale_login",
                               "This login is out of date, or was begun in another browser. Try "
                               "again. The site needs cookies."),
                        address::home);
  }
  // Anybody can begin an attempt and bring back any code, which costs a request to the provider and
  // a line of the log. A refusal leaves the cookie, so that the page can be loaded again later.
  visit.site.failed_callbacks.count(visit.request.address, visit.request.received);
  http::Response response =
      finish_attempt(visit, attempt, local_address(percent_decoded(kept.substr(slash))));
  set_cookie(response, visit, attempt_cookie(state), "");
  return response;
}

http::Response unlink_identity(Visit& visit) {
  if (visit.find_user(visit.id()) == nullptr) throw not_found("user");
  db::unlink_identity(visit.database(), visit.id(),
                      {visit.form.value("issuer"), visit.form.value("subject")}, visit.user_id());
  return redirect_to(user_address(visit.id()));
}

// The button is a link, because the pages' policy lets no form lead to another site. It names the
// public address, so that the cookie is set for the host to which the browser will come back.
views::Value provider_button(const Visit& visit, const std::string& next) {
  const auto& setup = visit.site.setup.single_sign_on;
  if (!setup) return {};
  return views::Values{{"address", setup->public_url + leading_to(address::oidc_login, next)},
                       {"label", setup->label}};
}

bool has_linked_identity(const Visit& visit) {
  const auto& setup = visit.site.setup.single_sign_on;
  return setup &&
         std::ranges::any_of(db::identities_of(visit.database(), visit.user_id()),
                             [&](const db::LinkedIdentity& one) {
                               return one.id.issuer == setup->provider.registration().issuer;
                             });
}

views::List identity_rows(const Visit& visit, contest::Id user) {
  return views::list_of(db::identities_of(visit.database(), user),
                        [&](const db::LinkedIdentity& one) {
                          return views::Values{{"issuer", one.id.issuer},
                                               {"subject", one.id.subject},
                                               {"linked", moment(visit, one.linked)}};
                        });
}

void ask_for_credentials_next_time(http::Response& response, const Visit& visit) {
  if (visit.site.setup.single_sign_on) set_cookie(response, visit, asking_cookie(), "1");
}

}  // namespace arbitro::web
