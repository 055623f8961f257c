#include "cli/site_client.hpp"

#include <algorithm>

#include "base/text/base64.hpp"
#include "base/text/encoding.hpp"
#include "http/client.hpp"
#include "report/json/parts.hpp"

namespace arbitro::cli {
namespace {

template <typename Read>
auto understood(const std::string& url, const std::string& text, Read read) {
  try {
    return read(report::Json::parse(text));
  } catch (const report::Json::exception&) {
    throw UsageError(url + " does not answer as an Arbitro site does");
  }
}

Verdict verdict_of(const report::Json& name) {
  return verdict_named(name.get<std::string>()).value_or(Verdict::JE);
}

Duration duration_of(const report::Json& milliseconds) {
  return Duration(std::llround(1000 * milliseconds.get<double>()));
}

TestResult test_from(const report::Json& json) {
  TestResult test;
  test.name = json.at("name");
  test.judgement.verdict = verdict_of(json.at("verdict"));
  test.judgement.score = report::score_of(json.at("score"));
  test.judgement.message = json.at("message");
  if (json.contains("points")) test.judgement.points = report::score_of(json["points"]);
  test.measured = {duration_of(json.at("cpu_ms")), duration_of(json.at("wall_ms")),
                   json.at("memory_kib").get<Bytes>() * kibibyte, json.at("runs")};
  test.errors = json.value("stderr", "");
  return test;
}

/// As much of it as a terminal shows.
Report report_from(const report::Json& json) {
  Report report;
  report.problem = json.at("problem");
  report.submission = json.at("submission");
  report.language = json.at("language");
  report.verdict = verdict_of(json.at("verdict"));
  report.score = report::score_of(json.at("score"));
  report.max_score = report::score_of(json.at("max_score"));
  report.unbounded = json.value("unbounded", false);
  report.fault = json.value("message", "");
  report.time_limit = duration_of(json.at("time_limit_ms"));
  report.sandbox.isolation = json.at("sandbox").at("isolation");
  report.sandbox.accounting = json.at("sandbox").at("accounting");
  report.compile.ok = json.at("compile").at("ok");
  report.compile.log = json.at("compile").at("log");
  if (json.contains("ranking"))
    report.ranking =
        RankingTime{json["ranking"].at("subtask"), duration_of(json["ranking"].at("wall_ms"))};
  report::Json places = report::Json::object();
  for (const report::Json& test : json.at("tests")) {
    places[test.at("name").get<std::string>()] = report.tests.size();
    report.tests.push_back(test_from(test));
  }
  const auto place_of = [&](const report::Json& name) {
    return places.at(name.get<std::string>()).get<std::size_t>();
  };
  for (const report::Json& one : json.at("subtasks")) {
    SubtaskResult& subtask = report.subtasks.emplace_back();
    subtask.name = one.at("name");
    subtask.verdict = verdict_of(one.at("verdict"));
    subtask.score = report::score_of(one.at("score"));
    subtask.max_score = report::score_of(one.at("max_score"));
    std::ranges::transform(one.at("tests"), std::back_inserter(subtask.tests), place_of);
    if (one.contains("deciding_test")) subtask.deciding_test = place_of(one["deciding_test"]);
    subtask.unmet_requirement = one.value("unmet_requirement", "");
  }
  return report;
}

}  // namespace

SiteClient::SiteClient(std::string url, std::string token)
    : url_(std::move(url)), token_(std::move(token)) {
  while (url_.ends_with('/')) url_.pop_back();
  if (!contains(url_, "://")) url_ = "http://" + url_;
}

std::string SiteClient::call(const std::string& path, const std::string& body) const {
  http::Call call;
  call.method = body.empty() ? "GET" : "POST";
  call.url = url_ + "/api/v1" + path;
  call.headers = {{"authorization", "Bearer " + token_}, {"content-type", "application/json"}};
  call.body = body;
  call.timeout = std::chrono::seconds(30 + body.size() / (16 * kibibyte));
  http::Answer answer = http::fetch(call);
  if (answer.status < 300) return std::move(answer.body);
  if (answer.status >= 500)
    throw HostFault(url_ + " is out of order just now (status " + std::to_string(answer.status) +
                    ")");
  if (answer.status < 400) throw UsageError(url_ + " has moved to " + answer.headers["location"]);
  throw UsageError(understood(url_, answer.body, [](const report::Json& json) {
    return json.at("error").at("message").get<std::string>();
  }));
}

SiteClient::Task SiteClient::find_problem(const std::string& name) const {
  return understood(url_, call("/problems"), [&](const report::Json& json) {
    const report::Json& problems = json.at("problems");
    if (problems.empty()) throw UsageError("the contest has not started");
    for (const char* key : {"slug", "label"}) {
      for (const report::Json& problem : problems) {
        if (lower_case(problem.at(key).get<std::string>()) == lower_case(name))
          return Task{problem.at("slug"), problem.at("limits").at("submission_bytes")};
      }
    }
    std::vector<std::string> slugs;
    for (const report::Json& problem : problems) slugs.push_back(problem.at("slug"));
    throw UsageError("the site has no problem " + quoted_excerpt(name) + "; " +
                     suggest(name, slugs));
  });
}

contest::Id SiteClient::submit(const Task& task, const std::vector<contest::SubmittedFile>& files,
                               const std::string& language) const {
  const report::Json body{{"language", language},
                          {"files", report::array_of(files, [](const contest::SubmittedFile& file) {
                             return report::Json{{"filename", file.name},
                                                 {"base64", base64_of(file.bytes)}};
                           })}};
  return understood(url_, call("/problems/" + task.slug + "/submissions", report::dump(body)),
                    [](const report::Json& json) { return json.at("id").get<contest::Id>(); });
}

SiteClient::State SiteClient::state_of(contest::Id submission) const {
  State state{call("/submissions/" + std::to_string(submission))};
  state.report = understood(url_, state.json, [](const report::Json& json) {
    return json.at("report").is_null() ? std::nullopt : std::optional(report_from(json["report"]));
  });
  return state;
}

}  // namespace arbitro::cli
