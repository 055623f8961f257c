#include "web/submission_parts.hpp"

#include <algorithm>

#include "report/result_html.hpp"
#include "web/addresses.hpp"

namespace arbitro {

Html status_badge(const Submission& submission) {
  if (!submission.summary) {
    return markup(R"(<span class="badge plain busy">{}</span>)",
                  submission.status == Status::queued ? "In the queue" : "Being graded");
  }
  const Verdict verdict = submission.summary->verdict;
  const bool are_bad_outputs = verdict == Verdict::CE && submission.language.empty();
  return (are_bad_outputs ? badge("Cannot be read", Mood::bad) : badge_in_words(verdict)) +
         (submission.is_being_rejudged ? " " + badge("Being rejudged", Mood::plain) : Html());
}

Html points_of(const Summary& summary) {
  return summary.verdict == Verdict::JE ? "" : points_out_of(summary.score, summary.max_score);
}

Html outcome_of(const Summary& summary) {
  return badge_in_words(summary.verdict) + " " + points_of(summary);
}

Html submission_link(Id id) { return link(submission_address(id), markup("#{}", id)); }

std::string language_name(const Visit& visit, const std::string& id) {
  const auto& languages = visit.site.setup.languages;
  const auto found = std::ranges::find(languages, id, &KnownLanguage::id);
  if (found != languages.end()) return found->name;
  return id.empty() ? "Outputs" : id;
}

bool any_pending(const std::vector<Submission>& submissions) {
  return std::ranges::any_of(
      submissions, [](const Submission& one) { return !one.summary || one.is_being_rejudged; });
}

Html submission_table(const Visit& visit, const std::vector<Submission>& submissions) {
  std::vector<Html> headings{"Number", "Result", "Points", "Problem", "Language", "Time"};
  if (visit.is_admin()) headings.insert(headings.begin() + 3, "User");
  HtmlTable table("Submissions", headings, "llrllll");
  for (const Submission& one : submissions) {
    std::vector<Html> row{submission_link(one.id),
                          status_badge(one),
                          one.summary ? points_of(*one.summary) : Html(),
                          problem_link(visit, one.problem),
                          language_name(visit, one.language),
                          moment(one.time)};
    if (visit.is_admin()) row.insert(row.begin() + 3, user_link(visit, one.user));
    table.add(row);
  }
  return table.render();
}

}  // namespace arbitro
