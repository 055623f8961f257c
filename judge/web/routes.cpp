#include "web/routes.hpp"

#include <array>

#include "web/handlers.hpp"
#include "web/icpc/handlers.hpp"

namespace arbitro::web {
namespace {

using enum Access;
constexpr bool costly = true;

constexpr auto routes = std::to_array<Route>({
    {"GET", "/healthz", Scope::site, anyone, health},
    {"GET", "/metrics", Scope::site, anyone, metrics},
    {"GET", "/static/{name...}", Scope::site, anyone, static_file},

    {"GET", "/api/v1/contests", Scope::site, anyone, api_contests},
    {"GET", "/api/v1/contest", Scope::contest, about, api_contest},
    {"POST", "/api/v1/clock", Scope::contest, member, api_start_clock},
    {"GET", "/api/v1/problems", Scope::contest, overview, api_problems},
    {"GET", "/api/v1/problems/{slug}", Scope::contest, problems, api_problem},
    {"POST", "/api/v1/problems/{slug}/submissions", Scope::contest, submitting, api_submit, !costly,
     submission_body_limit},
    {"GET", "/api/v1/submissions", Scope::contest, member, api_submissions},
    {"GET", "/api/v1/submissions/{id}", Scope::submission, user, api_submission},
    {"GET", "/api/v1/standings", Scope::contest, standings, api_standings},
    {"GET", "/api/v1/grades", Scope::contest, member, api_grades},
    {"GET", "/api/v1/messages", Scope::contest, member, api_messages},
    {"GET", "/api/v1/events", Scope::contest, events, api_events},
    {"POST", "/api/v1/runs", Scope::site, user, api_run, !costly, run_body_limit},

    {"GET", "/api/icpc/", Scope::site, anyone, icpc_information},
    {"GET", "/api/icpc/contests", Scope::site, anyone, icpc_contests},
    {"GET", "/api/icpc/contest", Scope::contest, events, icpc_contest},
    {"PATCH", "/api/icpc/contest", Scope::contest, owner, icpc_change_contest},
    {"GET", "/api/icpc/access", Scope::contest, events, icpc_access},
    {"GET", "/api/icpc/account", Scope::contest, events, icpc_account},
    {"GET", "/api/icpc/scoreboard", Scope::contest, standings, icpc_scoreboard},
    {"GET", "/api/icpc/event-feed", Scope::contest, events, icpc_event_feed},
    {"POST", "/api/icpc/submissions", Scope::contest, member, icpc_submit, !costly,
     icpc_submission_body_limit},
    {"GET", "/api/icpc/submissions/{id}/files", Scope::contest, member, icpc_submission_files},
    {"GET", "/api/icpc/problems/{slug}/files/{name...}", Scope::contest, problems,
     icpc_problem_file},
    {"POST", "/api/icpc/clarifications", Scope::contest, member, icpc_clarify},
    {"GET", "/api/icpc/{type}", Scope::contest, events, icpc_collection},
    {"GET", "/api/icpc/{type}/{object}", Scope::contest, events, icpc_object},

    {"GET", "/jobe/index.php/restapi/languages", Scope::site, anyone, list_jobe_languages},
    {"POST", "/jobe/index.php/restapi/runs", Scope::site, anyone, submit_jobe_run, !costly,
     jobe_body_limit},
    {"GET", "/jobe/index.php/restapi/files/{id}", Scope::site, anyone, check_jobe_file},
    {"PUT", "/jobe/index.php/restapi/files/{id}", Scope::site, anyone, put_jobe_file, !costly,
     jobe_body_limit},
    {"POST", "/jobe/index.php/restapi/files", Scope::site, anyone, post_jobe_file, !costly,
     jobe_body_limit},

    {"GET", "/language", Scope::site, anyone, choose_page_language},
    {"GET", "/login", Scope::site, anyone, login_page},
    {"POST", "/login", Scope::site, anyone, log_in, costly},
    {"GET", "/login/oidc", Scope::site, anyone, start_oidc_login},
    {"GET", "/login/oidc/callback", Scope::site, anyone, finish_oidc_login},
    {"GET", "/register", Scope::site, registering, register_page},
    {"POST", "/register", Scope::site, registering, register_user, costly},
    {"POST", "/logout", Scope::site, anyone, log_out},
    {"GET", "/account", Scope::site, user, account_page},
    {"POST", "/account/password", Scope::site, user, change_password, costly},
    {"POST", "/account/tokens", Scope::site, user, make_token},
    {"POST", "/account/tokens/revoke", Scope::site, user, revoke_own_tokens},
    {"GET", "/contests", Scope::site, anyone, contests_page},
    {"POST", "/contests/join", Scope::site, user, join_by_code},
    {"GET", "/contests/new", Scope::site, creating, new_contest_page},
    {"POST", "/contests/new", Scope::site, creating, create_contest},
    {"GET", "/archive", Scope::site, anyone, archive_page},

    {"GET", "/", Scope::contest, overview, problems_page},
    {"POST", "/join", Scope::contest, overview, join_contest},
    {"POST", "/clock", Scope::contest, member, start_clock},
    {"POST", "/virtual", Scope::contest, member, start_virtual_run},
    {"GET", "/problems/{slug}", Scope::contest, problems, problem_page},
    {"GET", "/problems/{slug}/files/{name...}", Scope::contest, problems, problem_file},
    {"POST", "/problems/{slug}/submissions", Scope::contest, submitting, submit_form, !costly,
     submission_body_limit},
    {"POST", "/problems/{slug}/run", Scope::contest, problems, run_from_page, !costly,
     run_body_limit},
    {"GET", "/submissions", Scope::contest, member, submissions_page},
    {"GET", "/submissions/{id}", Scope::submission, user, submission_page},
    {"GET", "/submissions/{id}/files/{name}", Scope::submission, user, submission_file},
    {"GET", "/standings", Scope::contest, standings, standings_page},
    {"GET", "/standings.csv", Scope::contest, standings, standings_csv},
    {"GET", "/grades", Scope::contest, member, grades_page},
    {"GET", "/messages", Scope::contest, member, messages_page},
    {"POST", "/messages", Scope::contest, member, ask_question},

    {"POST", "/admin/messages/{id}/answer", Scope::contest, staff, answer_question},
    {"GET", "/admin/lms", Scope::contest, staff, lms_page},
    {"POST", "/admin/lms", Scope::contest, staff, fill_lms_sheet, !costly, lms_body_limit},
    {"GET", "/admin/grades.csv", Scope::contest, staff, grades_csv},
    {"GET", "/admin/grades/{id}", Scope::contest, staff, student_grades_page},
    {"POST", "/admin/grades/{id}", Scope::contest, staff, adjust_grade},
    {"POST", "/admin/submissions/{id}/comments", Scope::submission, staff, add_comment},
    {"POST", "/admin/submissions/{id}/comments/withdraw", Scope::submission, staff,
     withdraw_comment},
    {"GET", "/admin/similar", Scope::contest, staff, similar_page},
    {"GET", "/admin/balloons", Scope::contest, staff, balloons_page},
    {"POST", "/admin/balloons", Scope::contest, staff, mark_balloon},
    {"GET", "/admin/reveal", Scope::contest, staff, reveal_page},
    {"POST", "/admin/announcements", Scope::contest, owner, announce},
    {"POST", "/admin/announcements/{id}", Scope::contest, owner, edit_announcement},
    {"POST", "/admin/announcements/{id}/withdraw", Scope::contest, owner, withdraw_announcement},
    {"GET", "/admin/problems", Scope::contest, owner, admin_problems_page},
    {"POST", "/admin/problems", Scope::contest, owner, upload_problem, !costly, package_body_limit},
    {"POST", "/admin/problems/{slug}", Scope::contest, owner, edit_problem},
    {"POST", "/admin/problems/{slug}/package", Scope::contest, owner, upload_new_version, !costly,
     package_body_limit},
    {"GET", "/admin/problems/{slug}/rules", Scope::contest, owner, rules_page},
    {"POST", "/admin/problems/{slug}/rules", Scope::contest, owner, save_rules},
    {"POST", "/admin/problems/{slug}/reload", Scope::contest, owner, reload_problem},
    {"POST", "/admin/problems/{slug}/remove", Scope::contest, owner, remove_problem},
    {"POST", "/admin/problems/{slug}/rejudge", Scope::contest, owner, rejudge_problem},
    {"POST", "/admin/submissions/{id}/rejudge", Scope::submission, owner, rejudge_submission},
    {"GET", "/admin/rejudges/{id}", Scope::contest, owner, rejudge_page},
    {"GET", "/admin/library", Scope::contest, owner, library_page},
    {"POST", "/admin/library", Scope::contest, owner, add_from_library},
    {"GET", "/admin/people", Scope::contest, owner, people_page},
    {"GET", "/admin/people.csv", Scope::contest, owner, people_csv},
    {"POST", "/admin/people", Scope::contest, owner, enrol_users, !costly, user_list_body_limit},
    {"GET", "/admin/people/{id}", Scope::contest, owner, member_page},
    {"POST", "/admin/people/{id}/role", Scope::contest, owner, set_role},
    {"POST", "/admin/people/{id}/time", Scope::contest, owner, set_extra_time},
    {"POST", "/admin/people/{id}/team", Scope::contest, owner, edit_team},
    {"POST", "/admin/people/{id}/delete", Scope::contest, owner, delete_team},
    {"POST", "/admin/people/{id}/leave", Scope::contest, owner, leave_team},
    {"GET", "/admin/teams/import", Scope::contest, owner, team_import_page},
    {"POST", "/admin/teams/import", Scope::contest, owner, import_teams, costly,
     team_list_body_limit},
    {"GET", "/admin/teams/logins", Scope::contest, owner, team_logins_page},
    {"POST", "/admin/teams/logins", Scope::contest, owner, renew_team_logins, costly},
    {"GET", "/admin/teams/logins/{form}", Scope::contest, owner, login_sheet_page},
    {"GET", "/admin/teams", Scope::contest, owner, teams_page},
    {"POST", "/admin/teams", Scope::contest, owner, add_team},
    {"POST", "/admin/code", Scope::contest, owner, renew_join_code},
    {"GET", "/admin/settings", Scope::contest, owner, settings_page},
    {"POST", "/admin/settings", Scope::contest, owner, save_settings},
    {"POST", "/admin/languages", Scope::contest, owner, set_languages},
    {"POST", "/admin/freeze", Scope::contest, owner, set_freeze},
    {"POST", "/admin/delete", Scope::contest, owner, delete_contest},
    {"GET", "/admin/history", Scope::contest, owner, history_page},

    {"GET", "/admin", Scope::site, admin, queue_page},
    {"GET", "/admin/log", Scope::site, admin, log_page},
    {"GET", "/admin/users", Scope::site, admin, users_page},
    {"POST", "/admin/users", Scope::site, admin, import_users, costly, user_list_body_limit},
    {"POST", "/admin/passwords", Scope::site, admin, reset_passwords, costly},
    {"GET", "/admin/passwords/{form}", Scope::site, admin, passwords_page},
    {"GET", "/admin/users/{id}", Scope::site, admin, user_page},
    {"POST", "/admin/users/{id}", Scope::site, admin, rename_user},
    {"POST", "/admin/users/{id}/password", Scope::site, admin, reset_password, costly},
    {"POST", "/admin/users/{id}/tokens/revoke", Scope::site, admin, revoke_users_tokens},
    {"POST", "/admin/users/{id}/unlink", Scope::site, admin, unlink_identity},
    {"POST", "/admin/users/{id}/suspension", Scope::site, admin, suspend_user},
    {"POST", "/admin/users/{id}/delete", Scope::site, admin, delete_user},
});

}  // namespace

std::span<const Route> all_routes() { return routes; }

Location locate(const std::string& path) {
  if (const auto parts = match("/api/v1/contests/{contest}/{rest...}", path))
    return {parts->at(0), "/api/v1/" + parts->at(1)};
  if (const auto parts = match("/c/{contest}/{rest...}", path);
      parts && !parts->at(1).starts_with("api/"))
    return {parts->at(0), "/" + parts->at(1)};
  const std::string_view bare(path.data(), path.size() - (path.ends_with('/') ? 1 : 0));
  if (path.starts_with("/jobe/")) return {std::nullopt, std::string(bare)};
  if (bare == "/api/icpc") return {std::nullopt, "/api/icpc/"};
  if (bare == "/api/icpc/contests") return {std::nullopt, std::string(bare)};
  if (const auto parts = match("/api/icpc/contests/{contest}/{rest...}", bare))
    return {parts->at(0), "/api/icpc/" + parts->at(1)};
  if (const auto parts = match("/api/icpc/contests/{contest}", bare))
    return {parts->at(0), "/api/icpc/contest"};
  if (const auto parts = match("/api/v1/contests/{contest}", bare))
    return {parts->at(0), "/api/v1/contest"};
  if (const auto parts = match("/c/{contest}", bare)) return {parts->at(0), "/"};
  return {std::nullopt, path};
}

std::vector<const Route*> routes_at(const Location& location) {
  std::vector<const Route*> found;
  for (const Route& route : routes) {
    if ((!location.contest || route.scope != Scope::site) && match(route.pattern, location.path))
      found.push_back(&route);
  }
  return found;
}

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
