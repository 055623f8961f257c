// The URL paths of the site's pages and files. Handlers and templates take every address from here.
#pragma once

#include <algorithm>

#include "base/text/percent_coding.hpp"
#include "http/form.hpp"
#include "web/visit.hpp"

namespace arbitro::web {

namespace address {
constexpr const char* home = "/";
constexpr const char* login = "/login";
constexpr const char* oidc_login = "/login/oidc";
constexpr const char* oidc_callback = "/login/oidc/callback";  ///< Providers have this on record.
constexpr const char* registration = "/register";
constexpr const char* logout = "/logout";
constexpr const char* account = "/account";
constexpr const char* password = "/account/password";
constexpr const char* tokens = "/account/tokens";
constexpr const char* revoke_tokens = "/account/tokens/revoke";
constexpr const char* contests = "/contests";
constexpr const char* join_by_code = "/contests/join";
constexpr const char* new_contest = "/contests/new";
constexpr const char* archive = "/archive";
constexpr const char* admin = "/admin";
constexpr const char* users = "/admin/users";
constexpr const char* passwords = "/admin/passwords";
constexpr const char* log = "/admin/log";

// The paths below belong to a contest, and need address_in().
constexpr const char* join = "/join";
constexpr const char* clock = "/clock";
constexpr const char* virtual_run = "/virtual";
constexpr const char* submissions = "/submissions";
constexpr const char* standings = "/standings";
constexpr const char* standings_csv = "/standings.csv";
constexpr const char* grades = "/grades";
constexpr const char* grades_csv = "/admin/grades.csv";
constexpr const char* lms = "/admin/lms";
constexpr const char* messages = "/messages";
constexpr const char* announcements = "/admin/announcements";
constexpr const char* admin_problems = "/admin/problems";
constexpr const char* similar = "/admin/similar";
constexpr const char* balloons = "/admin/balloons";
constexpr const char* reveal = "/admin/reveal";
constexpr const char* library = "/admin/library";
constexpr const char* people = "/admin/people";
constexpr const char* people_csv = "/admin/people.csv";
constexpr const char* teams = "/admin/teams";
constexpr const char* team_import = "/admin/teams/import";
constexpr const char* team_logins = "/admin/teams/logins";
constexpr const char* join_code = "/admin/code";
constexpr const char* settings = "/admin/settings";
constexpr const char* languages = "/admin/languages";
constexpr const char* freeze = "/admin/freeze";
constexpr const char* deletion = "/admin/delete";
constexpr const char* history = "/admin/history";

}  // namespace address

/// Returns the address of a path of the contest with this slug.
inline std::string address_in(const std::string& contest, const std::string& path) {
  return contest == contest::main_slug ? path : "/c/" + contest + path;
}

inline std::string address_in(const Visit& visit, const std::string& path) {
  return address_in(visit.contest().slug, path);
}

/// Returns the address of a contest's first page.
inline std::string contest_address(const Visit& visit, const contest::Contest& contest) {
  return visit.contests->is_only_main() ? address::home : "/c/" + contest.slug + "/";
}

inline std::string contest_address(const Visit& visit) {
  return contest_address(visit, visit.contest());
}

inline std::string events_address(const contest::Contest& contest) {
  return "/api/v1/contests/" + contest.slug + "/events";
}

inline std::string address_of(const SiteProblem& problem) {
  return address_in(problem.entry.contest, "/problems/" + percent_encoded(problem.slug()));
}

inline std::string files_address(const SiteProblem& problem) {
  return address_of(problem) + "/files/";
}

inline std::string address_of(const SiteProblem& problem, const contest::Asset& asset) {
  return files_address(problem) + percent_encoded(asset.name, "/");
}

inline std::string submit_action(const SiteProblem& problem) {
  return address_of(problem) + "/submissions";
}

/// Returns the address of a form that manages the problem. `action` is such as "/reload".
inline std::string problem_action(const SiteProblem& problem, const std::string& action) {
  return address_in(problem.entry.contest, address::admin_problems) + "/" +
         percent_encoded(problem.slug()) + action;
}

inline std::string submissions_address(const SiteProblem& problem) {
  return address_in(problem.entry.contest, address::submissions) +
         "?problem=" + percent_encoded(problem.slug());
}

inline std::string submissions_address(const std::string& contest, const contest::User& user) {
  return address_in(contest, address::submissions) + (user.is_team ? "?team=" : "?user=") +
         percent_encoded(user.name);
}

/// Returns the address of the list of judge errors in the problem with this ContestProblem::key().
inline std::string judge_errors_address(const std::string& key) {
  return address_in(contest::contest_slug_of(key), address::submissions) +
         "?verdict=JE&problem=" + percent_encoded(contest::problem_slug_of(key));
}

inline std::string submission_address(contest::Id id) {
  return "/submissions/" + std::to_string(id);
}

inline std::string submitted_file_address(contest::Id id, const std::string& name) {
  return submission_address(id) + "/files/" + percent_encoded(name);
}

inline std::string rejudge_action(contest::Id submission) {
  return address::admin + submission_address(submission) + "/rejudge";
}

inline std::string answer_action(const Visit& visit, contest::Id question) {
  return address_in(visit, "/admin/messages/" + std::to_string(question) + "/answer");
}

inline std::string announcement_action(const Visit& visit, contest::Id announcement) {
  return address_in(visit, address::announcements) + "/" + std::to_string(announcement);
}

inline std::string user_address(contest::Id id) { return "/admin/users/" + std::to_string(id); }

inline std::string member_address(const Visit& visit, contest::Id user) {
  return address_in(visit, address::people) + "/" + std::to_string(user);
}

inline std::string student_grades_address(const Visit& visit, contest::Id user) {
  return address_in(visit, "/admin/grades/" + std::to_string(user));
}

inline std::string comment_action(contest::Id submission) {
  return address::admin + submission_address(submission) + "/comments";
}

inline std::string rejudge_address(const Visit& visit, contest::Id id) {
  return address_in(visit, "/admin/rejudges/" + std::to_string(id));
}

/// Returns the address of a form that leads on to `next`, such as the login page.
inline std::string leading_to(const std::string& path, const std::string& next) {
  return path + "?next=" + percent_encoded(next, "/");
}

inline std::string language_address(const std::string& code, const std::string& next) {
  return leading_to("/language", next) + "&to=" + percent_encoded(code);
}

/// Returns `next` as the target of a redirect, or the home page if it could lead to another site.
inline std::string local_address(const std::string& next) {
  const bool is_plain = std::ranges::all_of(
      next, [](char byte) { return byte > ' ' && byte < '\x7f' && byte != '\\'; });
  return is_plain && next.starts_with('/') && !next.starts_with("//") ? next : address::home;
}

/// Returns `path` followed by `query`, with the query's field `name` set to `value`. Fields with an
/// empty value are omitted, so an empty `value` removes the field.
inline std::string address_with(const std::string& path, const http::Form& query,
                                const std::string& name, const std::string& value) {
  std::string result = path;
  const auto add = [&](const std::string& key, const std::string& text) {
    if (text.empty()) return;
    result += result.size() == path.size() ? '?' : '&';
    result += percent_encoded(key) + "=" + percent_encoded(text);
  };
  for (const http::Field& field : query.fields) {
    if (field.name != name) add(field.name, field.value);
  }
  add(name, value);
  return result;
}

}  // namespace arbitro::web
