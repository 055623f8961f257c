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

report::Html new_token_notice(const Visit& visit, const std::string& token) {
  if (token.empty()) return {};
  const std::string site =
      (is_secure(visit) ? "https://" : "http://") + visit.request.header("host");
  return report::notice(
      report::StatusColour::good, "Copy it now: it is shown only once.",
      report::preformatted(report::markup(
          "export ARBITRO_URL={}\nexport ARBITRO_TOKEN={}\narbitro submit PROBLEM FILE", site,
          token)));
}

http::Response account_with(const Visit& visit, const std::optional<Denial>& refusal,
                            const std::string& token) {
  const contest::User& user = visit.user.value();
  const report::Html password =
      post_form(visit, "/account/password",
                refusal_notice(refusal) +
                    confirmation(visit, "password",
                                 "The password is changed. Your other sessions have ended, and "
                                 "your tokens no longer work.") +
                    current_password_field("Current password", "current") +
                    new_password_field("New password") + button("Change the password"));
  const std::size_t count = db::count_tokens(visit.database(), user.id);
  const report::Html tokens =
      report::markup(
          "<p>A token lets <code>arbitro submit</code> and the API act as you. You have {}.</p>",
          counted(count, "token")) +
      new_token_notice(visit, token) + action_button(visit, "/account/tokens", "Make a token", "") +
      (count > 0 ? action_button(visit, "/account/tokens/revoke", "Revoke all") : report::Html());
  return page_response(
      visit,
      {"Account", "/account",
       heading(user.display_name) +
           facts({{"User name", user.name}, {"Role", user.is_admin ? "Admin" : "Contestant"}}) +
           report::markup(R"(<div class="halves">{}{}</div>)", card("Password", password),
                          card("Tokens", tokens))});
}

http::Response account_form(Visit& visit, const std::optional<Denial>& refusal) {
  return account_with(visit, refusal, "");
}

http::Response try_new_password(Visit& visit) {
  const contest::User& user = visit.user.value();
  if (!check_password(visit, user.name, visit.form.value("current")))
    throw Denial(403, "wrong_login", "The current password is wrong.");
  db::set_password(visit.database(), user.id, visit.form.value("password"));
  http::Response response = redirect_to("/account?done=password");
  set_cookie(response, visit, session_cookie, db::open_session(visit.database(), user.id));
  return response;
}

}  // namespace

http::Response account_page(Visit& visit) { return account_form(visit, std::nullopt); }

http::Response change_password(Visit& visit) {
  return or_form_again(visit, try_new_password, account_form);
}

http::Response make_token(Visit& visit) {
  return account_with(visit, std::nullopt,
                      db::issue_token(visit.database(), visit.user.value().id, visit.secret));
}

http::Response revoke_own_tokens(Visit& visit) {
  db::revoke_tokens(visit.database(), visit.user.value().id);
  return redirect_to("/account");
}

}  // namespace arbitro::web
