#include <fmt/core.h>

#include "db/credentials.hpp"
#include "db/submissions.hpp"
#include "service/participation.hpp"
#include "web/api/api_json.hpp"
#include "web/handlers.hpp"
#include "web/intake.hpp"
#include "web/membership.hpp"
#include "web/responses.hpp"

namespace arbitro::web {

http::Response api_contests(Visit& visit) {
  return json_response(contests_json(visit, visible_contests(visit)));
}

http::Response api_contest(Visit& visit) { return json_response(contest_json(visit)); }

http::Response api_start_clock(Visit& visit) {
  change_own_membership(visit, service::starting_window(visit.contest(), visit.request.received));
  return api_contest(visit);
}

http::Response api_problems(Visit& visit) {
  if (!visit.may(Access::problems)) return json_response(problems_json(visit, {}));
  return json_response(problems_json(visit, visit.snapshot->problems));
}

http::Response api_problem(Visit& visit) {
  return json_response(problem_json(visit, visit.problem()));
}

http::Response api_submit(Visit& visit) {
  SubmissionRequest request = parse_submission_request(visit.request.body);
  const contest::Submission submission =
      take_submission(visit, std::move(request.files), request.language);
  http::Response response = json_response(
      receipt_json(submission, contest::lateness_of(visit.period(), submission)), 201);
  response.headers.emplace_back("Location", "/api/v1/submissions/" + std::to_string(submission.id));
  return response;
}

http::Response api_submissions(Visit& visit) {
  return json_response(submissions_json(visit, visible_submissions(visit)));
}

http::Response api_submission(Visit& visit) {
  contest::Submission submission = visible_submission(visit);
  const std::optional<contest::Result> result = visible_result(visit, submission);
  return json_response(submission_json(visit, submission, result));
}

http::Response api_standings(Visit& visit) {
  const auto ranking = visible_ranking(visit);
  return with_etag(ranking->json().tag, {.type = "application/json", .body = ranking->json().body});
}

http::Response api_grades(Visit& visit) {
  return json_response(grades_json(visible_gradebook(visit)));
}

http::Response api_messages(Visit& visit) {
  return json_response(messages_json(visible_messages(visit)));
}

http::Response api_events(Visit& visit) {
  const contest::Id contest = visit.contest().id;
  http::Response response;
  // The server limits how many streams share a first topic, so the user's topic comes first.
  // Anonymous visitors cannot be told apart, so each of their streams gets a random first topic.
  response.topics = {visit.user ? topic::user(visit.user->id) : "visitor:" + db::new_secret(),
                     topic::everybody, topic::watchers(contest)};
  if (visit.may(Access::member)) {
    response.topics.insert(response.topics.end(),
                           {topic::members(contest), topic::member(contest, visit.user_id())});
    if (visit.is_in_team()) {
      response.topics.insert(response.topics.end(), {topic::user(visit.participant_id),
                                                     topic::member(contest, visit.participant_id)});
    }
    if (!visit.period().awaits_clock || visit.phase() == contest::Phase::over)
      response.topics.push_back(topic::readers(contest));
  }
  if (visit.is_staff()) {
    response.topics.push_back(topic::staff(contest));
  } else if (visit.may(Access::standings)) {
    response.topics.push_back(topic::public_standings(contest));
  }
  return response;
}

}  // namespace arbitro::web
