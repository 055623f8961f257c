#include "web/addresses.hpp"
#include "web/forms.hpp"
#include "web/handlers.hpp"
#include "web/layout.hpp"
#include "web/submission_parts.hpp"

namespace arbitro::web {
namespace {

report::Html filter_form(const Visit& visit) {
  std::vector<ListEntry> verdicts{ListEntry{"", "Any"}};
  for (std::size_t index = 0; index < static_cast<std::size_t>(Verdict::SKIP); ++index) {
    const auto verdict = static_cast<Verdict>(index);
    verdicts.push_back(ListEntry{to_string(verdict), report::name_in_words(verdict)});
  }
  return report::markup(
      R"(<form class="filter" action="/submissions">{}{}{}<button class="quiet">Show</button></form>)",
      labelled("Problem",
               drop_down("problem", problem_choices(visit, "Any"), visit.query.value("problem"))),
      labelled("Result", drop_down("verdict", verdicts, visit.query.value("verdict"))),
      visit.is_admin() ? labelled("User name", input("user", visit.query.value("user"),
                                                     R"(autocapitalize="none")"))
                       : report::Html());
}

}  // namespace

http::Response submissions_page(Visit& visit) {
  const std::vector<contest::Submission> submissions = visible_submissions(visit);
  report::Html list = submissions.empty() ? faint("There are no submissions here.")
                                          : submission_table(visit, submissions);
  report::Html links;
  if (!visit.query.value("before").empty())
    links += link(address_with("/submissions", visit.query, "before", ""), "Newest");
  if (submissions.size() == submissions_per_page)
    links += link(
        address_with("/submissions", visit.query, "before", std::to_string(submissions.back().id)),
        "Older");
  list += tab_row("Pages", links);
  const std::string title = visit.is_admin() ? "All submissions" : "Your submissions";
  return page_response(
      visit, {title, "/submissions",
              heading(title) + filter_form(visit) +
                  live_region("submissions", "submission", list, any_pending(submissions))});
}

}  // namespace arbitro::web
