// The Contest API's handlers that change something.
#include <fmt/core.h>

#include "base/text/base64.hpp"
#include "base/text/encoding.hpp"
#include "contest/loose_files.hpp"
#include "contest/zip_contents.hpp"
#include "db/contests.hpp"
#include "db/messages.hpp"
#include "icpc/clarifications.hpp"
#include "icpc/configuration.hpp"
#include "icpc/endpoints.hpp"
#include "web/api/request_json.hpp"
#include "web/icpc/handlers.hpp"
#include "web/icpc/viewer.hpp"
#include "web/intake.hpp"
#include "web/messaging.hpp"
#include "web/pages/forms.hpp"
#include "web/responses.hpp"

namespace arbitro::web {
namespace {

/// Returns the request's JSON object. Any property but the `allowed` ones must be null.
report::Json object_sent(const Visit& visit, std::string_view allowed) {
  report::Json json = parse_bounded(visit.request.body);
  if (!json.is_object()) throw icpc_denial(400, "The body must be a JSON object.");
  const std::vector<std::string> names = words_of(allowed);
  for (const auto& [name, value] : json.items()) {
    if (!value.is_null() && std::ranges::count(names, name) == 0)
      throw icpc_denial(400, "You may not give the property " + quoted_excerpt(name) + ".");
  }
  return json;
}

std::string required_text(const report::Json& object, const char* key) {
  auto text = text_member(object, key);
  if (!text) throw icpc_denial(400, fmt::format("The property '{}' is missing.", key));
  return std::move(*text);
}

Instant required_time(const report::Json& object, const char* key) {
  const std::string text = required_text(object, key);
  const auto time = parse_instant(text);
  // A time without a zone would be read in the host's.
  if (!time ||
      text.find_first_of("Z+-", std::string_view("yyyy-mm-dd").size()) == std::string::npos)
    throw icpc_denial(400, fmt::format("'{}' must be a time such as 2027-03-14T09:00:00Z.", key));
  return *time;
}

void require_own_team(const Visit& visit, const icpc::Viewer& viewer, const report::Json& object,
                      const char* key) {
  if (!contest::is_ranked(visit.contest(), visit.participant()))
    throw icpc_denial(403, "You are not one of this contest's teams.");
  if (text_member(object, key).value_or(viewer.team) != viewer.team)
    throw icpc_denial(403, fmt::format("'{}' must be your own team, {}.", key, viewer.team));
}

std::string slug_of_problem(const Visit& visit, const std::string& id) {
  for (const SiteProblem& problem : visit.snapshot->problems) {
    if (icpc::id_from(problem.slug()) == id && visit.may(Access::problems)) return problem.slug();
  }
  throw icpc_denial(400, "There is no problem " + quoted_excerpt(id) + ".");
}

/// Returns Arbitro's id of the language, which take_submission() checks against the problem.
std::string language_with_id(const Visit& visit, const std::string& id) {
  if (visit.problem().handout().type == TaskType::output_only) return "";
  for (const KnownLanguage& language : visit.snapshot->languages) {
    if (icpc::language_id_of(language.id) == id) return language.id;
  }
  throw icpc_denial(400, "There is no language " + quoted_excerpt(id) + ".");
}

std::vector<contest::SubmittedFile> files_in_zip(const Visit& visit, const report::Json& object) {
  const report::Json& files = member_of(object, "files");
  if (!files.is_array() || files.size() != 1 || !files[0].is_object() ||
      text_member(files[0], "mime").value_or("application/zip") != "application/zip")
    throw icpc_denial(400, "'files' must be an array of one file, of the type application/zip.");
  const auto zip = from_base64(required_text(files[0], "data"));
  if (!zip) throw icpc_denial(400, "The file's 'data' is not base64.");
  const Bytes limit = size_limit(visit.contest(), visit.problem().handout());
  auto contents = contest::zip_contents(*zip, {contest::most_submitted_outputs, limit, limit});
  if (!contents) {
    throw icpc_denial(400, fmt::format("The zip is damaged, or holds more than {} or {} files.",
                                       format_bytes(limit), contest::most_submitted_outputs));
  }
  contest::put_start_first(*contents);
  const std::string entry = text_member(object, "entry_point").value_or("");
  std::ranges::stable_partition(*contents, [&](const contest::SubmittedFile& file) {
    return file.name == entry || Path(file.name).stem() == entry;
  });
  return std::move(*contents);
}

http::Response created(const Visit& visit, const char* type, const std::string& id,
                       std::string json) {
  http::Response response = json_response(std::move(json), 201);
  response.headers.emplace_back(
      "Location", fmt::format("/api/icpc/contests/{}/{}/{}", visit.contest().slug, type, id));
  return response;
}

/// Answers a question, and returns the reply's id.
std::string take_reply(const Visit& visit, const report::Json& object, const std::string& id) {
  const auto question = db::find_message(visit.database(), parse_id(id));
  const contest::User* asker = question ? visit.find_user(question->asker) : nullptr;
  if (asker == nullptr || question->contest != visit.contest().id ||
      !icpc::object_json(*icpc_contents(visit), viewer_of(visit), icpc::ObjectType::clarifications,
                         id))
    throw icpc_denial(400, "'reply_to_id' must be the id of a team's question.");
  const report::Json& recipients = member_of(object, "to_team_ids");
  if (!recipients.is_null() && recipients != report::Json::array({icpc::team_id_of(*asker)}))
    throw icpc_denial(400, "A reply goes either to the team that asked, or to all teams.");
  if (const std::string problem = visit.form.value("problem");
      !problem.empty() && problem != question->problem)
    throw icpc_denial(400, "A reply is about the same problem as its question.");
  if (!db::answer_message(visit.database(), question->id,
                          {text_sent(visit), recipients.is_null(), visit.user_id(), Instant()}))
    throw icpc_denial(409, "The question has an answer already. Change it on the messages page.");
  return icpc::reply_id_of(question->id);
}

/// Stores the sender's question, answer or announcement, and returns its id.
std::string take_clarification(const Visit& visit, const icpc::Viewer& viewer,
                               const report::Json& object) {
  if (!visit.is_staff()) {
    require_own_team(visit, viewer, object, "from_team_id");
    return std::to_string(take_question(visit));
  }
  if (const auto question = text_member(object, "reply_to_id"))
    return take_reply(visit, object, *question);
  if (!member_of(object, "to_team_ids").is_null())
    throw icpc_denial(400, "Only a reply can go to one team. An announcement goes to all.");
  if (auto denial = denial_of(Access::owner, visit)) throw std::move(*denial);
  return std::to_string(take_announcement(visit));
}

/// Returns the JSON of a clarification that has just been stored. The catalog is not used: after a
/// restart it takes seconds to load, and a client that gets no answer sends its question again.
std::optional<std::string> stored_clarification(const Visit& visit, const icpc::Viewer& viewer,
                                                const std::string& id) {
  const auto message = db::find_message(visit.database(), parse_id(id.substr(0, id.find('-'))));
  if (!message || message->is_withdrawn) return std::nullopt;
  icpc::Setting setting{*visit.snapshot, visit.request.received};
  if (const contest::User* asker = visit.find_user(message->asker))
    setting.teams[asker->id].user = *asker;
  std::vector<contest::FeedObject> objects;
  icpc::add_clarifications(objects, setting, *message);
  for (contest::FeedObject& object : objects) {
    if (object.key.id == id && object.key.audience.includes(viewer)) return std::move(object.json);
  }
  return std::nullopt;
}

/// Moves the start, and the freeze and the end with it.
db::ContestEdit moving_start(const report::Json& object) {
  constexpr Milliseconds notice = std::chrono::seconds(30);
  if (member_of(object, "start_time").is_null())
    throw icpc_denial(403, "The countdown cannot be paused. Set a later start instead.");
  return [start = required_time(object, "start_time"), notice](contest::Contest& contest) {
    if (!contest.start || std::min(start, *contest.start) < now() + notice)
      throw icpc_denial(403, "Both the old start and the new one must be at least 30 s away.");
    const Milliseconds shift = start - *contest.start;
    for (std::optional<Instant>* time : {&contest.start, &contest.freeze, &contest.end}) {
      if (*time) **time += shift;
    }
  };
}

db::ContestEdit thawing(const report::Json& object) {
  return [time = required_time(object, "scoreboard_thaw_time")](contest::Contest& contest) {
    if (!contest.freeze || contest.is_freeze_lifted)
      throw icpc_denial(403, "The scoreboard is not frozen.");
    if (!contest.end || time < *contest.end)
      throw icpc_denial(403, "The scoreboard cannot be thawed before the contest's end.");
    // The sender's clock may be a little ahead.
    if (now() < *contest.end || time > now() + std::chrono::seconds(2))
      throw icpc_denial(403, "A thaw cannot be scheduled. Ask for it when its time has come.");
    contest.is_freeze_lifted = true;
  };
}

}  // namespace

http::Response icpc_change_contest(Visit& visit) {
  viewer_of(visit);
  const report::Json object = object_sent(visit, "id start_time scoreboard_thaw_time");
  if (required_text(object, "id") != visit.contest().slug)
    throw icpc_denial(409, "'id' is not that of the contest in the address.");
  const bool moves_start = object.contains("start_time");
  if (moves_start == object.contains("scoreboard_thaw_time"))
    throw icpc_denial(400, "Give either 'start_time' or 'scoreboard_thaw_time'.");
  service::LoadedContest changed = *visit.snapshot;
  changed.contest = db::edit_contest(visit.database(), visit.contest().id, visit.user_id(),
                                     moves_start ? moving_start(object) : thawing(object));
  visit.site.cache.refresh_contest(changed.contest.id);
  return json_response(icpc::contest_json(changed));
}

Bytes icpc_submission_body_limit(const Visit& visit) {
  Bytes largest = 0;
  for (const SiteProblem& problem : visit.snapshot->problems)
    largest = std::max(largest, size_limit(visit.contest(), problem.handout()));
  return largest * 3 / 2 + 256 * kibibyte;
}

http::Response icpc_submit(Visit& visit) {
  const icpc::Viewer viewer = viewer_of(visit);
  if (visit.is_staff()) throw icpc_denial(403, "Only teams can submit through the Contest API.");
  if (auto denial = denial_of(Access::problems, visit)) throw std::move(*denial);
  require_parameters(visit, {});
  const report::Json object =
      object_sent(visit, "language_id problem_id team_id entry_point files reaction");
  require_own_team(visit, viewer, object, "team_id");
  visit.slug = slug_of_problem(visit, required_text(object, "problem_id"));
  if (!visit.period().contains(visit.request.received))
    throw icpc_denial(403, "Your time for this problem is over, so a submission would not count.");

  const std::string language = language_with_id(visit, required_text(object, "language_id"));
  contest::Submission submission = take_submission(visit, files_in_zip(visit, object), language);
  submission.problem = visit.problem().key();
  submission.language = language;
  return created(visit, "submissions", std::to_string(submission.id),
                 icpc::submission_json(visit.contest(), submission, viewer.team));
}

http::Response icpc_clarify(Visit& visit) {
  const icpc::Viewer viewer = viewer_of(visit);
  const report::Json object =
      object_sent(visit, visit.is_staff() ? "text problem_id reply_to_id to_team_ids"
                                          : "text problem_id from_team_id");
  visit.form.fields.push_back({"text", required_text(object, "text"), ""});
  if (const auto problem = text_member(object, "problem_id"))
    visit.form.fields.push_back({"problem", slug_of_problem(visit, *problem), ""});
  const std::string id = take_clarification(visit, viewer, object);
  visit.site.cache.refresh_messages(visit.contest().id);
  auto json = stored_clarification(visit, viewer, id);
  if (!json) throw icpc_denial(409, "The clarification was withdrawn as soon as it was sent.");
  return created(visit, "clarifications", id, std::move(*json));
}

}  // namespace arbitro::web
