#include "web/pages/submission_parts.hpp"

#include <algorithm>

#include "report/html/parts.hpp"
#include "service/results.hpp"
#include "web/addresses.hpp"

namespace arbitro::web {
namespace {

views::Value language_name(const Visit& visit, const std::string& id) {
  const auto& languages = visit.site.setup.languages;
  const auto found = std::ranges::find(languages, id, &KnownLanguage::id);
  if (found != languages.end()) return found->name;
  return id.empty() ? views::phrase("Outputs") : views::Value(id);
}

}  // namespace

views::Values outcome_of(const contest::Summary& summary) {
  return {{"verdict", report::verdict_values(summary.verdict)},
          {"points", summary.verdict == Verdict::JE
                         ? views::Value()
                         : report::points_out_of(summary.score, summary.max_score)}};
}

views::Values submission_link(contest::Id id) {
  return {{"address", submission_address(id)}, {"label", "#" + std::to_string(id)}};
}

views::Values submission_values(const Visit& visit, const contest::Submission& submission) {
  const auto& summary = submission.summary;
  const contest::Contest* contest = visit.contests->find(submission.contest);
  const contest::Lateness lateness =
      contest != nullptr ? service::lateness_of(visit.database(), *contest, submission)
                         : contest::Lateness();
  return {
      {"number", submission_link(submission.id)},
      {"outcome", summary ? outcome_of(*summary) : views::Value()},
      {"is_queued", submission.status == contest::Status::queued},
      {"is_unreadable", summary && summary->verdict == Verdict::CE && submission.language.empty()},
      {"is_being_rejudged", submission.is_being_rejudged},
      {"is_late", lateness.is_late},
      {"is_too_late", lateness.is_closed},
      {"late_penalty",
       lateness.is_closed ? views::Value() : report::penalty_percent(lateness.penalty)},
      {"is_practice", submission.mode == contest::Mode::practice},
      {"is_virtual", submission.mode == contest::Mode::virtual_run},
      {"user", user_link(visit, submission.user)},
      {"sender", submission.sender == 0 ? views::Value() : user_link(visit, submission.sender)},
      {"problem", problem_link(visit, submission.problem)},
      {"language", language_name(visit, submission.language)},
      {"submitted", moment(visit, submission.time)}};
}

views::List submission_rows(const Visit& visit,
                            const std::vector<contest::Submission>& submissions) {
  return views::list_of(
      submissions, [&](const contest::Submission& one) { return submission_values(visit, one); });
}

bool any_pending(const std::vector<contest::Submission>& submissions) {
  return std::ranges::any_of(submissions, [](const contest::Submission& one) {
    return !one.summary || one.is_being_rejudged;
  });
}

}  // namespace arbitro::web
