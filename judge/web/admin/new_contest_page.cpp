#include "db/contests.hpp"
#include "service/teams.hpp"
#include "web/addresses.hpp"
#include "web/admin/new_problem.hpp"
#include "web/admin/settings_form.hpp"
#include "web/handlers.hpp"
#include "web/pages/forms.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/page_parts.hpp"
#include "web/responses.hpp"

namespace arbitro::web {
namespace {

/// Returns the contest that is to be copied, or null if the new one starts empty.
const contest::Contest* original_of(Visit& visit) {
  const std::string slug = visit.query.value("from");
  if (slug.empty()) return nullptr;
  for (const VisibleContest& visible : visible_contests(visit)) {
    if (visible.contest->slug == slug && visible.role >= contest::Role::owner)
      return visible.contest;
  }
  throw not_found("contest");
}

std::vector<std::optional<Instant>*> times_of(contest::Contest& contest) {
  std::vector times{&contest.start, &contest.end, &contest.freeze};
  for (contest::ContestProblem& problem : contest.problems)
    times.insert(times.end(), {&problem.rules.opens, &problem.rules.due, &problem.rules.closes});
  return times;
}

void shift_times(contest::Contest& contest, Milliseconds shift) {
  for (std::optional<Instant>* time : times_of(contest)) {
    if (*time) **time += shift;
  }
}

/// Returns a copy whose times have moved on by whole weeks, until the first is after `earliest`.
contest::Contest postponed(contest::Contest contest, Instant earliest) {
  Instant first = Instant::max();
  for (const std::optional<Instant>* time : times_of(contest))
    first = std::min(first, time->value_or(first));
  if (first <= earliest)
    shift_times(contest,
                std::chrono::floor<std::chrono::weeks>(earliest - first) + std::chrono::weeks(1));
  return contest;
}

/// A copy starts no sooner than this, so that its problems are not open at once.
Instant tomorrow() { return now() + std::chrono::days(1); }

/// A new contest is closed to strangers.
contest::SettingTexts first_texts(const contest::Contest* original) {
  contest::Settings settings;
  settings.admission = contest::Admission::enrolled;
  settings.standings_for = contest::Role::contestant;
  if (original != nullptr) settings = postponed(*original, tomorrow());
  settings.registration = false;
  return contest::texts_of(settings);
}

http::Response new_contest_form(Visit& visit, const std::optional<Denial>& refusal) {
  const contest::Contest* original = original_of(visit);
  const contest::SettingTexts texts = settings_sent(visit, first_texts(original)).typed;
  const std::string action =
      address_with(address::new_contest, {}, "from", visit.query.value("from"));
  const views::Values values{{"refusal", reason_for(refusal)},
                             {"action", action},
                             {"original", original != nullptr ? original->title : ""},
                             {"slug", visit.form.value("slug")},
                             {"copies_people", !visit.form.value("people").empty()},
                             {"fields", settings_fields(visit, texts, texts)}};
  return page_response(visit, {"new_contest", address::contests, values, action});
}

void copy_from(const Visit& visit, const contest::Contest& original, db::NewContest& wanted) {
  // The problems' times keep their distance from the start, wherever the form has put that.
  contest::Contest moved = postponed(original, wanted.contest.start.value_or(tomorrow()));
  if (moved.start && wanted.contest.start) shift_times(moved, *wanted.contest.start - *moved.start);
  for (contest::ContestProblem problem : moved.problems) {
    const std::string source = problem.key();
    problem.contest = wanted.contest.slug;
    problem.package.clear();
    problem.link_root.reset();
    wanted.copies[problem.key()] = source;
    wanted.contest.problems.push_back(std::move(problem));
  }
  if (visit.form.value("people").empty()) return;
  const db::Members members = db::members_of(visit.database(), original.id);
  for (const auto& [user, member] : members) {
    // The members of a team that was removed stay out of the copy too.
    if (!member.team)
      wanted.roles[user] = members.at(member.is_in_team() ? member.team_id : user).role;
  }
}

http::Response try_creation(Visit& visit) {
  const contest::Contest* original = original_of(visit);
  db::NewContest wanted{.actor = visit.user_id()};
  SentSettings sent = settings_sent(visit, first_texts(original));
  if (original == nullptr) close_standings_by_default(sent);
  wanted.contest.set(checked_settings(sent.typed));
  const std::string typed = visit.form.value("slug");
  wanted.contest.slug = slug_typed(
      trim(typed).empty() ? contest::slug_from(replace_all(wanted.contest.title, "/", " "))
                          : typed);
  // The default contest may hold the submissions of a site whose file has not been stored yet.
  if (wanted.contest.slug == contest::main_slug)
    throw bad_request("The short name main is kept for the default contest.");
  if (original != nullptr) copy_from(visit, *original, wanted);
  wanted.roles[visit.user_id()] = contest::Role::owner;
  try {
    const contest::Contest added = db::add_contest(visit.database(), wanted);
    if (original != nullptr && !visit.form.value("people").empty())
      service::copy_teams(visit.database(), *original, added.id, visit.user_id());
    visit.site.cache.refresh_contest(added.id);
    return redirect_to(address_in(added.slug, address::admin_problems));
  } catch (const db::SlugTaken&) {
    throw bad_request(views::phrase("There is already a contest with the short name {{name}}.",
                                    {{"name", wanted.contest.slug}}));
  }
}

}  // namespace

http::Response new_contest_page(Visit& visit) { return new_contest_form(visit, std::nullopt); }

http::Response create_contest(Visit& visit) {
  return or_form_again(visit, try_creation, new_contest_form);
}

}  // namespace arbitro::web
