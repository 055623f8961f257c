#include <algorithm>
#include <utility>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "contest/handout_assets.hpp"
#include "contest/loose_files.hpp"
#include "db/submissions.hpp"
#include "report/html/parts.hpp"
#include "web/addresses.hpp"
#include "web/credentials.hpp"
#include "web/handlers.hpp"
#include "web/intake.hpp"
#include "web/pages/course_parts.hpp"
#include "web/pages/editor_parts.hpp"
#include "web/pages/forms.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/statement_view.hpp"
#include "web/pages/submission_parts.hpp"
#include "web/responses.hpp"
#include "web/source_language.hpp"

namespace arbitro::web {
namespace {

bool takes_program(const SiteProblem& problem) {
  return problem.handout().type != TaskType::output_only;
}

views::Values limits_of(const contest::Handout& handout) {
  const auto channel = [&](const std::string& file, const char* stream) -> views::Value {
    if (file.empty()) return stream;
    if (!handout.io.or_stdio) return file;
    return views::phrase("{{file}} or {{stream}}", {{"file", file}, {"stream", stream}});
  };
  return {{"time_limit", views::decimal(format_duration(handout.time_limit))},
          {"memory_limit", views::decimal(format_bytes(handout.memory_limit))},
          {"is_batch", handout.type == TaskType::batch},
          {"has_unit_tests", handout.type == TaskType::unit_tests},
          {"input", channel(handout.io.input_file, "stdin")},
          {"output", channel(handout.io.output_file, "stdout")}};
}

/// Returns the mode in which the page's form submits, or nullopt if there is no form. A contest
/// that takes late submissions gets those rather than practice, since they may yet be made to
/// count.
std::optional<contest::Mode> form_mode(const Visit& visit) {
  const auto mode = visit.mode(false);
  return mode ? mode : visit.mode(true);
}

/// `last` is the language of the user's previous submission.
views::Values submission_form(const Visit& visit, contest::Mode mode, const std::string& last) {
  const SiteProblem& problem = visit.problem();
  const Bytes limit = size_limit(visit.contest(), problem.handout());
  const contest::Period period = visit.period();
  const Instant time = visit.request.received;
  const bool is_practice = mode == contest::Mode::practice;
  return {{"action", submit_action(problem) + (is_practice ? "?practice=yes" : "")},
          {"keeps_outputs", problem.handout().kept_outputs.has_value()},
          {"editor", takes_program(problem) ? editor_values(visit, last) : views::Value()},
          {"is_late", mode == contest::Mode::regular && visit.phase() == contest::Phase::over},
          {"is_overdue", mode == contest::Mode::regular && visit.phase() != contest::Phase::over &&
                             period.is_overdue(time)},
          {"penalty", report::penalty_percent(period.penalty_at(time))},
          {"has_closed", contest::phase_at(visit.contest(), time) != contest::Phase::over},
          {"is_practice", is_practice},
          {"practice_action", !is_practice && visit.mode(true) == contest::Mode::practice
                                  ? submit_action(problem) + "?practice=yes"
                                  : ""},
          {"is_virtual", mode == contest::Mode::virtual_run},
          {"limit_bytes", limit},
          {"limit", views::decimal(format_bytes(limit))}};
}

views::List subtasks_of(const contest::Handout& handout) {
  if (handout.subtasks.size() < 2 || handout.max_score == 0) return {};
  return views::list_of(handout.subtasks, [](const contest::Handout::Subtask& subtask) {
    return views::Values{{"name", subtask.name}, {"points", report::points(subtask.points)}};
  });
}

views::List downloads_of(const SiteProblem& problem) {
  return views::list_of(problem.handout().downloads, [&](const contest::Asset& file) {
    return views::Values{{"address", address_of(problem, file)},
                         {"name", file.name},
                         {"size", views::decimal(format_bytes(file.size))}};
  });
}

/// Returns how many of their attempts at the problem a contestant has used, if there is a limit.
std::optional<std::size_t> attempts_used(const Visit& visit) {
  const contest::Period period = visit.period();
  if (!period.most_attempts || visit.role() != contest::Role::contestant) return std::nullopt;
  return contest::counted_among(
             db::list_submissions(visit.database(),
                                  {.user = visit.participant_id, .problem = visit.problem().key()}),
             period)
      .size();
}

http::Response problem_form(Visit& visit, const std::optional<Denial>& refusal) {
  const SiteProblem& problem = visit.problem();
  std::vector<contest::Submission> earlier;
  if (visit.user)
    earlier = db::list_submissions(
        visit.database(), {.user = visit.participant_id, .problem = problem.key(), .most = 5});
  const std::string last = earlier.empty() ? "" : earlier[0].language;
  const auto mode = form_mode(visit);
  const contest::Period period =
      contest::period_of(visit.contest(), visit.member(), problem.slug());
  const std::optional<std::size_t> used = attempts_used(visit);
  const bool is_spent = used && std::cmp_greater_equal(*used, *period.most_attempts) &&
                        period.contains(visit.request.received);
  const views::Values values =
      views::joined(statement_view(visit, problem),
                    {{"title", problem.title()},
                     {"full_title", problem.full_title()},
                     {"revision", problem.revision.number},
                     {"takes_outputs", !takes_program(problem)},
                     {"may_use_editor", visit.user && takes_program(problem)},
                     {"limits", limits_of(problem.handout())},
                     {"login", leading_to(address::login, address_of(problem))},
                     {"deadline", contest::has_grades(visit.contest())
                                      ? deadline_values(visit, problem, period, used)
                                      : views::Value()},
                     {"is_spent", is_spent},
                     {"form", mode && (!is_spent || refusal) ? submission_form(visit, *mode, last)
                                                             : views::Value()},
                     {"is_form_settled", mode && visit.phase() != contest::Phase::over},
                     {"is_outsider", visit.role() == contest::Role::outsider},
                     {"is_hidden", problem.entry.is_hidden},
                     {"tags", shows_tags(visit) ? join(problem.entry.tags, ", ") : ""},
                     {"refusal", reason_for(refusal)},
                     {"submissions", submission_rows(visit, earlier)},
                     {"is_pending", any_pending(earlier)},
                     {"all_submissions", submissions_address(problem)},
                     {"subtasks", subtasks_of(problem.handout())},
                     {"downloads", downloads_of(problem)}});
  return page_response(visit, {"problem", address::home, values, address_of(problem)});
}

http::Response try_submission(Visit& visit) {
  std::vector<contest::SubmittedFile> files;
  for (const http::Field& field : visit.form.fields) {
    if (field.name == "files" && !field.filename.empty())
      files.push_back(contest::SubmittedFile{field.filename, field.value});
  }
  contest::put_start_first(files);
  std::string language = visit.form.value("language");
  const std::string hint = visit.form.value("hint");
  if (!files.empty() && language == hint) language.clear();
  if (const std::string pasted = clean_text(visit.form.value("source")); !trim(pasted).empty()) {
    if (!files.empty())
      throw bad_request("There is both a file and pasted code. Send only one of them.");
    const KnownLanguage known =
        language.empty() ? language_of_pasted(visit, pasted) : language_named(visit, language);
    language = known.id;
    files.push_back(contest::SubmittedFile{
        "solution" + (known.extensions.empty() ? "" : "." + known.extensions[0]), pasted});
  }
  if (files.empty()) throw bad_request("Choose a file, or paste your code.");
  return redirect_to(
      submission_address(take_submission(visit, std::move(files), language, hint).id));
}

}  // namespace

http::Response problem_page(Visit& visit) {
  http::Response response = problem_form(visit, std::nullopt);
  if (const std::string language = visit.query.value("lang"); is_plain_name(language))
    set_cookie(response, visit, statement_cookie, language);
  return response;
}

http::Response problem_file(Visit& visit) {
  const std::vector<contest::Asset> assets = contest::assets_of(visit.problem().handout());
  const auto found = std::ranges::find(assets, visit.parameters.at(1), &contest::Asset::name);
  if (found == assets.end()) throw not_found("file");
  return asset_response(visit, *found);
}

http::Response submit_form(Visit& visit) {
  return or_form_again(visit, try_submission, problem_form);
}

}  // namespace arbitro::web
