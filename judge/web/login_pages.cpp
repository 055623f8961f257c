#include <algorithm>

#include "base/text/percent_coding.hpp"
#include "base/text/text.hpp"
#include "db/accounts.hpp"
#include "web/credentials.hpp"
#include "web/forms.hpp"
#include "web/handlers.hpp"
#include "web/layout.hpp"
#include "web/page_parts.hpp"
#include "web/responses.hpp"

namespace arbitro::web {
namespace {

constexpr const char* name_attributes =
    R"(required autofocus autocomplete="username" autocapitalize="none" spellcheck="false")";

/// Returns the path to redirect to after login. Uses "/" if `next` could lead to another site.
std::string destination(const Visit& visit) {
  const std::string next =
      visit.request.method == "GET" ? visit.query.value("next") : visit.form.value("next");
  const bool is_plain = std::ranges::all_of(
      next, [](char byte) { return byte > ' ' && byte < '\x7f' && byte != '\\'; });
  return is_plain && next.starts_with('/') && !next.starts_with("//") ? next : "/";
}

/// Returns the login or registration page. A visitor who has no cookie gets a random one here,
/// because the form's CSRF token is derived from the cookie.
http::Response entrance(Visit& visit, const std::string& title, const std::string& address,
                        const report::Html& controls, const report::Html& below) {
  const bool is_new = visit.secret.empty();
  if (is_new) visit.secret = db::new_secret();
  const report::Html form = post_form(
      visit, address, hidden_field("next", destination(visit)) + controls + button(title));
  http::Response response = page_response(
      visit, {title, address,
              report::markup(R"(<section class="card entrance"><h1>{}</h1>{}{}</section>)", title,
                             form, below)});
  if (is_new) set_cookie(response, visit, session_cookie, visit.secret);
  return response;
}

http::Response login_form(Visit& visit, const std::optional<Denial>& refusal) {
  return entrance(
      visit, "Log in", "/login",
      refusal_notice(refusal) +
          labelled("User name", input("name", visit.form.value("name"), name_attributes)) +
          current_password_field("Password", "password"),
      faint(visit.may(Access::registering)
                ? report::markup("New here? {}.",
                                 link("/register?next=" + percent_encoded(destination(visit), "/"),
                                      "Register"))
                : "The organisers give out the user names and passwords."));
}

http::Response register_form(Visit& visit, const std::optional<Denial>& refusal) {
  return entrance(
      visit, "Register", "/register",
      refusal_notice(refusal) +
          labelled("User name", input("name", visit.form.value("name"), name_attributes)) +
          labelled(
              "Full name",
              input("display_name", visit.form.value("display_name"), R"(autocomplete="name")"),
              "Optional. The standings show it.") +
          new_password_field("Password"),
      {});
}

http::Response admit(const Visit& visit, const contest::User& user, const std::string& stamp) {
  if (visit.user) db::close_session(visit.database(), visit.secret);
  http::Response response = redirect_to(destination(visit));
  set_cookie(response, visit, session_cookie, db::open_session(visit.database(), user.id, stamp));
  return response;
}

http::Response try_login(Visit& visit) {
  const std::string name(trim(visit.form.value("name")));
  const std::string stamp = db::password_stamp(visit.database(), name);
  const auto user = check_password(visit, name, visit.form.value("password"));
  if (!user)
    throw Denial(403, "wrong_login",
                 "The user name or the password is wrong, or the account is suspended.");
  return admit(visit, *user, stamp);
}

http::Response try_registration(Visit& visit) {
  visit.site.registrations.count(visit.request.address, visit.request.received);
  const contest::NewUser wanted{std::string(trim(visit.form.value("name"))),
                                std::string(trim(visit.form.value("display_name"))),
                                visit.form.value("password")};
  const contest::User user = db::add_users(visit.database(), {wanted}).at(0);
  visit.site.live.refresh(db::Change::Kind::user);
  return admit(visit, user, "");
}

}  // namespace

http::Response login_page(Visit& visit) {
  return visit.user ? redirect_to(destination(visit)) : login_form(visit, std::nullopt);
}

http::Response log_in(Visit& visit) { return or_form_again(visit, try_login, login_form); }

http::Response register_page(Visit& visit) {
  return visit.user ? redirect_to("/") : register_form(visit, std::nullopt);
}

http::Response register_user(Visit& visit) {
  return or_form_again(visit, try_registration, register_form);
}

http::Response log_out(Visit& visit) {
  if (visit.user) db::close_session(visit.database(), visit.secret);
  http::Response response = redirect_to("/login");
  set_cookie(response, visit, session_cookie, "");
  return response;
}

}  // namespace arbitro::web
