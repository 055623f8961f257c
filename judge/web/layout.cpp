#include "web/layout.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/text/encoding.hpp"
#include "web/credentials.hpp"
#include "web/forms.hpp"
#include "web/page_parts.hpp"

namespace arbitro::web {
namespace {

report::Html countdown(const Visit& visit, const char* label, Instant until) {
  const Milliseconds left = until - visit.request.received;
  return report::markup(R"({} <b data-left="{}">{}</b>)", label, left.count(),
                        format_long_duration(left));
}

report::Html clock_of(const Visit& visit) {
  const contest::Contest& contest = visit.contest();
  report::Html text;
  if (visit.phase() == contest::Phase::before) {
    text = countdown(visit, "Starts in", *contest.start);
  } else if (visit.phase() == contest::Phase::over) {
    text = "The contest is over";
  } else if (contest.end) {
    text = countdown(visit, "Ends in", *contest.end);
  }
  return report::markup(R"(<span id="clock" role="timer" data-live="phase">{}</span>)", text);
}

/// Returns the badge beside the Messages link. For an admin, it counts the unanswered questions.
/// For other users, it holds the time of the latest answer or announcement, and site.js shows the
/// badge if that is newer than what the user has read.
report::Html message_mark(const Visit& visit) {
  const std::vector<contest::Message> messages = visible_messages(visit);
  if (visit.is_admin()) {
    const auto open =
        std::ranges::count_if(messages, [](const contest::Message& one) { return !one.answered; });
    return report::markup(R"(<span id="unread" class="count" data-live="message"{}>{}</span>)",
                          open == 0 ? " hidden" : "", open);
  }
  Instant latest;
  for (const contest::Message& message : messages)
    latest = std::max(latest, message.answered.value_or(latest));
  return report::markup(
      R"(<span id="unread" class="count" data-live="message" data-user="{}" data-latest="{}" hidden>new</span>)",
      visit.user.value().id, latest.time_since_epoch().count());
}

report::Html menu_of(const Visit& visit, const std::string& section) {
  report::Html links;
  const auto add = [&](Access access, const std::string& address, const report::Html& label) {
    if (visit.may(access)) links += menu_link(address, label, address == section);
  };
  add(Access::overview, "/", "Problems");
  add(Access::user, "/submissions", "Submissions");
  add(Access::standings, "/standings", "Standings");
  if (visit.user) add(Access::user, "/messages", "Messages" + message_mark(visit));
  add(Access::admin, "/admin", "Admin");
  return links;
}

report::Html account_of(const Visit& visit, const std::string& section) {
  if (!visit.user) {
    return menu_link("/login", "Log in", section == "/login") +
           (visit.may(Access::registering)
                ? menu_link("/register", "Register", section == "/register")
                : report::Html());
  }
  return menu_link("/account", report::markup("<bdi>{}</bdi>", visit.user->display_name),
                   section == "/account") +
         action_button(visit, "/logout", "Log out", "link");
}

report::Html head_of(const Visit& visit, const SitePage& page) {
  const StaticFiles& files = visit.site.files;
  report::Html head =
      report::markup(R"(<title>{} · {}</title><link rel="icon" href="{}">)", page.title,
                     visit.contest().title, files.address_of("icon.svg"));
  const auto add = [&](const std::string& name) {
    head += report::markup(R"(<link rel="stylesheet" href="{}"><script defer src="{}"></script>)",
                           files.address_of(name + ".css"), files.address_of(name + ".js"));
  };
  if (page.has_formulas && files.has("katex.min.js")) add("katex.min");
  add("site");
  return head;
}

/// Returns a section that repeats the code or message typed into a rejected form, so that the user
/// can copy it from the error page instead of losing it.
report::Html typed_text(const http::Request& request) {
  if (request.body.empty() || is_from_elsewhere(request)) return {};
  try {
    const http::Form form = http::parse_form(request.header("content-type"), request.body);
    return report::section(
        "What you typed, to copy and send again",
        report::preformatted(clean_text(form.value("source") + form.value("text"))));
  } catch (const UsageError&) {
    return {};
  }
}

/// Returns the URL from which site.js fetches this page again. The request's own URL cannot be used
/// for the response to a POST, or for an error page.
std::string address_to_follow(const Visit& visit, const SitePage& page) {
  const http::Request& request = visit.request;
  if (!page.address.empty()) return page.address;
  if (page.section.empty()) return "/";
  if (request.method != "GET") return page.section;
  return request.target();
}

}  // namespace

http::Response page_response(const Visit& visit, const SitePage& page) {
  const report::Html document = report::markup(
      R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{}
</head>
<body data-address="{}"{}>
<a class="skip" href="#content">Skip to the content</a>
<header class="top"><div><a class="brand" href="/">{}</a><nav aria-label="Main">{}</nav>{}<nav class="account" aria-label="Account">{}</nav></div></header>
<main id="content">
{}
</main>
<div id="toast" role="status"></div>
<footer>Judged by Arbitro</footer>
</body>
</html>
)",
      head_of(visit, page), address_to_follow(visit, page),
      visit.may(Access::events) ? " data-events" : "", visit.contest().title,
      menu_of(visit, page.section), clock_of(visit), account_of(visit, page.section), page.body);
  return {.type = "text/html; charset=utf-8", .body = http::body_of(document.source())};
}

http::Response admin_page_response(const Visit& visit, const std::string& title,
                                   const std::string& tab, const report::Html& body) {
  report::Html tabs;
  for (const auto& [address, label] : {std::pair("/admin", "Queue"),
                                       {"/admin/problems", "Problems"},
                                       {"/admin/users", "Users"},
                                       {"/admin/settings", "Settings"}})
    tabs += menu_link(address, label, address == tab);
  return page_response(visit, {title, "/admin", heading(title, tab_row("Admin", tabs)) + body});
}

http::Response denial_page(const Visit& visit, const Denial& denial) {
  const std::string title = denial.status == 404 ? "Not found" : "That cannot be done";
  return page_response(visit, {title, "",
                               heading(title) +
                                   report::markup(R"(<p role="alert">{}</p>)",
                                                  denial.status == 401 ? link("/login", "Log in") +
                                                                             ", and try again."
                                                                       : denial.what()) +
                                   typed_text(visit.request)});
}

}  // namespace arbitro::web
