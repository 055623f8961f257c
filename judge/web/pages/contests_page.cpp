#include <algorithm>

#include "base/text/text.hpp"
#include "service/participation.hpp"
#include "web/addresses.hpp"
#include "web/handlers.hpp"
#include "web/membership.hpp"
#include "web/pages/forms.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/page_parts.hpp"
#include "web/responses.hpp"

namespace arbitro::web {
namespace {

views::Values contest_card(const Visit& visit, const VisibleContest& visible) {
  const contest::Contest& contest = *visible.contest;
  const bool is_named =
      visible.role == contest::Role::assistant || visible.role == contest::Role::owner;
  return {{"address", contest_address(visit, contest)},
          {"title", contest.title},
          {"kind", kind_name(contest.kind)},
          {"start", moment(visit, contest.start)},
          {"end", moment(visit, contest::period_of(contest, visible.member, "").end)},
          {"window", contest.window ? long_duration(*contest.window) : views::Value()},
          {"role", is_named ? role_name(visible.role) : views::Value()},
          {"may_join", visible.role < contest::Role::contestant &&
                           contest.admission == contest::Admission::open}};
}

http::Response contests_form(Visit& visit, const std::optional<Denial>& refusal) {
  std::vector<VisibleContest> running;
  std::vector<VisibleContest> coming;
  std::vector<VisibleContest> past;
  const Instant time = visit.request.received;
  for (VisibleContest& visible : visible_contests(visit)) {
    const bool has_ended = contest::phase_at(*visible.contest, time) == contest::Phase::over &&
                           contest::period_of(*visible.contest, visible.member, "").has_ended(time);
    std::vector<VisibleContest>& begun = has_ended ? past : running;
    (visible.contest->start > time ? coming : begun).push_back(std::move(visible));
  }
  const auto end_of = [](const VisibleContest& one) {
    return one.contest->end.value_or(Instant::max());
  };
  std::ranges::stable_sort(running, {}, end_of);
  std::ranges::stable_sort(coming, {},
                           [](const VisibleContest& one) { return one.contest->start; });
  std::ranges::stable_sort(past, std::greater(), end_of);

  const auto takes_code = [](const auto& one) {
    return one.second->admission == contest::Admission::code;
  };
  const Pager pager(visit, address::contests, past.size());
  const auto card = [&](const VisibleContest& one) { return contest_card(visit, one); };
  const views::Values values{
      {"running", views::list_of(running, card)},
      {"coming", views::list_of(coming, card)},
      {"past", views::list_of(pager.shown(past), card)},
      {"pages", pager.pages},
      {"is_empty", running.empty() && coming.empty() && past.empty()},
      {"may_create", visit.may(Access::creating)},
      {"may_use_code", visit.user && std::ranges::any_of(visit.contests->by_id, takes_code)},
      {"code", visit.form.value("code")},
      {"refusal", reason_for(refusal)}};
  return page_response(visit, {"contests", address::contests, values, address::contests});
}

http::Response try_code(Visit& visit) {
  const std::string user = std::to_string(visit.user_id());
  visit.site.wrong_codes.count(user, visit.request.received);
  std::string code = lower_case(replace_all(visit.form.value("code"), "\u00A0", ""));
  std::erase_if(code, [](char byte) { return is_blank(byte) || byte == '-'; });
  for (const auto contests = visit.site.cache.current_contests();
       const auto& [id, contest] : contests->by_id) {
    if (contest->admission != contest::Admission::code || contest->join_code != code) continue;
    Visit joining = visit;
    joining.snapshot = nullptr;
    joining.enter(contest->slug);
    if (!joining.snapshot) break;
    change_own_membership(
        joining, service::joining(visit.request.received, joining.stored_member.has_value()));
    visit.site.wrong_codes.forgive(user);
    return redirect_to(contest_address(joining));
  }
  throw bad_request("No contest has this code. Check it, or ask for the current one.");
}

}  // namespace

http::Response contests_page(Visit& visit) { return contests_form(visit, std::nullopt); }

http::Response join_by_code(Visit& visit) { return or_form_again(visit, try_code, contests_form); }

}  // namespace arbitro::web
