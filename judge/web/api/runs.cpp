// The routes that run a program once: the API's, and the one behind a problem's Run button.
#include <algorithm>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "web/api/api_json.hpp"
#include "web/api/run_json.hpp"
#include "web/credentials.hpp"
#include "web/handlers.hpp"
#include "web/intake.hpp"
#include "web/pages/language_choice.hpp"
#include "web/responses.hpp"
#include "web/source_language.hpp"

namespace arbitro::web {
namespace {

constexpr std::size_t most_runs_of_user = 8;
constexpr Milliseconds run_retry_time = std::chrono::seconds(2);

Denial denial_of_run(const contest::RunAnswer& answer) {
  using Status = contest::RunAnswer::Status;
  switch (answer.status) {
    case Status::bad_program:
      return bad_request(answer.trial.message);
    case Status::no_such_sample:
      return {404, "not_found", views::phrase("The problem has no such sample.")};
    case Status::needs_sample:
      return {422, "not_runnable",
              views::phrase("This problem can be run only on its samples, because its input is "
                            "read by one of the judge's programs.")};
    case Status::private_grader:
      return {422, "not_runnable",
              views::phrase("This problem cannot be run in this language, because its grader is "
                            "not among its attachments. You can still submit.")};
    case Status::waited_too_long:
      return {
          503, "timed_out",
          views::phrase("No worker had time for the run. Submissions go first; try again later."),
          run_retry_time};
    default:
      return {503, "unavailable",
              views::phrase("The site could not finish the run. Try again in a moment."),
              run_retry_time};
  }
}

Denial denial_of_admission(db::RunAdmission admission, const Visit& visit,
                           const KnownLanguage& language) {
  if (admission == db::RunAdmission::no_worker) {
    return {
        503, "no_worker",
        views::phrase("No worker can run {{language}} just now.", {{"language", language.name}})};
  }
  if (admission == db::RunAdmission::caller_full) {
    return {429, "queue_full",
            views::phrase("You have reached the limit of {{limit}} runs at once.",
                          {{"limit", most_runs_of_user}}),
            run_retry_time};
  }
  return {429, "queue_full",
          views::phrase("The queue has reached its limit of {{limit}} runs. Try again in a moment.",
                        {{"limit", visit.site.setup.runs.queue_length}}),
          run_retry_time};
}

void require_run_sizes(const contest::RunOrder& order, Bytes source_limit) {
  Bytes size = std::ssize(order.source);
  for (const auto& [name, text] : order.files) size += std::ssize(text);
  if (size > source_limit) {
    throw Denial(413, "too_large",
                 views::phrase("The source is larger than the limit of {{limit}}.",
                               {{"limit", views::decimal(format_bytes(source_limit))}}));
  }
  if (std::ssize(order.input) > contest::largest_run_text) {
    throw Denial(
        413, "too_large",
        views::phrase("The input is larger than the limit of {{limit}}.",
                      {{"limit", views::decimal(format_bytes(contest::largest_run_text))}}));
  }
}

/// Checks a run of the visit's problem, adds the problem to it, and returns its language.
KnownLanguage settle_problem_run(const Visit& visit, RunRequestBody& request) {
  const SiteProblem& problem = visit.problem();
  const TaskType type = problem.handout().type;
  // Unit tests are built together with the program, which could then read the hidden ones' helpers.
  if (type == TaskType::output_only || type == TaskType::unit_tests) {
    throw Denial(422, "not_runnable",
                 views::phrase("Output-only problems and problems with unit tests cannot be run."));
  }
  if (request.has_limits) throw UsageError("A run with a problem has that problem's 'limits'.");
  contest::RunOrder& order = request.order;
  require_run_sizes(
      order, std::min(contest::largest_run_text, size_limit(visit.contest(), problem.handout())));
  order.problem = problem.key();
  order.revision = problem.revision.number;
  return order.language.empty() ? language_of(visit, {{order.filename, order.source}})
                                : language_named(visit, order.language);
}

/// Checks a run that has no problem, and returns its language.
KnownLanguage settle_lone_run(const Visit& visit, const RunRequestBody& request) {
  const contest::RunOrder& order = request.order;
  if (request.contest || order.sample > 0)
    throw UsageError("'contest' and 'sample' need a 'problem'.");
  require_run_sizes(order, contest::largest_run_text);
  const SiteSetup& setup = visit.site.setup;
  try {
    const std::string id = setup.runs.language_of(order.language, order.filename, order.source);
    return *std::ranges::find(setup.languages, id, &KnownLanguage::id);
  } catch (const UsageError& error) {
    throw Denial(400, "language", std::string(error.what()));
  }
}

http::Response queue_run(const Visit& visit, contest::RunOrder order, const KnownLanguage& language,
                         const views::PageLanguage& wording) {
  order.language = language.id;
  if (order.filename.empty())
    order.filename = "main" + (language.extensions.empty() ? "" : "." + language.extensions[0]);
  const std::string caller = "user " + std::to_string(visit.user_id());
  visit.site.user_runs.count(caller, visit.request.received);
  WaitingRuns::Added added = visit.site.runs.add(
      order, caller, most_runs_of_user, [&wording](const contest::RunAnswer& answer) {
        if (answer.status == contest::RunAnswer::Status::done)
          return json_response(run_json(answer));
        const Denial denial = denial_of_run(answer);
        return with_status_of(
            denial, json_response(error_json(denial.code, wording.text_of(denial.reason))));
      });
  if (added.admission == db::RunAdmission::queued) return std::move(added.response);
  visit.site.user_runs.forgive(caller);
  throw denial_of_admission(added.admission, visit, language);
}

}  // namespace

Bytes run_body_limit(const Visit& visit) {
  if (!visit.user) throw login_needed();
  // This holds a source and an input, in each of which JSON escaping can turn one byte into six.
  return 13 * contest::largest_run_text;
}

http::Response api_run(Visit& visit) {
  RunRequestBody request = parse_run_request(visit.request.body, visit.site.setup.runs);
  if (request.problem) {
    visit.enter(request.contest.value_or(std::string(contest::main_slug)));
    visit.slug = *request.problem;
    if (auto denial = denial_of(Access::problems, visit)) throw std::move(*denial);
  }
  const KnownLanguage language =
      request.problem ? settle_problem_run(visit, request) : settle_lone_run(visit, request);
  return queue_run(visit, std::move(request.order), language, views::english());
}

http::Response run_from_page(Visit& visit) {
  if (!visit.user) throw login_needed();
  visit.form =
      http::parse_query(std::string(form_token_field) + "=" + visit.request.header("x-csrf-token"));
  require_own_form(visit);
  RunRequestBody request = parse_run_request(visit.request.body, visit.site.setup.runs);
  if (request.problem.value_or(visit.slug) != visit.slug ||
      request.contest.value_or(visit.contest().slug) != visit.contest().slug)
    throw UsageError("'problem' and 'contest' must be those of the address.");
  const KnownLanguage language = settle_problem_run(visit, request);
  return queue_run(visit, std::move(request.order), language, page_language_of(visit.request));
}

}  // namespace arbitro::web
