#include "icpc/clarifications.hpp"

#include "icpc/json.hpp"

namespace arbitro::icpc {
namespace {

Json clarification_of(const Setting& setting, const contest::Message& message, bool is_answer) {
  const bool is_reply = is_answer && message.asker != 0;
  const bool names_problem =
      setting.has_started() &&
      std::ranges::count(setting.loaded.problems, message.problem, &service::SiteProblem::slug) > 0;
  const Instant time = is_answer ? message.answered.value() : message.asked;
  return {{"id", is_reply ? reply_id_of(message.id) : std::to_string(message.id)},
          {"from_team_id", nullptr},
          {"reply_to_id", nullptr},
          {"problem_id", names_problem ? Json(id_from(message.problem)) : Json()},
          {"text", is_answer ? message.answer : message.question},
          {"time", absolute_time(time)},
          {"contest_time", relative_time(setting.since_start(time))}};
}

/// Adds a team's question and its answer, for the team and the staff.
void add_exchange(std::vector<FeedObject>& objects, const Setting& setting,
                  const contest::Message& message, const std::string& team) {
  const auto add = [&](const Json& json) {
    add_object(objects, ObjectType::clarifications, audience_of(readers::staff), json);
    add_object(objects, ObjectType::clarifications, members_of(team), json);
  };
  Json question = clarification_of(setting, message, false);
  question["from_team_id"] = team;
  add(question);
  if (!message.answered) return;
  Json reply = clarification_of(setting, message, true);
  reply["reply_to_id"] = question.at("id");
  if (!message.is_public) reply["to_team_ids"] = Json::array({team});
  add(reply);
}

}  // namespace

void add_clarifications(std::vector<FeedObject>& objects, const Setting& setting,
                        const contest::Message& message) {
  const auto asker = setting.teams.find(message.asker);
  const std::string team = asker == setting.teams.end() ? "" : team_id_of(asker->second.user);
  if (!team.empty()) add_exchange(objects, setting, message, team);
  if (!message.is_public || !message.answered) return;

  // The pages show a public answer with its question, but do not say who asked.
  Json answer = clarification_of(setting, message, true);
  if (message.asker != 0)
    answer["text"] = "> " + replace_all(message.question, "\n", "\n> ") + "\n\n" + message.answer;
  add_object(objects, ObjectType::clarifications, Audience{readers::contestants, "", team}, answer);
  if (team.empty())
    add_object(objects, ObjectType::clarifications, audience_of(readers::staff), answer);
}

}  // namespace arbitro::icpc
