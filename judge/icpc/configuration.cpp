#include "icpc/configuration.hpp"

#include <array>

#include <fmt/core.h>

#include "base/text/percent_coding.hpp"
#include "icpc/json.hpp"

namespace arbitro::icpc {
namespace {

void add_judgement_types(std::vector<FeedObject>& objects, const Setting& setting) {
  constexpr auto types =
      std::to_array<std::pair<std::string_view, const char*>>({{"AC", "Accepted"},
                                                               {"RE", "Rejected"},
                                                               {"WA", "Wrong Answer"},
                                                               {"TLE", "Time Limit Exceeded"},
                                                               {"MLE", "Memory Limit Exceeded"},
                                                               {"OLE", "Output Limit Exceeded"},
                                                               {"RTE", "Run-Time Error"},
                                                               {"CE", "Compile Error"},
                                                               {"JE", "Judging Error"}});
  for (const auto& [id, name] : types) {
    Json type{{"id", id}, {"name", name}, {"solved", id == "AC"}};
    if (setting.is_pass_fail()) type["penalty"] = id != "AC" && id != "CE" && id != "JE";
    add_object(objects, ObjectType::judgement_types, audience_of(readers::everybody), type);
  }
}

void add_languages(std::vector<FeedObject>& objects, const Setting& setting,
                   const Inventory& inventory) {
  const std::vector<std::string>& allowed = setting.contest().languages;
  std::map<std::string, Language> listed;
  for (const std::string& id : inventory.used_languages) listed[id] = {id, id};
  const auto takes_outputs = [](const service::SiteProblem& problem) {
    return problem.handout().type == TaskType::output_only;
  };
  if (listed.contains("") ||
      (setting.has_started() && std::ranges::any_of(setting.loaded.problems, takes_outputs)))
    listed[""] = {"", "Output files"};
  for (const Language& language : inventory.languages) {
    const bool is_allowed =
        allowed.empty() ? language.is_installed : std::ranges::count(allowed, language.id) > 0;
    if (is_allowed || listed.contains(language.id)) listed[language.id] = language;
  }
  for (const auto& [id, language] : listed) {
    const std::set<std::string> extensions(language.extensions.begin(), language.extensions.end());
    add_object(objects, ObjectType::languages, audience_of(readers::everybody),
               {{"id", language_id_of(id)},
                {"name", language.name},
                {"entry_point_required", false},
                {"extensions", extensions}});
  }
}

Json statements_of(const Setting& setting, const service::SiteProblem& problem) {
  Json files = Json::array();
  for (const contest::Handout::Statement& statement : problem.handout().statements) {
    if (statement.kind != contest::Handout::Statement::Kind::pdf) continue;
    const std::string& name = statement.file.name;
    files.push_back(
        {{"href", fmt::format("contests/{}/problems/{}/files/{}", setting.contest().slug,
                              problem.slug(), percent_encoded(name, "/"))},
         {"filename", replace_all(name, "/", "-")},
         {"mime", "application/pdf"}});
  }
  return files;
}

void add_problems(std::vector<FeedObject>& objects, const Setting& setting,
                  const Inventory& inventory) {
  for (int ordinal = 0; const service::SiteProblem& problem : setting.loaded.problems) {
    const contest::Handout& handout = problem.handout();
    Json json{{"id", id_from(problem.slug())},
              {"label", problem.entry.label},
              {"name", problem.title()},
              {"ordinal", ordinal++},
              {"test_data_count", inventory.test_counts.at(problem.slug())}};
    if (const std::string& color = problem.entry.color; !color.empty())
      json[color.starts_with('#') ? "rgb" : "color"] = color;
    if (!setting.is_pass_fail())
      json["max_score"] = report::number(handout.max_score * problem.entry.rules.weight);
    if (setting.has_started())
      add_object(objects, ObjectType::problems, audience_of(readers::spectators), json);
    json["time_limit"] = in_seconds(handout.time_limit);
    json["memory_limit"] = handout.memory_limit / mebibyte;
    json["statement"] = statements_of(setting, problem);
    add_object(objects, ObjectType::problems, audience_of(readers::staff), json);
    if (setting.has_started())
      add_object(objects, ObjectType::problems, audience_of(readers::contestants), json);
  }
}

void add_affiliations(std::vector<FeedObject>& objects, const Setting& setting) {
  const auto add = [&](ObjectType type, const Json& json) {
    add_object(objects, type, audience_of(readers::staff), json);
    if (setting.has_public_standings())
      add_object(objects, type, audience_of(readers::all_but_staff), json);
  };
  for (const contest::Group& group : setting.contest().affiliations.groups) {
    add(ObjectType::groups, {{"id", group.id},
                             {"icpc_id", text_or_null(group.icpc_id)},
                             {"name", group.name},
                             {"type", text_or_null(group.type)}});
  }
  for (const contest::Organization& one : setting.contest().affiliations.organizations) {
    add(ObjectType::organizations, {{"id", one.id},
                                    {"icpc_id", text_or_null(one.icpc_id)},
                                    {"name", one.name},
                                    {"formal_name", text_or_null(one.formal_name)},
                                    {"country", text_or_null(one.country)}});
  }
}

void add_team(std::vector<FeedObject>& objects, const Setting& setting,
              const contest::Participant& participant) {
  const contest::Affiliations& known = setting.contest().affiliations;
  contest::Team team = participant.member.team.value_or(contest::Team());
  // The teams are read after the contest, so they may name something that it does not have yet.
  std::erase_if(team.groups, [&](const std::string& id) { return known.group(id) == nullptr; });
  if (known.organization(team.organization) == nullptr) team.organization.clear();

  const std::string id = team_id_of(participant.user);
  Json json{{"id", id},
            {"icpc_id", text_or_null(team.icpc_id)},
            {"label", team.label.empty() ? participant.user.name : team.label},
            {"name", participant.user.display_name},
            {"display_name", participant.user.display_name},
            {"organization_id", text_or_null(team.organization)},
            {"group_ids", team.groups},
            {"hidden", team.is_unofficial}};
  add_object(objects, ObjectType::teams, audience_of(readers::staff), json);
  if (setting.has_public_standings()) {
    add_object(objects, ObjectType::teams, rivals_of(id), json);
  } else {
    json["organization_id"] = nullptr;
    json["group_ids"] = Json::array();
  }
  add_object(objects, ObjectType::teams, members_of(id), json);
}

}  // namespace

std::string contest_json(const service::LoadedContest& loaded) {
  const contest::Contest& contest = loaded.contest;
  const bool is_pass_fail = loaded.scoring == contest::Scoring::icpc;
  const Instant end = contest.end.value();
  Json json{{"id", contest.slug},
            {"name", contest.title},
            {"formal_name", contest.title},
            {"start_time", time_or_null(contest.start)},
            {"duration", relative_time(end - contest.start.value())},
            {"scoreboard_type", is_pass_fail ? "pass-fail" : "score"}};
  if (contest.freeze) json["scoreboard_freeze_duration"] = relative_time(end - *contest.freeze);
  if (is_pass_fail) json["penalty_time"] = relative_time(contest.penalty);
  return report::on_one_line(json);
}

std::string state_json(const Setting& setting, const Conclusion& conclusion) {
  const auto once_past = [&](std::optional<Instant> time) {
    return time_or_null(time <= setting.time ? time : std::nullopt);
  };
  return report::on_one_line({{"started", once_past(setting.contest().start)},
                              {"frozen", once_past(setting.contest().freeze)},
                              {"ended", once_past(setting.contest().end)},
                              {"thawed", time_or_null(setting.thawed)},
                              {"finalized", time_or_null(conclusion.finalized)},
                              {"end_of_updates", time_or_null(conclusion.end_of_updates)}});
}

void add_configuration(std::vector<FeedObject>& objects, const Setting& setting,
                       const Inventory& inventory) {
  const auto add_singleton = [&](ObjectType type, std::string json) {
    FeedObject& object = objects.emplace_back();
    object.key.type = type;
    object.json = std::move(json);
  };
  add_singleton(ObjectType::contest, contest_json(setting.loaded));
  add_judgement_types(objects, setting);
  add_languages(objects, setting, inventory);
  add_problems(objects, setting, inventory);
  add_affiliations(objects, setting);
  for (const auto& [id, participant] : setting.teams) add_team(objects, setting, participant);
  add_singleton(ObjectType::state, state_json(setting));
}

}  // namespace arbitro::icpc
