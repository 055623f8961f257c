#include "base/text/text.hpp"
#include "contest/setting_texts.hpp"
#include "db/accounts.hpp"
#include "service/participation.hpp"
#include "web/addresses.hpp"
#include "web/admin/confirmation.hpp"
#include "web/admin/role_choice.hpp"
#include "web/handlers.hpp"
#include "web/membership.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/page_parts.hpp"
#include "web/responses.hpp"
#include "web/visible.hpp"

namespace arbitro::web {
namespace {

/// Returns the route's user, who must take part in the contest or have been removed from it.
contest::Participant participant_meant(const Visit& visit) {
  const contest::User* user = visit.find_user(visit.id());
  const auto access = db::find_access(visit.database(), visit.contest().slug, visit.id());
  const bool is_for_everyone = visit.contest().admission == contest::Admission::everyone;
  if (user == nullptr || !access || (!access->member && !is_for_everyone)) throw not_found("user");
  return {*user, contest::member_or_default(visit.contest(), access->member)};
}

http::Response member_form(Visit& visit, const std::optional<Denial>& refusal) {
  const auto [user, member] = participant_meant(visit);
  const contest::Contest& contest = visit.contest();
  const contest::Contact contact = visible_contact(visit, {user, member});
  const auto extension = [&, &member = member](const auto& one) {
    const contest::Period period = contest::period_of(contest, member, one.first);
    return views::Values{
        {"problem", problem_link(visit, visit.key_of(one.first))},
        {"extra", long_duration(one.second)},
        {"until", period.awaits_clock ? views::Value() : moment(visit, period.end)}};
  };
  return admin_page_response(
      visit, "member", address::people,
      {{"user_name", user.name},
       {"display_name", user.display_name},
       {"id_number", contact.id_number},
       {"email", contact.email},
       {"account", visit.is_admin() ? user_address(user.id) : ""},
       {"role", role_name(user.is_admin ? contest::Role::admin : member.role)},
       {"role_options", user.id == visit.user_id()
                            ? views::List()
                            : role_options(contest::Role::outsider, to_string(member.role))},
       {"started", moment(visit, member.started)},
       {"may_get_time",
        member.role == contest::Role::contestant && (contest.end || contest.window)},
       {"extensions", views::list_of(member.extra_time, extension)},
       {"problem_options", problem_options(visit, visit.form.value("problem"))},
       {"typed", visit.form.value("extra")},
       {"action", member_address(visit, user.id)},
       {"all_submissions", submissions_address(contest.slug, user)},
       {"refusal", reason_for(refusal)}});
}

http::Response change_once_confirmed(const Visit& visit, const db::MemberEdit& edit) {
  contest::Participant participant = participant_meant(visit);
  edit(participant.member);
  const contest::Id user = participant.user.id;
  const auto moves = service::moves_if_edited(visit.database(), visit.contest(), user, edit);
  if (auto page = ask_to_confirm(visit, moves, member_address(visit, user)))
    return std::move(*page);
  change_memberships(visit, {user}, edit);
  return redirect_to(member_address(visit, user));
}

http::Response try_role(Visit& visit) {
  if (visit.id() == visit.user_id()) throw bad_request("You cannot do this to your own account.");
  return change_once_confirmed(visit,
                               service::enrolling(role_sent(visit, contest::Role::outsider)));
}

http::Response try_extra_time(Visit& visit) {
  const std::string slug = visit.form.value("problem");
  if (!slug.empty() && visit.snapshot->problem(slug) == nullptr) throw not_found("problem");
  const auto extra = parse_duration(visit.form.value("extra"));
  if (!extra)
    throw bad_request("Give a length with its unit, such as 10m, 1h30m or 2d, or 0 for none.");
  return change_once_confirmed(
      visit,
      service::extending(visit.contest(), slug, std::chrono::round<Milliseconds>(*extra), false));
}

}  // namespace

http::Response member_page(Visit& visit) { return member_form(visit, std::nullopt); }

http::Response set_role(Visit& visit) { return or_form_again(visit, try_role, member_form); }

http::Response set_extra_time(Visit& visit) {
  return or_form_again(visit, try_extra_time, member_form);
}

}  // namespace arbitro::web
