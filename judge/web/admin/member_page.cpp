#include "base/text/text.hpp"
#include "contest/setting_texts.hpp"
#include "db/accounts.hpp"
#include "service/participation.hpp"
#include "web/addresses.hpp"
#include "web/admin/confirmation.hpp"
#include "web/admin/role_choice.hpp"
#include "web/admin/team_forms.hpp"
#include "web/handlers.hpp"
#include "web/membership.hpp"
#include "web/pages/course_parts.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/page_parts.hpp"
#include "web/responses.hpp"
#include "web/visible.hpp"

namespace arbitro::web {
namespace {

http::Response member_form(Visit& visit, const std::optional<Denial>& refusal) {
  const auto [user, member] = visible_participant(visit, visit.id());
  const contest::Contest& contest = visit.contest();
  const contest::Contact contact = visible_contact(visit, {user, member});
  const auto extension = [&, &member = member](const auto& one) {
    const contest::Period period = contest::period_of(contest, member, one.first);
    return views::Values{
        {"problem", problem_link(visit, visit.key_of(one.first))},
        {"extra", long_duration(one.second)},
        {"until", period.awaits_clock ? views::Value()
                                      : moment(visit, period.due ? period.due : period.end)}};
  };
  return admin_page_response(
      visit, "member", user.is_team ? address::teams : address::people,
      views::joined(
          team_values(visit, {user, member}),
          {{"user_name", user.name},
           {"display_name", user.display_name},
           {"id_number", contact.id_number},
           {"email", contact.email},
           {"account", visit.is_admin() && !user.is_team ? user_address(user.id) : ""},
           {"role", role_name(user.is_admin ? contest::Role::admin : member.role)},
           {"role_options",
            user.id == visit.user_id()
                ? views::List()
                : role_options(contest::Role::outsider, to_string(member.role),
                               user.is_team ? contest::Role::contestant : contest::Role::owner)},
           {"started", moment(visit, member.started)},
           {"may_get_time", member.role == contest::Role::contestant && !member.is_in_team() &&
                                (contest.end || contest.window || contest::has_grades(contest))},
           {"extensions", views::list_of(member.extra_time, extension)},
           {"problem_options", scope_options(visit, visit.form.value("problem"))},
           {"typed", visit.form.value("extra")},
           {"action", member_address(visit, user.id)},
           {"grades", contest::has_grades(contest) ? student_grades_address(visit, user.id) : ""},
           {"all_submissions", submissions_address(contest.slug, user)},
           {"refusal", reason_for(refusal)}}));
}

http::Response change_once_confirmed(const Visit& visit, const db::MemberEdit& edit) {
  contest::Participant participant = visible_participant(visit, visit.id());
  edit(participant.member);
  const contest::Id user = participant.user.id;
  const auto moves = service::moves_if_edited(visit.database(), visit.contest(), user, edit);
  if (auto page = ask_to_confirm(visit, moves, member_address(visit, user)))
    return std::move(*page);
  change_memberships(visit, {user}, edit);
  if (participant.member.is_in_team()) visit.site.cache.refresh_user(participant.member.team_id);
  return redirect_to(member_address(visit, user));
}

http::Response try_role(Visit& visit) {
  if (visit.id() == visit.user_id()) throw bad_request("You cannot do this to your own account.");
  return change_once_confirmed(visit,
                               service::enrolling(role_sent(visit, contest::Role::outsider)));
}

http::Response try_extra_time(Visit& visit) {
  const std::string scope = visit.form.value("problem");
  const std::vector<std::string> slugs =
      scope.empty() ? std::vector{scope} : slugs_of_scope(visit, scope);
  const auto extra = parse_duration(visit.form.value("extra"));
  if (!extra)
    throw bad_request("Give a length with its unit, such as 10m, 1h30m or 2d, or 0 for none.");
  return change_once_confirmed(
      visit,
      service::extending(visit.contest(), slugs, std::chrono::round<Milliseconds>(*extra), false));
}

contest::Participant team_meant(const Visit& visit) {
  contest::Participant team = visible_participant(visit, visit.id());
  if (!team.user.is_team) throw bad_request("This is not a team.");
  return team;
}

http::Response try_team_details(Visit& visit) {
  const contest::Participant team = team_meant(visit);
  return redirect_to(member_address(visit, save_team(visit, team_sent(visit, &team))));
}

http::Response try_team_deletion(Visit& visit) {
  const contest::Id team = team_meant(visit).user.id;
  db::delete_team(visit.database(), visit.contest().id, team, visit.user_id());
  visit.site.cache.refresh_user(team);
  return redirect_to(address_in(visit, address::teams));
}

}  // namespace

http::Response member_page(Visit& visit) { return member_form(visit, std::nullopt); }

http::Response set_role(Visit& visit) { return or_form_again(visit, try_role, member_form); }

http::Response set_extra_time(Visit& visit) {
  return or_form_again(visit, try_extra_time, member_form);
}

http::Response edit_team(Visit& visit) {
  return or_form_again(visit, try_team_details, member_form);
}

http::Response delete_team(Visit& visit) {
  return or_form_again(visit, try_team_deletion, member_form);
}

http::Response leave_team(Visit& visit) {
  const auto [user, member] = visible_participant(visit, visit.id());
  db::leave_team(visit.database(), visit.contest().id, user.id, visit.user_id());
  visit.site.cache.refresh_user(user.id);
  if (member.team_id != 0) visit.site.cache.refresh_user(member.team_id);
  return redirect_to(member_address(visit, user.id));
}

}  // namespace arbitro::web
