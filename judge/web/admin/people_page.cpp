#include <set>

#include <fmt/core.h>

#include "base/text/csv.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "contest/setting_texts.hpp"
#include "db/accounts.hpp"
#include "db/contests.hpp"
#include "db/teams.hpp"
#include "web/addresses.hpp"
#include "web/admin/role_choice.hpp"
#include "web/handlers.hpp"
#include "web/membership.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/page_parts.hpp"
#include "web/responses.hpp"
#include "web/visible.hpp"

namespace arbitro::web {
namespace {

/// Returns the member's extra time as "10m, sum: 1h".
std::string extra_time_text(const contest::Member& member) {
  std::vector<std::string> parts;
  parts.reserve(member.extra_time.size());
  for (const auto& [slug, extra] : member.extra_time)
    parts.push_back((slug.empty() ? "" : slug + ": ") + contest::length_text(extra));
  return join(parts, ", ");
}

http::Response people_form(Visit& visit, const std::optional<Denial>& refusal) {
  const contest::Contest& contest = visit.contest();
  const std::size_t count = db::count_members(visit.database(), contest.id);
  const Pager pager(visit, address_in(visit, address::people), count);
  std::set<contest::Id> removed_teams;
  for (const db::ListedTeam& listed : db::list_teams(visit.database(), contest.id)) {
    if (listed.team.member.role == contest::Role::outsider)
      removed_teams.insert(listed.team.user.id);
  }
  const auto row = [&](const contest::Participant& one) {
    const bool is_out = removed_teams.contains(one.member.team_id);
    return views::Values{
        {"address", member_address(visit, one.user.id)},
        {"user_name", one.user.name},
        {"display_name", one.user.display_name},
        {"role", role_name(is_out ? contest::Role::outsider : one.member.role)},
        {"team", one.member.is_in_team() ? user_link(visit, one.member.team_id) : views::Value()},
        {"extra_time", extra_time_text(one.member)},
        {"started", moment(visit, one.member.started)}};
  };
  return admin_page_response(
      visit, "people", address::people,
      {{"people", views::list_of(db::list_members(visit.database(), contest.id, pager.first,
                                                  pager.end - pager.first),
                                 row)},
       {"count", count},
       {"pages", pager.pages},
       {"is_for_everyone", contest.admission == contest::Admission::everyone},
       {"has_window", contest.window.has_value()},
       {"code", contest.admission == contest::Admission::code ? contest.join_code : ""},
       {"sought", visit.query.value("name")},
       {"role_options", role_options(contest::Role::contestant, visit.form.value("role"))},
       {"typed", clean_text(visit.form.value("names"))},
       {"refusal", reason_for(refusal)}});
}

http::Response try_enrolment(Visit& visit) {
  const std::vector<contest::Id> users = users_listed(visit, "names");
  if (users.empty()) throw bad_request("Give at least one user name.");
  const contest::Role role = role_sent(visit, contest::Role::contestant);
  // A list only ever raises roles. A role is lowered on the member's own page.
  change_memberships(visit, users,
                     [&](contest::Member& member) { member.role = std::max(member.role, role); });
  return redirect_to(address_in(visit, address::people));
}

}  // namespace

http::Response people_page(Visit& visit) {
  const std::string name(trim(visit.query.value("name")));
  if (const auto user = name.empty() ? std::nullopt : db::find_user(visit.database(), name)) {
    const auto access = db::find_access(visit.database(), visit.contest().slug, user->id);
    if (access && (access->member || visit.contest().admission == contest::Admission::everyone))
      return redirect_to(member_address(visit, user->id));
  }
  if (const auto team =
          name.empty() ? std::nullopt : db::find_team(visit.database(), visit.contest().id, name))
    return redirect_to(member_address(visit, team->id));
  return people_form(visit, std::nullopt);
}

http::Response people_csv(Visit& visit) {
  std::string text = fmt::format("{}username,name,id,email,role,extra time\r\n", byte_order_mark);
  for (const auto& [user, member] : db::participants_of(visit.database(), visit.contest())) {
    if (member.role == contest::Role::outsider || user.is_team) continue;
    const contest::Contact contact = visible_contact(visit, {user, member});
    text += fmt::format("{},{},{},{},{},{}\r\n", csv_text(user.name), csv_text(user.display_name),
                        csv_text(contact.id_number), csv_text(contact.email),
                        to_string(user.is_admin ? contest::Role::admin : member.role),
                        csv_text(extra_time_text(member)));
  }
  return download(visit.contest().slug + "-people.csv", std::move(text));
}

http::Response enrol_users(Visit& visit) {
  return or_form_again(visit, try_enrolment, people_form);
}

http::Response renew_join_code(Visit& visit) {
  // Only the code that the page showed is replaced, so that a repeated form changes nothing more.
  db::edit_contest(visit.database(), visit.contest().id, visit.user_id(),
                   [&](contest::Contest& contest) {
                     if (contest.join_code == visit.form.value("code"))
                       contest.join_code = db::new_join_code();
                   });
  visit.site.cache.refresh_contest(visit.contest().id);
  return redirect_to(address_in(visit, address::people));
}

}  // namespace arbitro::web
