#include "web/api/api_json.hpp"

#include <fmt/core.h>

#include "base/text/base64.hpp"
#include "base/text/encoding.hpp"
#include "db/comments.hpp"
#include "report/json/parts.hpp"
#include "report/json/report.hpp"
#include "service/results.hpp"
#include "web/addresses.hpp"
#include "web/api/request_json.hpp"
#include "web/intake.hpp"
#include "web/visible.hpp"

namespace arbitro::web {
namespace {

report::Json json_of(const contest::Submission& submission, const contest::Lateness& lateness) {
  report::Json json{{"id", submission.id},
                    {"contest", contest::contest_slug_of(submission.problem)},
                    {"problem", submission.slug()},
                    {"language", submission.language},
                    {"filename", submission.filename},
                    {"time", format_instant(submission.time)},
                    {"late", lateness.is_late},
                    {"late_penalty", report::number(lateness.penalty * 100)},
                    {"mode", to_string(submission.mode)},
                    {"status", to_string(submission.status)}};
  if (const auto& summary = submission.summary) {
    json["verdict"] = to_string(summary->verdict);
    json["score"] = report::number(summary->score);
    json["max_score"] = report::number(summary->max_score);
  }
  return json;
}

report::Json json_of(const Visit& visit, const contest::Submission& submission) {
  report::Json json =
      json_of(submission, service::lateness_of(visit.database(), visit.contest(), submission));
  if (const contest::User* user = visit.find_user(submission.user)) json["user"] = user->name;
  if (const contest::User* sender =
          submission.sender == 0 ? nullptr : visit.find_user(submission.sender))
    json["sender"] = sender->name;
  json["rejudging"] = submission.is_being_rejudged;
  return json;
}

report::Json json_of(const contest::Message& message) {
  return {{"id", message.id},
          {"problem", message.problem.empty() ? report::Json() : report::Json(message.problem)},
          {"question", message.asker == 0 ? report::Json() : report::Json(message.question)},
          {"answer", message.answered ? report::Json(message.answer) : report::Json()},
          {"public", message.is_public},
          {"time", format_instant(message.answered.value_or(message.asked))}};
}

report::Json json_of(const Visit& visit, const SiteProblem& problem) {
  const contest::Handout& handout = problem.handout();
  const contest::ProblemRules& rules = problem.entry.rules;
  const contest::Period period =
      contest::period_of(visit.contest(), visit.member(), problem.slug());
  return {
      {"slug", problem.slug()},
      {"label", problem.entry.label},
      {"title", problem.title()},
      {"tags", shows_tags(visit) ? problem.entry.tags : std::vector<std::string>()},
      {"assignment", rules.assignment.empty() ? report::Json() : report::Json(rules.assignment)},
      {"due", report::time_or_null(period.due)},
      {"closes", report::time_or_null(period.end)},
      {"late_penalty",
       rules.late_penalty ? report::Json(to_string(*rules.late_penalty)) : report::Json()},
      {"weight", report::number(rules.weight)},
      {"attempts", rules.attempts ? report::Json(*rules.attempts) : report::Json()},
      {"revision", problem.revision.number},
      {"output_only", handout.type == TaskType::output_only},
      {"max_score", report::number(handout.max_score)},
      {"limits",
       {{"time_ms", report::milliseconds(handout.time_limit)},
        {"memory_kib", handout.memory_limit / kibibyte},
        {"submission_bytes", size_limit(visit.contest(), handout)}}},
      {"languages", report::array_of(visit.snapshot->languages_for(problem),
                                     [](const KnownLanguage& one) { return one.id; })}};
}

report::Json json_of(const VisibleContest& visible, Instant time) {
  const contest::Contest& contest = *visible.contest;
  return {{"slug", contest.slug},
          {"title", contest.title},
          {"kind", to_string(contest.kind)},
          {"access", to_string(contest.admission)},
          {"phase", to_string(contest::phase_at(contest, time))},
          {"start", report::time_or_null(contest.start)},
          {"freeze", report::time_or_null(contest.freeze)},
          {"end", report::time_or_null(contest.end)},
          {"window_ms", contest.window ? report::Json(contest.window->count()) : report::Json()},
          {"feedback", to_string(contest.feedback)},
          {"role", to_string(visible.role)}};
}

// The next functions format rows of the standings directly as text, because building a JSON
// tree for a large contest is slow.

std::string time_field(const std::optional<Duration>& time) {
  return time ? fmt::format(R"(,"time_ms":{})", report::milliseconds(*time)) : "";
}

std::string text_of(const contest::Cell& cell, contest::Scoring scoring) {
  const bool has_minute = scoring == contest::Scoring::icpc && cell.solved_after;
  return fmt::format(
      R"({{"score":{},"solved":{},"attempts":{},"pending":{}{}{}{}}})", cell.score.rounded(6),
      cell.solved, cell.attempts, cell.pending,
      has_minute ? fmt::format(R"(,"minute":{})", contest::whole_minutes(*cell.solved_after)) : "",
      cell.is_first_solve ? R"(,"first":true)" : "", time_field(cell.ranking_time));
}

std::string team_field(const contest::Team* team) {
  if (team == nullptr) return "";
  const bool has_organization = !team->organization.empty();
  return R"(,"team":)" +
         report::on_one_line({{"organization", has_organization ? report::Json(team->organization)
                                                                : report::Json()},
                              {"groups", team->groups},
                              {"unofficial", team->is_unofficial}});
}

std::string text_of(const contest::Standings::Row& row, contest::Scoring scoring) {
  std::string cells;
  for (const contest::Cell& cell : row.cells)
    cells.append(cells.empty() ? "" : ",").append(text_of(cell, scoring));
  return fmt::format(R"({{"rank":{},"user":{},"name":{},"total":{}{}{}{},"problems":[{}]}})",
                     row.rank, report::on_one_line(row.user.name),
                     report::on_one_line(row.user.display_name), row.total.rounded(6),
                     scoring == contest::Scoring::icpc
                         ? fmt::format(R"(,"penalty":{})", contest::whole_minutes(row.penalty))
                         : "",
                     time_field(row.ranking_time), team_field(row.team.get()), cells);
}

std::optional<std::string> text_at(const report::Json& object, const char* key) {
  if (!object.is_object())
    throw bad_request(
        R"(A submission, and each of its files, is an object such as {"filename": ..., "source": ...}.)");
  return text_member(object, key);
}

contest::SubmittedFile file_from(const report::Json& object) {
  const auto name = text_at(object, "filename");
  const auto source = text_at(object, "source");
  const auto encoded = text_at(object, "base64");
  if (!name || source.has_value() == encoded.has_value())
    throw bad_request("A file needs 'filename', and one of 'source' and 'base64'.");
  auto bytes = source ? source : from_base64(*encoded);
  if (!bytes) throw bad_request("'base64' is not base64 with padding.");
  return {*name, std::move(*bytes)};
}

}  // namespace

SubmissionRequest parse_submission_request(const std::string& json) {
  const report::Json body = parse_bounded(json);
  SubmissionRequest request;
  request.language = text_at(body, "language").value_or("");
  if (!body.contains("files")) {
    request.files.push_back(file_from(body));
    return request;
  }
  if (!body["files"].is_array() || body.contains("source") || body.contains("base64"))
    throw bad_request("'files' must be a list, and stands in place of 'filename' and 'source'.");
  for (const report::Json& file : body["files"]) request.files.push_back(file_from(file));
  return request;
}

std::string error_json(const std::string& code, const std::string& message) {
  return report::dump({{"error", {{"code", code}, {"message", message}}}});
}

std::string contests_json(const Visit& visit, const std::vector<VisibleContest>& contests) {
  return report::dump({{"contests", report::array_of(contests, [&](const VisibleContest& one) {
                          return json_of(one, visit.request.received);
                        })}});
}

std::string contest_json(const Visit& visit) {
  report::Json json =
      json_of(VisibleContest{&visit.contest(), visit.role()}, visit.request.received);
  const contest::Period period = visit.period();
  json["now"] = format_instant(visit.request.received);
  json["scoring"] = to_string(visit.snapshot->scoring);
  json["user"] = visit.user ? report::Json(visit.user->name) : report::Json();
  json["team"] = visit.is_in_team() ? report::Json(visit.participant().user.name) : report::Json();
  json["own"] = {{"phase", to_string(visit.phase())},
                 {"start", report::time_or_null(period.awaits_clock ? std::nullopt : period.start)},
                 {"end", report::time_or_null(period.end)}};
  return report::dump(json);
}

std::string problems_json(const Visit& visit, const std::vector<SiteProblem>& problems) {
  return report::dump({{"problems", report::array_of(problems, [&](const SiteProblem& one) {
                          return json_of(visit, one);
                        })}});
}

std::string problem_json(const Visit& visit, const SiteProblem& problem) {
  const contest::Handout& handout = problem.handout();
  const auto address = [&](const contest::Asset& asset) { return address_of(problem, asset); };
  report::Json json = json_of(visit, problem);
  json["subtasks"] =
      report::array_of(handout.subtasks, [](const contest::Handout::Subtask& subtask) {
        return report::Json{{"name", subtask.name}, {"max_score", report::number(subtask.points)}};
      });
  json["statements"] =
      report::array_of(handout.statements, [&](const contest::Handout::Statement& statement) {
        return report::Json{{"language", statement.language}, {"path", address(statement.file)}};
      });
  json["downloads"] = report::array_of(handout.downloads, address);
  return report::dump(json);
}

std::string submissions_json(const Visit& visit,
                             const std::vector<contest::Submission>& submissions) {
  return report::dump(
      {{"submissions", report::array_of(submissions, [&](const contest::Submission& one) {
          return json_of(visit, one);
        })}});
}

std::string submission_json(const Visit& visit, const contest::Submission& submission,
                            const std::optional<contest::Result>& result) {
  report::Json json = json_of(visit, submission);
  json["comments"] = report::array_of(
      db::comments_on(visit.database(), submission.id), [&](const contest::Comment& comment) {
        const contest::User* author = visit.find_user(comment.author);
        return report::Json{
            {"author", author != nullptr ? report::Json(author->display_name) : report::Json()},
            {"time", format_instant(comment.time)},
            {"text", comment.text}};
      });
  json["report"] = result ? report::report_to_json(result->report) : report::Json();
  return report::dump(json);
}

std::string receipt_json(const contest::Submission& submission, const contest::Lateness& lateness) {
  return fmt::format("{{\"id\": {}, \"late\": {}, \"late_penalty\": {}, \"mode\": \"{}\"}}\n",
                     submission.id, lateness.is_late, (lateness.penalty * 100).rounded(6),
                     to_string(submission.mode));
}

std::string grades_json(const Gradebook& gradebook) {
  const auto student_json = [&](const Gradebook::Student& student) {
    report::Json grades = report::Json::array();
    for (std::size_t index = 0; const Grade& grade : student.grades) {
      grades.push_back({{"problem", gradebook.problems[index++].name},
                        {"score", report::number(grade.score)},
                        {"pending", grade.is_unknown()},
                        {"late", grade.is_late},
                        {"excused", grade.is_excused},
                        {"overridden", grade.is_overridden},
                        {"reason", grade.reason}});
    }
    const Total total = total_of(gradebook.problems, student.grades);
    return report::Json{
        {"user", student.accounts.username},    {"name", student.name},
        {"total", report::number(total.score)}, {"max_total", report::number(total.maximum)},
        {"pending", !total.is_known},           {"grades", grades}};
  };
  return report::dump({{"students", report::array_of(gradebook.students, student_json)}});
}

std::string messages_json(const std::vector<contest::Message>& messages) {
  return report::dump({{"messages", report::array_of(messages, [](const contest::Message& one) {
                          return json_of(one);
                        })}});
}

std::string to_json(const contest::Standings& standings) {
  const auto column_json = [](const contest::Standings::Column& column) {
    return report::Json{{"slug", column.slug},
                        {"label", column.label},
                        {"title", column.title},
                        {"max_score", report::number(column.max_score)}};
  };
  const auto entry_json = [](const auto& one) {
    return report::Json{{"id", one.id}, {"name", one.name}};
  };
  const auto& [organizations, groups] = standings.affiliations;
  const std::string affiliations =
      standings.affiliations.empty()
          ? ""
          : fmt::format(R"(,"organizations":{},"groups":{})",
                        report::on_one_line(report::array_of(organizations, entry_json)),
                        report::on_one_line(report::array_of(groups, entry_json)));
  std::string rows;
  for (const contest::Standings::Row& row : standings.rows)
    rows.append(rows.empty() ? "" : ",").append(text_of(row, standings.scoring));
  return fmt::format(R"({{"scoring":"{}","frozen":{},"problems":{}{},"rows":[{}]}})"
                     "\n",
                     to_string(standings.scoring), standings.frozen,
                     report::on_one_line(report::array_of(standings.columns, column_json)),
                     affiliations, rows);
}

std::string event_json(const contest::Submission& submission, const contest::Lateness& lateness) {
  return report::on_one_line(json_of(submission, lateness));
}

std::string event_json(const contest::Message& message) {
  return report::on_one_line(json_of(message));
}

}  // namespace arbitro::web
