#include "web/pages/course_parts.hpp"

#include "db/members.hpp"
#include "model/assignments.hpp"
#include "report/html/parts.hpp"
#include "web/addresses.hpp"
#include "web/pages/forms.hpp"
#include "web/pages/page_parts.hpp"
#include "web/wording.hpp"

namespace arbitro::web {
namespace {

/// No slug holds a colon, so this prefix tells an assignment from a problem.
constexpr std::string_view assignment_prefix = "assignment:";

views::Value penalty_in_words(const std::optional<contest::LatePenalty>& penalty) {
  if (!penalty) return {};
  views::Value percent = views::decimal(penalty->percent.rounded(6) + "%");
  if (!penalty->step) return percent;
  if (penalty->step == std::chrono::days(1))
    return views::phrase("{{percent}} for each day begun", {{"percent", percent}});
  return views::phrase("{{percent}} for each {{length}} begun",
                       {{"percent", percent}, {"length", long_duration(*penalty->step)}});
}

}  // namespace

views::Values deadline_values(const Visit& visit, const SiteProblem& problem,
                              const contest::Period& period, std::optional<std::size_t> used) {
  const contest::ProblemRules& rules = problem.entry.rules;
  const std::optional<Instant> due = period.due ? period.due : period.end;
  const contest::Period usual = contest::period_of(visit.contest(), {}, problem.slug());
  return {{"opens", problem.is_upcoming ? moment(visit, rules.opens) : views::Value()},
          {"due", moment(visit, due)},
          {"is_extended", !visit.contest().window && due != (usual.due ? usual.due : usual.end)},
          {"closes", period.end == due ? views::Value() : moment(visit, period.end)},
          {"is_closed", period.has_ended(visit.request.received)},
          {"late_rule", penalty_in_words(rules.late_penalty)},
          {"weight", report::weight_of(rules.weight)},
          {"most_attempts", rules.attempts ? *rules.attempts : views::Value()},
          {"used", used ? *used : views::Value()}};
}

views::Values grade_values(const Grade& grade, const Score& maximum) {
  const bool has_points = grade.is_overridden || (grade.verdict && !grade.is_excused);
  const char* partial = grade.score > 0 ? "doubtful" : "bad";
  return {{"points", has_points ? report::points(grade.score) : views::Value()},
          {"out_of", has_points ? report::points_out_of(grade.score, maximum) : views::Value()},
          {"colour", maximum > 0 && grade.score >= maximum ? "good" : partial},
          {"is_waiting", grade.is_unknown()},
          {"is_blank", !has_points && !grade.is_excused && !grade.is_unknown()},
          {"marks", report::rule_values(grade)}};
}

views::Values total_values(const Total& total) {
  const bool has_percent = total.is_bounded && total.maximum > 0;
  return {{"sum", report::points_out_of(total.score, total.is_bounded ? total.maximum : 0)},
          {"percent", has_percent ? views::decimal((total.score * 100 / total.maximum).rounded(1))
                                  : views::Value()},
          {"is_provisional", !total.is_known},
          {"is_all_excused", total.is_excused}};
}

views::Value net_score(const SiteProblem& problem, const service::Work& work,
                       const contest::Submission& submission) {
  if (!submission.summary || submission.summary->verdict == Verdict::JE ||
      !work.counted.contains(submission.id))
    return {};
  return report::points(after_penalty(submission.summary->score,
                                      work.period.penalty_at(submission.time),
                                      problem.handout().lower_is_better));
}

views::Value standing_of(const Visit& visit, const contest::Submission& submission) {
  const auto column = visit.snapshot->column_of(submission.problem);
  const contest::User* user = visit.find_user(submission.user);
  const auto access = db::find_access(visit.database(), visit.contest().slug, submission.user);
  if (!contest::has_grades(visit.contest()) || !column || user == nullptr || !access ||
      submission.mode != contest::Mode::regular)
    return {};
  const contest::Participant author{*user,
                                    contest::member_or_default(visit.contest(), access->member)};
  if (!contest::is_ranked(visit.contest(), author)) return {};

  const SiteProblem& problem = visit.snapshot->problems[*column];
  const service::Work work =
      service::work_of(visit.database(), *visit.snapshot, author).at(*column);
  const std::string page = visit.is_staff() ? student_grades_address(visit, user->id)
                                            : address_in(visit, address::grades);
  return views::Values{
      {"penalty", report::penalty_percent(work.period.penalty_at(submission.time))},
      {"net", net_score(problem, work, submission)},
      {"is_over_limit", work.period.counts(submission) && !work.counted.contains(submission.id)},
      {"is_adjusted", work.grade.is_adjusted()},
      {"address", page + "#problem-" + problem.slug()}};
}

views::List scope_options(const Visit& visit, const std::string& chosen) {
  views::List options;
  for (const std::string& name :
       assignments_of(visit.contest().problems, &contest::ContestProblem::assignment)) {
    options.emplace_back(
        option_values(std::string(assignment_prefix) + name,
                      views::phrase("All of {{assignment}}", {{"assignment", name}}), chosen));
  }
  for (const contest::ContestProblem& entry : visit.contest().problems) {
    if (const SiteProblem* problem = visit.snapshot->problem(entry.slug))
      options.emplace_back(option_values(entry.slug, problem->full_title(), chosen));
  }
  return options;
}

std::vector<std::string> slugs_of_scope(const Visit& visit, const std::string& scope) {
  if (scope.starts_with(assignment_prefix))
    return contest::slugs_in(visit.contest(), scope.substr(assignment_prefix.size()));
  if (visit.snapshot->problem(scope) == nullptr) throw not_found("problem");
  return {scope};
}

}  // namespace arbitro::web
