#include "icpc/submissions.hpp"

#include <fmt/core.h>

#include "contest/feedback.hpp"
#include "icpc/json.hpp"

namespace arbitro::icpc {
namespace {

/// The specification has no type for a partly right answer.
std::string type_of(Verdict verdict) { return verdict == Verdict::PA ? "RE" : to_string(verdict); }

/// The standings tell a compile error from a rejection, but do not give the rejection's cause.
std::string public_type_of(Verdict verdict) {
  return verdict == Verdict::AC || verdict == Verdict::CE ? to_string(verdict) : "RE";
}

Json submission_object(const contest::Contest& contest, const contest::Submission& submission,
                       const std::string& team) {
  const Json file{
      {"href", fmt::format("contests/{}/submissions/{}/files", contest.slug, submission.id)},
      {"filename", "files.zip"},
      {"mime", "application/zip"}};
  return {{"id", std::to_string(submission.id)},
          {"language_id", language_id_of(submission.language)},
          {"problem_id", id_from(submission.slug())},
          {"team_id", team},
          {"time", absolute_time(submission.time)},
          {"contest_time", relative_time(submission.time - contest.start.value())},
          {"entry_point", nullptr},
          {"files", Json::array({file})}};
}

/// Adds the judgement and its runs, with only those of the report's tests that are in `shown`.
void add_in_detail(std::vector<FeedObject>& objects, const Audience& audience, Json judgement,
                   const Report& report, const Report& shown) {
  judgement["max_run_time"] = shown.tests.empty() ? Json() : Json(in_seconds(slowest_time(shown)));
  add_object(objects, ObjectType::judgements, audience, judgement);

  const bool shows_all = shown.tests.size() == report.tests.size();
  Json runs = Json::array();
  for (int ordinal = 0; const TestResult& test : report.tests) {
    ++ordinal;
    if (test.judgement.verdict == Verdict::SKIP || (!shows_all && !test.is_public)) continue;
    runs.push_back({ordinal, type_of(test.judgement.verdict), in_seconds(test.measured.cpu)});
  }
  if (runs.empty()) return;
  // Another choice of tests is another object, so that the feed withdraws the runs of the first.
  const auto id = judgement.at("id").get<std::string>();
  add_object(objects, ObjectType::runs, audience,
             {{"id", shows_all ? id : id + "-public"},
              {"judgement_id", id},
              {"time", judgement.at("end_time")},
              {"contest_time", judgement.at("end_contest_time")},
              {"runs", std::move(runs)}});
}

void add_judgement(std::vector<FeedObject>& objects, contest::Id submission,
                   const Circumstances& circumstances, std::size_t index, const Report& report) {
  const Instant graded = circumstances.results[index].graded;
  const std::string time = absolute_time(graded);
  const std::string contest_time = relative_time(graded - circumstances.start);
  // A result's own id would show how many results came in between.
  Json json{{"id", fmt::format("{}-{}", submission, index + 1)},
            {"submission_id", std::to_string(submission)},
            {"judgement_type_id", type_of(report.verdict)},
            {"current", index + 1 == circumstances.results.size()},
            {"start_time", time},
            {"start_contest_time", contest_time},
            {"end_time", time},
            {"end_contest_time", contest_time}};
  if (circumstances.weight) json["score"] = report::number(report.score * *circumstances.weight);
  add_in_detail(objects, audience_of(readers::staff), json, report, report);
  add_in_detail(objects, members_of(circumstances.team), json, report,
                contest::with_feedback(report, circumstances.feedback));
  // The standings show a judge error as pending.
  if (!circumstances.rivals_see_results || report.verdict == Verdict::JE) return;
  json["judgement_type_id"] = public_type_of(report.verdict);
  add_object(objects, ObjectType::judgements, rivals_of(circumstances.team), json);
}

}  // namespace

std::string submission_json(const contest::Contest& contest, const contest::Submission& submission,
                            const std::string& team) {
  return report::on_one_line(submission_object(contest, submission, team));
}

Circumstances circumstances_of(const Setting& setting, const db::MarkedSubmission& marked) {
  const contest::Submission& submission = marked.submission;
  Circumstances circumstances{team_id_of(setting.teams.at(submission.user).user), marked.results,
                              setting.contest().start.value(), setting.contest().feedback};
  if (!setting.is_pass_fail())
    circumstances.weight = setting.contest().find(submission.slug())->rules.weight;
  // Standings by score show only a team's best, and nothing of its single submissions.
  circumstances.rivals_see_submission = setting.is_pass_fail() && setting.has_public_standings();
  circumstances.rivals_see_results =
      circumstances.rivals_see_submission && !setting.withholds(submission.time);
  return circumstances;
}

std::vector<FeedObject> objects_of(db::Database& database, const contest::Contest& contest,
                                   const contest::Submission& submission,
                                   const Circumstances& circumstances) {
  std::vector<FeedObject> objects;
  Json json = submission_object(contest, submission, circumstances.team);
  add_object(objects, ObjectType::submissions, audience_of(readers::staff), json);
  add_object(objects, ObjectType::submissions, members_of(circumstances.team), json);
  json["files"] = Json::array();
  if (circumstances.rivals_see_submission)
    add_object(objects, ObjectType::submissions, rivals_of(circumstances.team), json);
  for (std::size_t index = 0; index < circumstances.results.size(); ++index) {
    if (const auto report = db::report_of(database, circumstances.results[index].id))
      add_judgement(objects, submission.id, circumstances, index, *report);
  }
  return objects;
}

std::vector<FeedObject> runs_in(const FeedObject& bundle) {
  const Json json = Json::parse(bundle.json);
  const auto judgement = json.at("judgement_id").get<std::string>();
  std::vector<FeedObject> runs;
  for (const Json& run : json.at("runs")) {
    add_object(runs, ObjectType::runs, bundle.key.audience,
               {{"id", fmt::format("{}-{}", judgement, run.at(0).get<int>())},
                {"judgement_id", judgement},
                {"ordinal", run.at(0)},
                {"judgement_type_id", run.at(1)},
                {"time", json.at("time")},
                {"contest_time", json.at("contest_time")},
                {"run_time", run.at(2)}});
    runs.back().is_deleted = bundle.is_deleted;
  }
  return runs;
}

}  // namespace arbitro::icpc
