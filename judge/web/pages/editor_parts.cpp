#include "web/pages/editor_parts.hpp"

#include "base/text/encoding.hpp"
#include "report/html/parts.hpp"
#include "web/addresses.hpp"
#include "web/pages/forms.hpp"

namespace arbitro::web {
namespace {

/// Returns the values for site/parts/run_panel, which are absent if nothing can be run.
views::Value run_panel(const SiteProblem& problem) {
  const contest::Handout& handout = problem.handout();
  if (handout.type == TaskType::output_only || handout.type == TaskType::unit_tests) return {};
  const bool is_batch = handout.type == TaskType::batch;
  constexpr std::array failures{Verdict::PA,  Verdict::WA, Verdict::TLE, Verdict::MLE, Verdict::OLE,
                                Verdict::RTE, Verdict::CE, Verdict::JE,  Verdict::SKIP};
  // An interactive problem may have samples that its page does not show.
  return views::Values{{"address", address_of(problem) + "/run"},
                       {"offers_samples", !handout.samples.empty() || !is_batch},
                       {"offers_own_input", is_batch},
                       {"failures", views::list_of(failures, report::verdict_values)}};
}

}  // namespace

views::Values editor_values(const Visit& visit, const std::string& last) {
  const SiteProblem& problem = visit.problem();
  const std::string chosen = visit.request.method == "GET" ? last : visit.form.value("language");
  const auto option = [&](const KnownLanguage& one) {
    return views::joined(option_values(one.id, one.name, chosen),
                         {{"extension", one.extensions.empty() ? "" : one.extensions[0]}});
  };
  return {{"problem_key", problem.key()},
          {"hint", last},
          {"typed", clean_text(visit.form.value("source"))},
          {"language_options", views::list_of(visit.snapshot->languages_for(problem), option)},
          {"run", run_panel(problem)}};
}

}  // namespace arbitro::web
