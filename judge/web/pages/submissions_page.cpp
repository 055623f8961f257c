#include "report/html/parts.hpp"
#include "web/addresses.hpp"
#include "web/handlers.hpp"
#include "web/pages/forms.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/submission_parts.hpp"

namespace arbitro::web {
namespace {

views::List verdict_options(const std::string& chosen) {
  views::List options;
  for (std::size_t index = 0; index < static_cast<std::size_t>(Verdict::SKIP); ++index) {
    const auto verdict = static_cast<Verdict>(index);
    options.emplace_back(option_values(to_string(verdict), report::name_in_words(verdict), chosen));
  }
  return options;
}

}  // namespace

http::Response submissions_page(Visit& visit) {
  const std::vector<contest::Submission> submissions = visible_submissions(visit);
  const auto page_before = [&](const std::string& id) {
    return address_with(address_in(visit, address::submissions), visit.query, "before", id);
  };
  const bool has_newer = !visit.query.value("before").empty();
  const bool has_older = submissions.size() == submissions_per_page;
  const views::Values values{
      {"problem_options", problem_options(visit, visit.query.value("problem"))},
      {"verdict_options", verdict_options(visit.query.value("verdict"))},
      {"sought", visit.query.value("user")},
      {"team", visit.query.value("team")},
      {"submissions", submission_rows(visit, submissions)},
      {"is_pending", any_pending(submissions)},
      {"has_pages", has_newer || has_older},
      {"newest", has_newer ? page_before("") : ""},
      {"older", has_older ? page_before(std::to_string(submissions.back().id)) : ""}};
  return page_response(visit, {"submissions", address::submissions, values});
}

}  // namespace arbitro::web
