#include "web/site.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/log.hpp"
#include "base/text/percent_coding.hpp"
#include "base/text/text.hpp"
#include "db/submissions.hpp"
#include "web/addresses.hpp"
#include "web/api/api_json.hpp"
#include "web/api/jobe_json.hpp"
#include "web/credentials.hpp"
#include "web/icpc/protocol.hpp"
#include "web/intake.hpp"
#include "web/pages/language_choice.hpp"
#include "web/pages/layout.hpp"
#include "web/responses.hpp"
#include "web/routes.hpp"

namespace arbitro::web {
namespace {

constexpr const char* page_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'";

bool is_for_jobe(const http::Request& request) { return request.path.starts_with("/jobe/"); }

/// Returns whether a page's script sent the request. It gets JSON, in the page's language.
bool is_from_script(const http::Request& request) {
  return request.path.ends_with("/run") && match("/problems/{slug}/run", locate(request.path).path);
}

bool wants_json(const http::Request& request) {
  return request.path.starts_with("/api/") || request.path == "/healthz" ||
         request.path == "/metrics" || is_for_jobe(request) || is_from_script(request);
}

std::string refusal_json(const http::Request& request, int status, const std::string& code,
                         const std::string& message) {
  if (is_for_icpc(request)) return icpc_error_json(status, message);
  return is_for_jobe(request) ? jobe_text_json(message) : error_json(code, message);
}

http::Response with_safe_defaults(const http::Request& request, http::Response response) {
  if (is_for_icpc(request)) allow_any_origin(response);
  const auto supply = [&](const char* name, const char* value) {
    if (std::ranges::none_of(response.headers,
                             [&](const auto& header) { return header.first == name; }))
      response.headers.emplace_back(name, value);
  };
  supply("Content-Security-Policy", page_policy);
  supply("X-Content-Type-Options", "nosniff");
  supply("Referrer-Policy", "same-origin");
  // Forbid caching, so that the next person at a shared computer cannot recover the pages.
  if (response.topics.empty()) supply("Cache-Control", "no-store");
  return response;
}

std::vector<std::string> methods_for(const std::string& path) {
  std::vector<std::string> methods;
  for (const Route* route : routes_at(locate(path))) {
    if (std::ranges::count(methods, route->method) == 0) methods.emplace_back(route->method);
  }
  return methods;
}

const Route* route_for(const std::string& method, const Location& location) {
  for (const Route* route : routes_at(location)) {
    if (route->method == method) return route;
  }
  return nullptr;
}

/// Makes the visit about the default contest if the site has no other, and the sender may know of
/// it.
void enter_sole_contest(Visit& visit) {
  if (!visit.contests->is_only_main()) return;
  visit.enter(contest::main_slug);
  if (visit.snapshot && !is_listed_for(visit.contest(), visit.role())) visit.snapshot = nullptr;
}

void enter_contest(Visit& visit, const Route& route, const Location& location) {
  if (route.scope == Scope::contest) {
    visit.enter(percent_decoded(location.contest.value_or(contest::main_slug)));
  } else if (route.scope == Scope::submission) {
    if (auto denial = denial_of(Access::user, visit)) throw std::move(*denial);
    const auto submission = db::find_submission(visit.database(), visit.id());
    const std::string slug = submission ? contest::contest_slug_of(submission->problem) : "";
    if (!submission || location.contest.value_or(slug) != slug) throw not_found("submission");
    visit.enter(slug);
  }
}

/// Does the checks that do not need the request's body: routing, authentication and the access
/// rule. Returns the route, or throws if the request is not allowed.
const Route& let_in(Visit& visit) {
  const http::Request& request = visit.request;
  if (visit.site.setup.only_local) require_local_name(request);
  const bool is_static = request.path.starts_with("/static/");
  if (is_for_icpc(request) && request.method != "GET") require_deliberate_write(request);
  if (!is_static && !is_for_jobe(request)) identify(visit);
  Location location = locate(request.path);
  if (request.path == address::home) {
    enter_sole_contest(visit);
    if (!visit.snapshot) location.path = address::contests;
  }
  const Route* route = route_for(request.method, location);
  if (!is_static && !wants_json(request) && (route == nullptr || route->scope == Scope::site))
    enter_sole_contest(visit);
  if (route == nullptr) {
    const std::vector<std::string> methods = methods_for(request.path);
    if (methods.empty()) throw not_found("page");
    throw Denial(
        405, "method_not_allowed",
        views::phrase("This address takes only {{methods}}.", {{"methods", join(methods, ", ")}}));
  }
  visit.parameters = *match(route->pattern, location.path);
  for (std::string& parameter : visit.parameters) parameter = percent_decoded(parameter);
  if (contains(route->pattern, "{slug}")) visit.slug = visit.parameters.at(0);
  visit.query = http::parse_query(request.query);
  if (!visit.snapshot) enter_contest(visit, *route, location);
  if (auto denial = denial_of(route->access, visit)) throw std::move(*denial);
  return *route;
}

http::Response word(const Denial& denial, Visit& visit) {
  // An error page must not name a contest that the sender may not know of.
  if (visit.snapshot && !is_listed_for(visit.contest(), visit.role())) visit.snapshot = nullptr;
  const http::Request& request = visit.request;
  if (!wants_json(request) && denial.status == 401 && request.method == "GET" &&
      request.header("authorization").empty()) {
    const std::string wanted = request.target();
    return redirect_to(wanted == "/" ? "/login" : "/login?next=" + percent_encoded(wanted, "/"));
  }
  const std::string message =
      is_from_script(request) ? page_language_of(request).text_of(denial.reason) : denial.what();
  http::Response response =
      wants_json(request)
          ? json_response(refusal_json(request, denial.status, denial.code, message))
          : denial_page(visit, denial);
  response = with_status_of(denial, std::move(response));
  if (denial.status == 401)
    response.headers.emplace_back(
        "WWW-Authenticate",
        is_for_icpc(request) ? R"(Basic realm="Arbitro", charset="UTF-8")" : "Bearer");
  if (denial.status == 405)
    response.headers.emplace_back("Allow", join(methods_for(request.path), ", "));
  return response;
}

/// Limits compression so that the size of a response reveals no secret to somebody who can watch
/// the network and make the user's browser send requests (the BREACH attack).
void guard_against_breach(http::Response& response, const Visit& visit) {
  const http::Request& request = visit.request;
  // A browser sends a password that it remembers as readily as a cookie.
  const bool has_cookie = !visit.secret.empty() || (is_for_icpc(request) && visit.user);
  // The answer to a form may show a new password or token. A query is text that another site can
  // choose, and that a page may repeat beside the user's private data.
  if (request.method != "GET" || (has_cookie && !request.query.empty()))
    response.may_compress = false;
  // Other users' text, such as their names, may stand in any page beside the CSRF token.
  if (has_cookie && response.type.starts_with("text/html")) response.secret = form_token(visit);
}

/// Adds to a response what depends on its visit rather than on its handler.
http::Response completed(http::Response response, const Visit& visit) {
  response.is_anonymous = !visit.user;
  add_login_effects(response, visit);
  guard_against_breach(response, visit);
  return with_safe_defaults(visit.request, std::move(response));
}

/// Converts the exception that is currently being handled into a Denial. The details of a HostFault
/// go only to the log and to admins.
Denial current_denial(const Visit& visit) {
  try {
    throw;
  } catch (const Denial& denial) {
    return denial;
  } catch (const UsageError& error) {
    return bad_request(error.what());
  } catch (const DiskFull& error) {
    log_error(visit.request.method + " " + visit.request.path + ": " + error.what());
    return {503, "unavailable",
            views::phrase("The site's disk is full, so this was not saved. Tell the organisers."),
            std::chrono::seconds(30)};
  } catch (const HostFault& error) {
    log_error(visit.request.method + " " + visit.request.path + ": " + error.what());
    views::Phrase message =
        views::phrase("The site cannot use its database just now. Try again in a moment.");
    if (visit.is_admin()) {
      message = views::phrase("{{message}} The cause: {{cause}}.",
                              {{"message", message}, {"cause", error.what()}});
    }
    return {503, "unavailable", message, std::chrono::seconds(2)};
  }
}

}  // namespace

Site::Site(SiteSetup setup, db::Database& database, http::Server& server)
    : services_(std::make_unique<Services>(std::move(setup), database, server)) {}

Site::~Site() = default;

http::Response Site::respond(const http::Request& request) {
  if (request.method == "OPTIONS" && is_for_icpc(request))
    return with_safe_defaults(request, preflight_response());
  Visit visit{*services_, request, services_->cache.contests()};
  try {
    const Route& route = let_in(visit);
    if (request.method != "GET" && !wants_json(request)) {
      visit.form = http::parse_form(request.header("content-type"), request.body);
      require_own_form(visit);
    }
    return completed(route.handler(visit), visit);
  } catch (const std::runtime_error&) {
    return completed(word(current_denial(visit), visit), visit);
  }
}

std::optional<http::Response> Site::admit(const http::Request& head, Bytes length) {
  Visit visit{*services_, head, services_->cache.contests()};
  try {
    const Route& route = let_in(visit);
    const Bytes limit =
        route.body_limit != nullptr ? route.body_limit(visit) : http::ServerLimits().small_body;
    if (length <= limit) return std::nullopt;
    if (route.access == Access::submitting) throw too_large(visit);
    throw Denial(413, "too_large",
                 views::phrase("The request is larger than the limit of {{limit}}.",
                               {{"limit", views::decimal(format_bytes(limit))}}));
  } catch (const std::runtime_error&) {
    return with_safe_defaults(head, word(current_denial(visit), visit));
  }
}

http::Workload Site::workload_of(const http::Request& request) const {
  if (request.path == address::oidc_login || request.path == address::oidc_callback)
    return http::Workload::remote;
  if (needs_hashing(request, services_->passwords)) return http::Workload::costly;
  const Route* route =
      request.method == "GET" ? nullptr : route_for(request.method, locate(request.path));
  return route != nullptr && route->hashes_passwords ? http::Workload::costly
                                                     : http::Workload::usual;
}

http::Response Site::refusal(const http::Request& head, int status, const std::string& code,
                             const std::string& message) const {
  if (wants_json(head))
    return with_safe_defaults(head,
                              json_response(refusal_json(head, status, code, message), status));
  return with_safe_defaults(head, {.status = status,
                                   .type = "text/plain; charset=utf-8",
                                   .body = http::body_of(message + "\n")});
}

}  // namespace arbitro::web
