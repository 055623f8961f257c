#include "web/submission_parts.hpp"

#include <algorithm>

#include "report/html/result.hpp"
#include "web/addresses.hpp"

namespace arbitro::web {

report::Html status_badge(const contest::Submission& submission) {
  if (!submission.summary) {
    return report::markup(
        R"(<span class="badge plain busy">{}</span>)",
        submission.status == contest::Status::queued ? "In the queue" : "Being graded");
  }
  const Verdict verdict = submission.summary->verdict;
  const bool are_bad_outputs = verdict == Verdict::CE && submission.language.empty();
  return (are_bad_outputs ? report::badge("Cannot be read", report::StatusColour::bad)
                          : report::badge_in_words(verdict)) +
         (submission.is_being_rejudged
              ? " " + report::badge("Being rejudged", report::StatusColour::plain)
              : report::Html());
}

report::Html points_of(const contest::Summary& summary) {
  return summary.verdict == Verdict::JE ? ""
                                        : report::points_out_of(summary.score, summary.max_score);
}

report::Html outcome_of(const contest::Summary& summary) {
  return report::badge_in_words(summary.verdict) + " " + points_of(summary);
}

report::Html submission_link(contest::Id id) {
  return link(submission_address(id), report::markup("#{}", id));
}

std::string language_name(const Visit& visit, const std::string& id) {
  const auto& languages = visit.site.setup.languages;
  const auto found = std::ranges::find(languages, id, &KnownLanguage::id);
  if (found != languages.end()) return found->name;
  return id.empty() ? "Outputs" : id;
}

bool any_pending(const std::vector<contest::Submission>& submissions) {
  return std::ranges::any_of(submissions, [](const contest::Submission& one) {
    return !one.summary || one.is_being_rejudged;
  });
}

report::Html submission_table(const Visit& visit,
                              const std::vector<contest::Submission>& submissions) {
  std::vector<report::Html> headings{"Number", "Result", "Points", "Problem", "Language", "Time"};
  if (visit.is_admin()) headings.insert(headings.begin() + 3, "User");
  report::HtmlTable table("Submissions", headings, "llrllll");
  for (const contest::Submission& one : submissions) {
    std::vector<report::Html> row{submission_link(one.id),
                                  status_badge(one),
                                  one.summary ? points_of(*one.summary) : report::Html(),
                                  problem_link(visit, one.problem),
                                  language_name(visit, one.language),
                                  moment(one.time)};
    if (visit.is_admin()) row.insert(row.begin() + 3, user_link(visit, one.user));
    table.add(row);
  }
  return table.render();
}

}  // namespace arbitro::web
