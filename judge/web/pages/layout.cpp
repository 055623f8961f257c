#include "web/pages/layout.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/text/encoding.hpp"
#include "views/template.hpp"
#include "web/addresses.hpp"
#include "web/credentials.hpp"
#include "web/pages/language_choice.hpp"
#include "web/pages/page_parts.hpp"
#include "web/visible.hpp"

namespace arbitro::web {
namespace {

/// Returns the addresses of the site's own forms and, if there is a contest, of the contest's.
views::Values form_addresses(const Visit& visit) {
  views::Values addresses{{"home", visit.snapshot ? contest_address(visit) : address::home},
                          {"login", address::login},
                          {"register", address::registration},
                          {"logout", address::logout},
                          {"password", address::password},
                          {"tokens", address::tokens},
                          {"revoke_tokens", address::revoke_tokens},
                          {"join_by_code", address::join_by_code},
                          {"new_contest", address::new_contest},
                          {"users", address::users},
                          {"passwords", address::passwords}};
  if (!visit.snapshot) return addresses;
  for (const auto& [name, path] : std::initializer_list<std::pair<const char*, const char*>>{
           {"join", address::join},
           {"clock", address::clock},
           {"virtual", address::virtual_run},
           {"submissions", address::submissions},
           {"messages", address::messages},
           {"announcements", address::announcements},
           {"problems", address::admin_problems},
           {"similar", address::similar},
           {"library", address::library},
           {"people", address::people},
           {"people_csv", address::people_csv},
           {"join_code", address::join_code},
           {"settings", address::settings},
           {"languages", address::languages},
           {"deletion", address::deletion}})
    addresses.emplace_back(name, address_in(visit, path));
  return addresses;
}

views::Values file_addresses(const StaticFiles& files) {
  const auto if_there = [&](const std::string& name) {
    return files.has(name) ? files.address_of(name) : "";
  };
  return {{"icon", files.address_of("icon.svg")},
          {"stylesheet", files.address_of("site.css")},
          {"script", files.address_of("site.js")},
          {"editor_script", files.address_of("editor.js")},
          {"codemirror_stylesheet", if_there("codemirror.css")},
          {"codemirror_script", if_there("codemirror.js")},
          {"katex_stylesheet", if_there("katex.min.css")},
          {"katex_script", if_there("katex.min.js")}};
}

views::Values countdown(const Visit& visit, const char* state, Instant until) {
  const Milliseconds left = until - visit.request.received;
  return {{state, true}, {"milliseconds", left.count()}, {"left", long_duration(left)}};
}

views::Values clock_of(const Visit& visit) {
  if (!visit.snapshot) return {};
  const contest::Contest& contest = visit.contest();
  const contest::Period period = visit.period();
  if (visit.mode(false) == contest::Mode::virtual_run)
    return countdown(visit, "is_virtual", *contest::virtual_period(contest, visit.member())->end);
  if (visit.phase() == contest::Phase::over) {
    if (period.due && contest::phase_at(contest, visit.request.received) != contest::Phase::over)
      return {{"is_closed", true}};
    const bool goes_on = contest::phase_at(contest, visit.request.received) != contest::Phase::over;
    return {{goes_on ? "is_time_up" : "is_over", true}};
  }
  if (contest::phase_at(contest, visit.request.received) == contest::Phase::before)
    return countdown(visit, "is_before", *contest.start);
  if (period.due > visit.request.received) return countdown(visit, "is_due", *period.due);
  return period.end ? countdown(visit, "is_running", *period.end) : views::Values();
}

/// Describes the logged-in user. The staff's menu counts the unanswered questions. Other users'
/// menus hold the time of the latest answer or announcement, which site.js compares with what was
/// read.
views::Value reader_of(const Visit& visit) {
  if (!visit.user) return {};
  Instant latest;
  std::size_t unanswered = 0;
  for (const contest::Message& message :
       visit.snapshot ? visible_messages(visit) : std::vector<contest::Message>()) {
    latest = std::max(latest, message.answered.value_or(latest));
    if (!message.answered) ++unanswered;
  }
  return views::Values{
      {"id", visit.user->id},
      {"name", visit.user->display_name},
      {"team", visit.snapshot && visit.is_in_team() ? visit.participant().user.display_name : ""},
      {"unanswered", unanswered},
      {"latest_message", latest.time_since_epoch().count()}};
}

/// Returns whether the page has the site's own entries in its menu and its tabs. A site with only
/// the default contest has those together with the contest's.
bool shows_site(const Visit& visit) { return !visit.snapshot || visit.contests->is_only_main(); }

views::Values menu_of(const Visit& visit, const std::string& section) {
  const auto entry = [&](bool is_shown, const std::string& path) {
    return is_shown ? link_values(path, path == section) : views::Value();
  };
  const bool is_site_admin = visit.is_admin() && shows_site(visit);
  views::Values menu{
      {"contests", entry(!visit.snapshot || !shows_site(visit), address::contests)},
      {"archive", entry(!visit.snapshot, address::archive)},
      {"admin", entry(is_site_admin, address::admin)},
      {"account", entry(visit.user.has_value(), address::account)},
      {"login", entry(true, address::login)},
      {"register", entry(!visit.user && visit.may(Access::registering), address::registration)}};
  if (!visit.snapshot) return menu;
  const auto own = [&](Access access, const std::string& path, const std::string& target) {
    return visit.may(access) ? link_values(target, path == section) : views::Value();
  };
  const bool is_virtual = visit.mode(false) == contest::Mode::virtual_run;
  return views::joined(
      std::move(menu),
      {{"problems", own(Access::overview, address::home, contest_address(visit))},
       {"submissions",
        own(Access::member, address::submissions, address_in(visit, address::submissions))},
       {"standings",
        own(Access::standings, address::standings,
            address_in(visit, address::standings) + (is_virtual ? "?view=virtual" : ""))},
       {"grades", contest::has_grades(visit.contest())
                      ? own(Access::member, address::grades, address_in(visit, address::grades))
                      : views::Value()},
       {"messages", own(Access::member, address::messages, address_in(visit, address::messages))},
       {"manage", is_site_admin ? views::Value()
                                : own(Access::owner, address::admin,
                                      address_in(visit, address::admin_problems))}});
}

/// Returns the tabs that lead the staff from the standings to the balloons and the reveal.
views::Value standings_tabs(const Visit& visit, const std::string& section) {
  const bool has_tabs =
      section == address::standings || section == address::balloons || section == address::reveal;
  if (!has_tabs || !visit.is_staff()) return {};
  const auto tab = [&](const std::string& path) {
    return views::Value(link_values(address_in(visit, path), path == section));
  };
  const bool is_icpc = visit.snapshot->scoring == contest::Scoring::icpc;
  return views::Values{{"board", tab(address::standings)},
                       {"balloon_list", is_icpc ? tab(address::balloons) : views::Value()},
                       {"reveal", tab(address::reveal)}};
}

/// Returns the code or message typed into a rejected form, so that the user can copy it from the
/// error page instead of losing it.
std::string typed_text(const http::Request& request) {
  if (request.body.empty() || is_from_elsewhere(request)) return "";
  try {
    const http::Form form = http::parse_form(request.header("content-type"), request.body);
    return clean_text(form.value("source") + form.value("text"));
  } catch (const UsageError&) {
    return "";
  }
}

/// Returns the URL that shows this page again. The request's own URL cannot be used after a POST.
std::string own_address(const Visit& visit, const SitePage& page) {
  if (visit.request.method == "GET" && !page.is_one_time) return visit.request.target();
  return page.address.empty() ? address::home : page.address;
}

/// Returns the path of the page on which a form was sent, or that of the home page.
std::string referring_page(const http::Request& request) {
  const std::string referrer = request.header("referer");
  const std::size_t path = referrer.find('/', std::string_view("https://").size());
  return local_address(path == std::string::npos ? "" : referrer.substr(path));
}

}  // namespace

http::Response page_response(const Visit& visit, const SitePage& page) {
  const views::PageLanguage& language = page_language_of(visit.request);
  const std::string here = own_address(visit, page);
  const views::Values shared{
      {"page_language", language.code()},
      {"page_languages", language_links(language, here)},
      {"contest", visit.snapshot ? visit.contest().title : "Arbitro"},
      {"site_identity", visit.site.identity},
      {"to", form_addresses(visit)},
      {"assets", file_addresses(visit.site.files)},
      {"refresh_address", page.refreshes_from.empty() ? here : page.refreshes_from},
      {"events_address",
       visit.snapshot && visit.may(Access::events) ? events_address(visit.contest()) : ""},
      {"menu", menu_of(visit, page.section)},
      {"standings_tabs", standings_tabs(visit, page.section)},
      {"clock", clock_of(visit)},
      {"reader", reader_of(visit)},
      {"is_admin", visit.is_admin()},
      {"is_owner", visit.is_owner()},
      {"is_staff", visit.is_staff()},
      {"csrf", views::Values{{"field", form_token_field}, {"token", form_token(visit)}}}};
  http::Response response{
      .type = "text/html; charset=utf-8",
      .body = http::body_of(
          views::render("site/" + page.name, views::joined(shared, page.values), language).html)};
  response.headers.emplace_back("Content-Language", language.code());
  response.headers.emplace_back("Vary", "Accept-Language, Cookie");
  return response;
}

http::Response admin_page_response(const Visit& visit, const std::string& name,
                                   const std::string& tab, const views::Values& values) {
  const bool has_site_tabs = visit.is_admin() && shows_site(visit);
  const bool has_contest_tabs = visit.snapshot && visit.is_owner();
  std::string current = tab;
  const auto of_site = [&](const std::string& path) {
    return has_site_tabs ? link_values(path, path == tab) : views::Value();
  };
  const auto of_contest = [&](const std::string& path) -> views::Value {
    if (!has_contest_tabs) return {};
    if (path == tab) current = address_in(visit, path);
    return link_values(address_in(visit, path), path == tab);
  };
  const views::Values tabs{
      {"queue", of_site(address::admin)},
      {"problems", of_contest(address::admin_problems)},
      {"people", of_contest(address::people)},
      {"teams", of_contest(address::teams)},
      {"settings", of_contest(address::settings)},
      {"history",
       has_site_tabs && tab != address::history ? views::Value() : of_contest(address::history)},
      {"users", of_site(address::users)},
      {"log", of_site(address::log)},
      {"contests", has_contest_tabs && shows_site(visit) ? link_values(address::contests, false)
                                                         : views::Value()}};
  return page_response(
      visit, {"admin/" + name, address::admin, views::joined(values, {{"tabs", tabs}}), current});
}

http::Response denial_page(const Visit& visit, const Denial& denial) {
  const bool is_waiting = denial.code == "not_started" && visit.request.method == "GET";
  SitePage page{"denial", ""};
  page.values = {
      {"is_missing", denial.status == 404},
      {"is_waiting", is_waiting},
      {"login",
       denial.status == 401 ? leading_to(address::login, referring_page(visit.request)) : ""},
      {"back", visit.request.method == "GET" ? "" : referring_page(visit.request)},
      {"reason", denial.reason},
      {"typed", typed_text(visit.request)}};
  // Any other error page would only answer with the error again.
  if (!is_waiting) page.refreshes_from = visit.snapshot ? contest_address(visit) : address::home;
  return page_response(visit, page);
}

}  // namespace arbitro::web
