#include "web/routes.hpp"

#include <array>

#include "web/handlers.hpp"

namespace arbitro::web {
namespace {

using enum Access;
constexpr bool costly = true;

constexpr auto routes = std::to_array<Route>({
    {"GET", "/healthz", anyone, health},
    {"GET", "/metrics", anyone, metrics},
    {"GET", "/static/{name...}", anyone, static_file},

    {"GET", "/api/v1/contest", anyone, api_contest},
    {"GET", "/api/v1/problems", overview, api_problems},
    {"GET", "/api/v1/problems/{slug}", problems, api_problem},
    {"POST", "/api/v1/problems/{slug}/submissions", submitting, api_submit, !costly,
     submission_body_limit},
    {"GET", "/api/v1/submissions", user, api_submissions},
    {"GET", "/api/v1/submissions/{id}", user, api_submission},
    {"GET", "/api/v1/standings", standings, api_standings},
    {"GET", "/api/v1/messages", user, api_messages},
    {"GET", "/api/v1/events", events, api_events},

    {"GET", "/login", anyone, login_page},
    {"POST", "/login", anyone, log_in, costly},
    {"GET", "/register", registering, register_page},
    {"POST", "/register", registering, register_user, costly},
    {"POST", "/logout", anyone, log_out},
    {"GET", "/account", user, account_page},
    {"POST", "/account/password", user, change_password, costly},
    {"POST", "/account/tokens", user, make_token},
    {"POST", "/account/tokens/revoke", user, revoke_own_tokens},

    {"GET", "/", overview, problems_page},
    {"GET", "/problems/{slug}", problems, problem_page},
    {"GET", "/problems/{slug}/files/{name...}", problems, problem_file},
    {"POST", "/problems/{slug}/submissions", submitting, submit_form, !costly,
     submission_body_limit},
    {"GET", "/submissions", user, submissions_page},
    {"GET", "/submissions/{id}", user, submission_page},
    {"GET", "/submissions/{id}/files/{name}", user, submission_file},
    {"GET", "/standings", standings, standings_page},
    {"GET", "/standings.csv", standings, standings_csv},
    {"GET", "/messages", user, messages_page},
    {"POST", "/messages", user, ask_question},

    {"GET", "/admin", admin, queue_page},
    {"POST", "/admin/announcements", admin, announce},
    {"POST", "/admin/messages/{id}/answer", admin, answer_question},
    {"GET", "/admin/problems", admin, admin_problems_page},
    {"POST", "/admin/problems/{slug}/reload", admin, reload_problem},
    {"POST", "/admin/problems/{slug}/rejudge", admin, rejudge_problem},
    {"POST", "/admin/submissions/{id}/rejudge", admin, rejudge_submission},
    {"GET", "/admin/rejudges/{id}", admin, rejudge_page},
    {"GET", "/admin/users", admin, users_page},
    {"POST", "/admin/users", admin, import_users, costly, user_list_body_limit},
    {"GET", "/admin/users/{id}", admin, user_page},
    {"POST", "/admin/users/{id}/password", admin, reset_password, costly},
    {"POST", "/admin/users/{id}/tokens/revoke", admin, revoke_users_tokens},
    {"POST", "/admin/users/{id}/suspension", admin, suspend_user},
    {"GET", "/admin/settings", admin, settings_page},
    {"POST", "/admin/languages", admin, set_languages},
    {"POST", "/admin/freeze", admin, set_freeze},
});

}  // namespace

std::span<const Route> all_routes() { return routes; }

std::optional<std::vector<std::string>> match(std::string_view pattern, std::string_view path) {
  std::vector<std::string> parameters;
  for (std::size_t open = 0; (open = pattern.find('{')) != std::string_view::npos;) {
    if (!path.starts_with(pattern.substr(0, open))) return std::nullopt;
    path.remove_prefix(open);
    const std::size_t close = pattern.find('}');
    const bool takes_rest = pattern.substr(0, close).ends_with("...");
    const std::string_view value = takes_rest ? path : path.substr(0, path.find('/'));
    if (value.empty()) return std::nullopt;
    parameters.emplace_back(value);
    path.remove_prefix(value.size());
    pattern.remove_prefix(close + 1);
  }
  return path == pattern ? std::optional(parameters) : std::nullopt;
}

}  // namespace arbitro::web
