// The Contest API's GET handlers, apart from the event feed.
#include "base/archive/zip_writer.hpp"
#include "base/os/descriptor.hpp"
#include "contest/zip_contents.hpp"
#include "db/submissions.hpp"
#include "icpc/configuration.hpp"
#include "icpc/endpoints.hpp"
#include "report/json/parts.hpp"
#include "web/handlers.hpp"
#include "web/icpc/handlers.hpp"
#include "web/icpc/viewer.hpp"
#include "web/responses.hpp"
#include "web/visible.hpp"

namespace arbitro::web {
namespace {

icpc::ObjectType type_asked_for(const Visit& visit) {
  const auto type = icpc::type_named(visit.parameters.at(0));
  if (!type || *type == icpc::ObjectType::contest)
    throw icpc_denial(404, "There is no such endpoint.");
  return *type;
}

http::Response object_response(const Visit& visit, icpc::ObjectType type, const std::string& id) {
  const icpc::Viewer viewer = viewer_of(visit);
  auto json = icpc::object_json(*icpc_contents(visit), viewer, type, id);
  if (!json) throw icpc_denial(404, "There is no such object.");
  return json_response(std::move(*json));
}

std::string zip_of_files(const std::vector<contest::SubmittedFile>& files) {
  if (contest::is_lone_zip(files)) return files[0].bytes;
  const Descriptor zip = memory_file();
  ZipWriter writer(zip.get());
  for (const contest::SubmittedFile& file : files) {
    const Descriptor source = memory_file();
    write_all(source.get(), file.bytes, "a submitted file");
    writer.add(file.name, source.get());
  }
  writer.finish();
  return read_start(zip.get(), size_of(zip.get()));
}

}  // namespace

http::Response icpc_information(Visit& /*visit*/) {
  return json_response(
      report::dump({{"version", "2026-01"},
                    {"version_url", "https://ccs-specs.icpc.io/2026-01/contest_api"},
                    {"provider", report::Json::object({{"name", "Arbitro"}})}}));
}

http::Response icpc_contests(Visit& visit) {
  std::vector<std::string> listed;
  for (const VisibleContest& visible : visible_contests(visit)) {
    const contest::Contest& contest = *visible.contest;
    if (visible.role < std::min(contest.standings_for, contest::Role::contestant) ||
        icpc::objection_to_settings(contest))
      continue;
    const auto snapshot = visit.site.cache.snapshot(contest.id, contest.version);
    if (snapshot && !icpc::objection_to_contest(*snapshot))
      listed.push_back(icpc::contest_json(*snapshot));
  }
  return json_response("[" + join(listed, ",") + "]");
}

http::Response icpc_contest(Visit& visit) {
  viewer_of(visit);
  return json_response(icpc::contest_json(*visit.snapshot));
}

http::Response icpc_access(Visit& visit) {
  const icpc::Viewer viewer = viewer_of(visit);
  std::vector<std::string> capabilities;
  if (visit.is_owner()) capabilities = {"contest_start", "contest_thaw"};
  if (viewer.kind == contest::readers::contestants) capabilities = {"team_submit"};
  if (viewer.kind != contest::readers::spectators) capabilities.emplace_back("post_clar");
  return json_response(icpc::access_json(*visit.snapshot, viewer, capabilities));
}

http::Response icpc_account(Visit& visit) {
  const icpc::Viewer viewer = viewer_of(visit);
  if (!visit.user) throw icpc_denial(404, "There is no account, since you have not logged in.");
  report::Json account{{"id", std::to_string(visit.user->id)},
                       {"username", visit.user->name},
                       {"name", visit.user->display_name},
                       {"type", nullptr}};
  if (visit.is_staff()) {
    account["type"] = visit.is_owner() ? "admin" : "judge";
  } else if (contest::is_ranked(visit.contest(), visit.participant())) {
    account["type"] = "team";
    account["team_id"] = viewer.team;
  }
  return json_response(report::dump(account));
}

http::Response icpc_scoreboard(Visit& visit) {
  viewer_of(visit);
  require_parameters(visit, {"group_id"});
  const auto ranking = visible_ranking(visit);
  const std::string group = visit.query.value("group_id");
  if (!group.empty() && ranking->standings.affiliations.group(group) == nullptr)
    throw icpc_denial(400, "There is no such group.");
  const icpc::Setting setting =
      icpc::setting_at(visit.database(), *visit.snapshot, visit.request.received);
  const auto contents =
      setting.is_pass_fail() ? std::make_shared<const icpc::Contents>() : icpc_contents(visit);
  const auto respond_with = [&](const contest::Standings& standings) {
    return json_response(icpc::scoreboard_json(setting, standings, contents->submission_times));
  };
  return group.empty() ? respond_with(ranking->standings)
                       : respond_with(contest::filtered(ranking->standings, {.group = group}));
}

http::Response icpc_collection(Visit& visit) {
  const icpc::Viewer viewer = viewer_of(visit);
  const icpc::ObjectType type = type_asked_for(visit);
  if (type == icpc::ObjectType::state) return object_response(visit, type, "");
  icpc::Filters filters;
  filters.reserve(visit.query.fields.size());
  for (const http::Field& field : visit.query.fields) filters.emplace_back(field.name, field.value);
  return json_response(icpc::collection_json(*icpc_contents(visit), viewer, type, filters));
}

http::Response icpc_object(Visit& visit) {
  return object_response(visit, type_asked_for(visit), visit.parameters.at(1));
}

http::Response icpc_problem_file(Visit& visit) {
  viewer_of(visit);
  return problem_file(visit);
}

http::Response icpc_submission_files(Visit& visit) {
  viewer_of(visit);
  const contest::Submission submission = visible_submission(visit);
  http::Response response =
      download("files.zip", zip_of_files(db::files_of(visit.database(), submission.id)));
  response.type = "application/zip";
  return response;
}

}  // namespace arbitro::web
