// The request handlers that routes.cpp refers to, grouped by the file that defines them. Any
// handler may throw a Denial.
#pragma once

#include "web/visible.hpp"
#include "web/visit.hpp"

namespace arbitro::web {

// api/monitoring.cpp
http::Response health(Visit& visit);
http::Response metrics(Visit& visit);

// api/api.cpp
http::Response api_contests(Visit& visit);
http::Response api_contest(Visit& visit);
http::Response api_start_clock(Visit& visit);
http::Response api_problems(Visit& visit);
http::Response api_problem(Visit& visit);
http::Response api_submit(Visit& visit);
http::Response api_submissions(Visit& visit);
http::Response api_submission(Visit& visit);
http::Response api_standings(Visit& visit);
http::Response api_grades(Visit& visit);
http::Response api_messages(Visit& visit);
http::Response api_events(Visit& visit);

// api/runs.cpp
http::Response api_run(Visit& visit);
http::Response run_from_page(Visit& visit);
Bytes run_body_limit(const Visit& visit);

// api/jobe.cpp
http::Response list_jobe_languages(Visit& visit);
http::Response submit_jobe_run(Visit& visit);
http::Response check_jobe_file(Visit& visit);
http::Response put_jobe_file(Visit& visit);
http::Response post_jobe_file(Visit& visit);
Bytes jobe_body_limit(const Visit& visit);

// pages/language_choice.cpp
http::Response choose_page_language(Visit& visit);

// pages/login_pages.cpp
http::Response login_page(Visit& visit);
http::Response log_in(Visit& visit);
http::Response register_page(Visit& visit);
http::Response register_user(Visit& visit);
http::Response log_out(Visit& visit);

// pages/oidc_pages.cpp
http::Response start_oidc_login(Visit& visit);
http::Response finish_oidc_login(Visit& visit);
http::Response unlink_identity(Visit& visit);

// pages/account_page.cpp
http::Response account_page(Visit& visit);
http::Response change_password(Visit& visit);
http::Response make_token(Visit& visit);
http::Response revoke_own_tokens(Visit& visit);

// pages/contests_page.cpp
http::Response contests_page(Visit& visit);
http::Response join_by_code(Visit& visit);

// admin/new_contest_page.cpp
http::Response new_contest_page(Visit& visit);
http::Response create_contest(Visit& visit);

// pages/archive_page.cpp
http::Response archive_page(Visit& visit);

// pages/problems_page.cpp
http::Response problems_page(Visit& visit);
http::Response join_contest(Visit& visit);
http::Response start_clock(Visit& visit);
http::Response start_virtual_run(Visit& visit);

// pages/problem_page.cpp
http::Response problem_page(Visit& visit);
http::Response problem_file(Visit& visit);
http::Response submit_form(Visit& visit);

// pages/submissions_page.cpp
http::Response submissions_page(Visit& visit);

// pages/submission_page.cpp
http::Response submission_page(Visit& visit);
http::Response submission_file(Visit& visit);

// pages/comments.cpp
http::Response add_comment(Visit& visit);
http::Response withdraw_comment(Visit& visit);

// pages/grades_page.cpp
http::Response grades_page(Visit& visit);
http::Response student_grades_page(Visit& visit);
http::Response adjust_grade(Visit& visit);

// admin/grade_table.cpp
http::Response grade_table_page(Visit& visit);
http::Response grades_csv(Visit& visit);

// admin/lms_page.cpp
http::Response lms_page(Visit& visit);
http::Response fill_lms_sheet(Visit& visit);
Bytes lms_body_limit(const Visit& visit);

// admin/rules_page.cpp
http::Response rules_page(Visit& visit);
http::Response save_rules(Visit& visit);

// pages/standings_page.cpp
http::Response standings_page(Visit& visit);
http::Response standings_csv(Visit& visit);

// pages/messages_page.cpp
http::Response messages_page(Visit& visit);
http::Response ask_question(Visit& visit);
http::Response answer_question(Visit& visit);
http::Response announce(Visit& visit);
http::Response edit_announcement(Visit& visit);
http::Response withdraw_announcement(Visit& visit);

// admin/queue_page.cpp
http::Response queue_page(Visit& visit);

// admin/problems_page.cpp
http::Response admin_problems_page(Visit& visit);
http::Response upload_problem(Visit& visit);
http::Response upload_new_version(Visit& visit);
http::Response edit_problem(Visit& visit);
http::Response reload_problem(Visit& visit);
http::Response remove_problem(Visit& visit);

// admin/library_page.cpp
http::Response library_page(Visit& visit);
http::Response add_from_library(Visit& visit);

// admin/rejudges_page.cpp
http::Response rejudge_problem(Visit& visit);
http::Response rejudge_submission(Visit& visit);
http::Response rejudge_page(Visit& visit);

// admin/people_page.cpp
http::Response people_page(Visit& visit);
http::Response people_csv(Visit& visit);
http::Response enrol_users(Visit& visit);
http::Response renew_join_code(Visit& visit);

// admin/teams_page.cpp
http::Response teams_page(Visit& visit);
http::Response add_team(Visit& visit);

// admin/member_page.cpp
http::Response edit_team(Visit& visit);
http::Response delete_team(Visit& visit);
http::Response leave_team(Visit& visit);
http::Response member_page(Visit& visit);
http::Response set_role(Visit& visit);
http::Response set_extra_time(Visit& visit);

// admin/settings_page.cpp
http::Response settings_page(Visit& visit);
http::Response save_settings(Visit& visit);
http::Response set_languages(Visit& visit);
http::Response set_freeze(Visit& visit);
http::Response delete_contest(Visit& visit);

// admin/similar_page.cpp
http::Response similar_page(Visit& visit);

// admin/balloons_page.cpp
http::Response balloons_page(Visit& visit);
http::Response mark_balloon(Visit& visit);

// admin/reveal_page.cpp
http::Response reveal_page(Visit& visit);

// admin/log_page.cpp
http::Response history_page(Visit& visit);
http::Response log_page(Visit& visit);

// admin/users_page.cpp
http::Response users_page(Visit& visit);
http::Response import_users(Visit& visit);
http::Response reset_passwords(Visit& visit);
http::Response passwords_page(Visit& visit);

// admin/user_page.cpp
http::Response user_page(Visit& visit);
http::Response rename_user(Visit& visit);
http::Response reset_password(Visit& visit);
http::Response revoke_users_tokens(Visit& visit);
http::Response suspend_user(Visit& visit);
http::Response delete_user(Visit& visit);

inline Bytes user_list_body_limit(const Visit& /*visit*/) { return mebibyte; }

inline Bytes package_body_limit(const Visit& /*visit*/) { return 100 * mebibyte; }

// intake.cpp
Bytes submission_body_limit(const Visit& visit);

inline http::Response static_file(Visit& visit) {
  return visit.site.files.serve(visit.parameters[0]);
}

}  // namespace arbitro::web
