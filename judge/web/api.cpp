#include "db/accounts.hpp"
#include "db/submissions.hpp"
#include "web/api_json.hpp"
#include "web/handlers.hpp"
#include "web/intake.hpp"
#include "web/responses.hpp"

namespace arbitro::web {

http::Response api_contest(Visit& visit) { return json_response(contest_json(visit)); }

http::Response api_problems(Visit& visit) {
  if (!visit.may(Access::problems)) return json_response(problems_json(visit, {}));
  return json_response(problems_json(visit, visit.snapshot->problems));
}

http::Response api_problem(Visit& visit) {
  return json_response(problem_json(visit, visit.problem()));
}

http::Response api_submit(Visit& visit) {
  SubmissionRequest request = parse_submission_request(visit.request.body);
  const std::string id =
      std::to_string(take_submission(visit, std::move(request.files), request.language));
  http::Response response = json_response(R"({"id": )" + id + "}\n", 201);
  response.headers.emplace_back("Location", "/api/v1/submissions/" + id);
  return response;
}

http::Response api_submissions(Visit& visit) {
  return json_response(submissions_json(*visit.snapshot, visible_submissions(visit)));
}

http::Response api_submission(Visit& visit) {
  contest::Submission submission = visit.submission();
  const std::optional<contest::Result> result = visible_result(visit, submission);
  return json_response(submission_json(*visit.snapshot, submission, result));
}

http::Response api_standings(Visit& visit) {
  const auto ranking = visible_ranking(visit);
  return unless_known(visit, ranking->json().tag,
                      {.type = "application/json", .body = ranking->json().body});
}

http::Response api_messages(Visit& visit) {
  return json_response(messages_json(visible_messages(visit)));
}

http::Response api_events(Visit& visit) {
  http::Response response;
  // The server limits how many streams share a first topic, so the user's topic comes first.
  // Anonymous visitors cannot be told apart, so each of their streams gets a random first topic.
  response.topics = {visit.user ? topic::user(visit.user->id) : "visitor:" + db::new_secret(),
                     topic::everybody};
  if (visit.user) response.topics.emplace_back(topic::users);
  if (visit.is_admin()) {
    response.topics.emplace_back(topic::admins);
  } else if (visit.may(Access::standings)) {
    response.topics.emplace_back(topic::public_standings);
  }
  return response;
}

}  // namespace arbitro::web
