#include "icpc/endpoints.hpp"

#include <array>

#include "base/text/encoding.hpp"
#include "icpc/json.hpp"

namespace arbitro::icpc {
namespace {

/// The properties of each ObjectType, in the order of that type.
constexpr auto properties_by_type = std::to_array<std::string_view>(
    {"id name formal_name start_time duration scoreboard_freeze_duration scoreboard_type "
     "penalty_time",
     "id name solved penalty", "id name entry_point_required entry_point_name extensions",
     "id label name ordinal rgb color test_data_count max_score time_limit memory_limit statement",
     "id icpc_id name type", "id icpc_id name formal_name country",
     "id icpc_id label name display_name organization_id group_ids hidden",
     "started frozen ended thawed finalized end_of_updates",
     "id language_id problem_id team_id time contest_time entry_point files",
     "id submission_id judgement_type_id score current start_time start_contest_time end_time "
     "end_contest_time max_run_time",
     "id judgement_id ordinal judgement_type_id time contest_time run_time",
     "id from_team_id to_team_ids reply_to_id problem_id text time contest_time",
     "id citation team_ids"});

std::vector<std::string> properties_of(ObjectType type) {
  return words_of(properties_by_type.at(static_cast<std::size_t>(type)));
}

void require_filters(ObjectType type, const Filters& filters) {
  std::vector<std::string> known = properties_of(type);
  std::erase_if(known, [](const std::string& name) { return !name.ends_with("_id"); });
  for (const auto& [name, value] : filters) {
    if (std::ranges::count(known, name) > 0) continue;
    throw UsageError("The " + name_of(type) + " cannot be filtered by " + quoted_excerpt(name) +
                     (known.empty() ? "." : ", but only by " + join(known, ", ") + "."));
  }
}

bool passes(const FeedObject& object, const Filters& filters) {
  if (filters.empty()) return true;
  const Json json = Json::parse(object.json);
  return std::ranges::all_of(filters, [&](const auto& filter) {
    return json.value(filter.first, Json()) == text_or_null(filter.second);
  });
}

/// Visits the objects of one type that the viewer sees, with each run on its own. Runs of any
/// judgement but `judgement` are skipped, unless that is empty.
template <typename Visitor>
void visit_visible(const Contents& contents, const Viewer& viewer, ObjectType type,
                   const std::string& judgement, const Visitor& visitor) {
  contents.visit([&](const FeedObject& object) {
    if (object.key.type != type || !object.key.audience.includes(viewer)) return;
    if (type != ObjectType::runs) {
      visitor(object);
    } else if (object.key.id.starts_with(judgement)) {
      for (const FeedObject& run : runs_in(object)) visitor(run);
    }
  });
}

}  // namespace

std::string collection_json(const Contents& contents, const Viewer& viewer, ObjectType type,
                            const Filters& filters) {
  require_filters(type, filters);
  const auto wanted =
      std::ranges::find(filters, std::string("judgement_id"), &Filters::value_type::first);
  std::string text = "[";
  visit_visible(contents, viewer, type, wanted == filters.end() ? "" : wanted->second,
                [&](const FeedObject& object) {
                  if (!passes(object, filters)) return;
                  if (text.size() > 1) text += ',';
                  text += object.json;
                });
  text += ']';
  return text;
}

std::optional<std::string> object_json(const Contents& contents, const Viewer& viewer,
                                       ObjectType type, const std::string& id) {
  std::optional<std::string> found;
  visit_visible(contents, viewer, type, id.substr(0, id.rfind('-')), [&](const FeedObject& object) {
    if (object.key.id == id) found = object.json;
  });
  return found;
}

std::string access_json(const service::LoadedContest& loaded, const Viewer& viewer,
                        const std::vector<std::string>& capabilities) {
  const bool is_spectator = viewer.kind == readers::spectators;
  std::vector<std::string> absent = words_of(
      loaded.scoring == contest::Scoring::icpc ? "score max_score" : "penalty penalty_time");
  if (is_spectator)
    absent.insert(absent.end(), {"time_limit", "memory_limit", "statement", "max_run_time"});

  Json endpoints = Json::array();
  for (std::size_t index = 0; index < properties_by_type.size(); ++index) {
    const auto type = static_cast<ObjectType>(index);
    std::vector<std::string> properties = properties_of(type);
    std::erase_if(properties,
                  [&](const std::string& name) { return std::ranges::count(absent, name) > 0; });
    endpoints.push_back({{"type", name_of(type)}, {"properties", properties}});
  }
  if (viewer.kind == readers::staff || loaded.contest.standings_for <= contest::Role::contestant)
    endpoints.push_back(
        {{"type", "scoreboard"}, {"properties", words_of("time contest_time state rows")}});
  endpoints.push_back({{"type", "event-feed"}, {"properties", words_of("type id data token")}});
  return report::on_one_line({{"capabilities", capabilities}, {"endpoints", std::move(endpoints)}});
}

}  // namespace arbitro::icpc
