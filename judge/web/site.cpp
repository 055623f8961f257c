#include "web/site.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/log.hpp"
#include "base/text/percent_coding.hpp"
#include "base/text/text.hpp"
#include "web/api_json.hpp"
#include "web/credentials.hpp"
#include "web/intake.hpp"
#include "web/layout.hpp"
#include "web/responses.hpp"
#include "web/routes.hpp"

namespace arbitro::web {
namespace {

constexpr const char* page_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'";

bool wants_json(const http::Request& request) {
  return request.path.starts_with("/api/") || request.path == "/healthz" ||
         request.path == "/metrics";
}

http::Response with_safe_defaults(http::Response response) {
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
  for (const Route& route : all_routes()) {
    if (match(route.pattern, path)) methods.emplace_back(route.method);
  }
  return methods;
}

const Route* route_for(const http::Request& request) {
  const auto known = all_routes();
  const auto found = std::ranges::find_if(known, [&](const Route& route) {
    return route.method == request.method && match(route.pattern, request.path);
  });
  return found == known.end() ? nullptr : &*found;
}

/// Does the checks that do not need the request's body: routing, authentication and the access
/// rule. Returns the route, or throws if the request is not allowed.
const Route& let_in(Visit& visit) {
  const http::Request& request = visit.request;
  if (visit.site.setup.only_local) require_local_name(request);
  const Route* route = route_for(request);
  if (!request.path.starts_with("/static/")) identify(visit);
  if (route == nullptr) {
    const std::vector<std::string> methods = methods_for(request.path);
    if (methods.empty()) throw not_found("page");
    throw Denial(405, "method_not_allowed",
                 "This address takes only " + join(methods, " or ") + ".");
  }
  if (auto denial = denial_of(route->access, visit.role(), visit.contest(), request.received))
    throw std::move(*denial);
  visit.parameters = *match(route->pattern, request.path);
  for (std::string& parameter : visit.parameters) parameter = percent_decoded(parameter);
  visit.query = http::parse_query(request.query);
  return *route;
}

http::Response word(const Denial& denial, const Visit& visit) {
  const http::Request& request = visit.request;
  if (!wants_json(request) && denial.status == 401 && request.method == "GET" &&
      request.header("authorization").empty()) {
    const std::string wanted = request.target();
    return redirect_to(wanted == "/" ? "/login" : "/login?next=" + percent_encoded(wanted, "/"));
  }
  http::Response response = wants_json(request)
                                ? json_response(error_json(denial.code, denial.what()))
                                : denial_page(visit, denial);
  response = with_status_of(denial, std::move(response));
  if (denial.status == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  if (denial.status == 405)
    response.headers.emplace_back("Allow", join(methods_for(request.path), ", "));
  return response;
}

/// Converts the exception that is currently being handled into a Denial. The details of a HostFault
/// go only to the log, and the visitor gets a generic 503.
Denial current_denial(const http::Request& request) {
  try {
    throw;
  } catch (const Denial& denial) {
    return denial;
  } catch (const UsageError& error) {
    return bad_request(error.what());
  } catch (const HostFault& error) {
    log_error(request.method + " " + request.path + ": " + error.what());
    return {503, "unavailable", "The site cannot use its database just now. Try again in a moment.",
            std::chrono::seconds(2)};
  }
}

}  // namespace

Site::Site(SiteSetup setup, db::Database& database, http::Server& server)
    : services_(std::make_unique<Services>(std::move(setup), database, server)) {}

Site::~Site() = default;

http::Response Site::respond(const http::Request& request) {
  Visit visit{*services_, request, services_->live.snapshot()};
  try {
    const Route& route = let_in(visit);
    if (request.method != "GET" && !wants_json(request)) {
      visit.form = http::parse_form(request.header("content-type"), request.body);
      require_own_form(visit);
    }
    return with_safe_defaults(route.handler(visit));
  } catch (const std::runtime_error&) {
    return with_safe_defaults(word(current_denial(request), visit));
  }
}

std::optional<http::Response> Site::admit(const http::Request& head, Bytes length) {
  Visit visit{*services_, head, services_->live.snapshot()};
  try {
    const Route& route = let_in(visit);
    const Bytes limit =
        route.body_limit != nullptr ? route.body_limit(visit) : http::ServerLimits().small_body;
    if (length <= limit) return std::nullopt;
    if (route.access == Access::submitting) throw too_large(visit);
    throw Denial(413, "too_large",
                 "The request is larger than the limit of " + format_bytes(limit) + ".");
  } catch (const std::runtime_error&) {
    return with_safe_defaults(word(current_denial(head), visit));
  }
}

bool Site::is_costly(const http::Request& request) const {
  const Route* route = request.method == "GET" ? nullptr : route_for(request);
  return route != nullptr && route->hashes_passwords;
}

http::Response Site::refusal(const http::Request& head, int status, const std::string& code,
                             const std::string& message) const {
  if (wants_json(head)) return with_safe_defaults(json_response(error_json(code, message), status));
  return with_safe_defaults({.status = status,
                             .type = "text/plain; charset=utf-8",
                             .body = http::body_of(message + "\n")});
}

}  // namespace arbitro::web
