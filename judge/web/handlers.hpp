// The request handlers that routes.cpp refers to, grouped by the file that defines them. Any
// handler may throw a Denial.
#pragma once

#include "web/visit.hpp"

namespace arbitro::web {

// monitoring.cpp
http::Response health(Visit& visit);
http::Response metrics(Visit& visit);

// api.cpp
http::Response api_contest(Visit& visit);
http::Response api_problems(Visit& visit);
http::Response api_problem(Visit& visit);
http::Response api_submit(Visit& visit);
http::Response api_submissions(Visit& visit);
http::Response api_submission(Visit& visit);
http::Response api_standings(Visit& visit);
http::Response api_messages(Visit& visit);
http::Response api_events(Visit& visit);

// login_pages.cpp
http::Response login_page(Visit& visit);
http::Response log_in(Visit& visit);
http::Response register_page(Visit& visit);
http::Response register_user(Visit& visit);
http::Response log_out(Visit& visit);

// account_page.cpp
http::Response account_page(Visit& visit);
http::Response change_password(Visit& visit);
http::Response make_token(Visit& visit);
http::Response revoke_own_tokens(Visit& visit);

// problems_page.cpp
http::Response problems_page(Visit& visit);

// problem_page.cpp
http::Response problem_page(Visit& visit);
http::Response problem_file(Visit& visit);
http::Response submit_form(Visit& visit);

// submissions_page.cpp
http::Response submissions_page(Visit& visit);

// submission_page.cpp
http::Response submission_page(Visit& visit);
http::Response submission_file(Visit& visit);

// standings_page.cpp
http::Response standings_page(Visit& visit);
http::Response standings_csv(Visit& visit);

// messages_page.cpp
http::Response messages_page(Visit& visit);
http::Response ask_question(Visit& visit);
http::Response announce(Visit& visit);
http::Response answer_question(Visit& visit);

// admin_queue.cpp
http::Response queue_page(Visit& visit);

// admin_problems.cpp
http::Response admin_problems_page(Visit& visit);
http::Response reload_problem(Visit& visit);
http::Response rejudge_problem(Visit& visit);
http::Response rejudge_submission(Visit& visit);
http::Response rejudge_page(Visit& visit);

// admin_users.cpp
http::Response users_page(Visit& visit);
http::Response import_users(Visit& visit);
http::Response user_page(Visit& visit);
http::Response reset_password(Visit& visit);
http::Response revoke_users_tokens(Visit& visit);
http::Response suspend_user(Visit& visit);
inline Bytes user_list_body_limit(const Visit& /*visit*/) { return mebibyte; }

// admin_settings.cpp
http::Response settings_page(Visit& visit);
http::Response set_languages(Visit& visit);
http::Response set_freeze(Visit& visit);

// intake.cpp
Bytes submission_body_limit(const Visit& visit);

inline http::Response static_file(Visit& visit) {
  return visit.site.files.serve(visit.parameters[0]);
}

}  // namespace arbitro::web
