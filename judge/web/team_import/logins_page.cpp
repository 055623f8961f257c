#include "web/team_import/logins_page.hpp"

#include <algorithm>

#include "base/digest.hpp"
#include "db/credentials.hpp"
#include "db/teams.hpp"
#include "web/admin/password_sheet.hpp"
#include "web/credentials.hpp"
#include "web/handlers.hpp"
#include "web/pages/forms.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/page_parts.hpp"
#include "web/responses.hpp"
#include "web/team_import/login_sheet.hpp"

namespace arbitro::web {
namespace {

/// The routes ask for an owner first, so that nobody else learns that the contest exists.
void require_site_admin(const Visit& visit) {
  if (auto denial = denial_of(Access::admin, visit)) throw std::move(*denial);
}

struct TeamLogins {
  std::vector<contest::User> users;
  views::List rows;
  std::string stamp;  ///< It changes if `users` does.
};

TeamLogins logins_of_teams(const Visit& visit) {
  TeamLogins logins;
  for (const db::ListedTeam& listed : db::list_teams(visit.database(), visit.contest().id)) {
    if (listed.team.member.role != contest::Role::contestant) continue;
    for (const contest::User& user : listed.members) {
      if (user.is_admin) continue;
      logins.users.push_back(user);
      logins.rows.emplace_back(views::Values{{"team", listed.team.user.display_name},
                                             {"user_name", user.name},
                                             {"display_name", user.display_name}});
      logins.stamp += std::to_string(user.id) + " ";
    }
  }
  logins.stamp = digest_of(logins.stamp);
  return logins;
}

http::Response renewal_form(Visit& visit, const std::optional<Denial>& refusal) {
  const TeamLogins logins = logins_of_teams(visit);
  const contest::Phase phase = visit.phase();
  return admin_page_response(
      visit, "team_passwords", address::teams,
      {{"logins", logins.rows},
       {"count", logins.users.size()},
       {"stamp", logins.stamp},
       {"is_running", phase == contest::Phase::running || phase == contest::Phase::frozen},
       {"action", address_in(visit, address::team_logins)},
       {"sheets", login_sheet_links(visit)},
       {"form_id", db::new_secret()},
       {"refusal", reason_for(refusal)}});
}

http::Response try_renewal(Visit& visit) {
  const TeamLogins logins = logins_of_teams(visit);
  if (visit.form.value("confirmed") != logins.stamp)
    throw bad_request("The teams' logins have changed. Check the list again.");
  return redirect_to(login_sheet_address(visit, make_passwords(visit, {}, logins.users)));
}

}  // namespace

views::List login_sheet_links(const Visit& visit) {
  const std::vector<db::Receipt> sheets =
      db::list_receipts(visit.database(), visit.secret, password_sheet);
  if (sheets.empty()) return {};
  std::set<std::string> names;
  for (const contest::Participant& one : db::participants_of(visit.database(), visit.contest()))
    names.insert(one.user.name);
  views::List links;
  for (const db::Receipt& sheet : sheets) {
    const std::vector<contest::NewUser> users = users_on(sheet);
    if (std::ranges::none_of(users, [&](const auto& user) { return names.contains(user.name); }))
      continue;
    links.emplace_back(views::Values{{"address", login_sheet_address(visit, sheet)},
                                     {"made", moment(visit, sheet.made)},
                                     {"size", users.size()}});
  }
  return links;
}

http::Response team_logins_page(Visit& visit) {
  require_site_admin(visit);
  return renewal_form(visit, std::nullopt);
}

http::Response renew_team_logins(Visit& visit) {
  require_site_admin(visit);
  return or_form_again(visit, try_renewal, renewal_form);
}

http::Response login_sheet_page(Visit& visit) {
  require_site_admin(visit);
  const db::Receipt sheet = sheet_asked_for(visit);
  const std::string url = (is_secure(visit) ? "https://" : "http://") +
                          visit.request.header("host") + contest_address(visit);
  const std::vector<service::Slip> slips =
      service::slips_of(visit.database(), visit.contest(), users_on(sheet));
  http::Response response = admin_page_response(
      visit, "team_logins", address::teams,
      views::joined(sheet_values(visit, sheet), slip_values(visit.contest(), url, slips)));
  response.may_compress = false;
  return response;
}

}  // namespace arbitro::web
