#include <algorithm>

#include "base/os/display_name.hpp"
#include "base/text/encoding.hpp"
#include "contest/color.hpp"
#include "contest/settings_reader.hpp"
#include "web/addresses.hpp"
#include "web/admin/confirmation.hpp"
#include "web/admin/new_problem.hpp"
#include "web/admin/rejudge_values.hpp"
#include "web/handlers.hpp"
#include "web/pages/course_parts.hpp"
#include "web/pages/forms.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/page_parts.hpp"
#include "web/responses.hpp"

namespace arbitro::web {
namespace {

std::string capped(std::size_t count) {
  return std::to_string(count) + (count >= db::most_counted ? "+" : "");
}

views::Values state_values(const PackageLoader::State& state) {
  return {{"is_loading", state.is_under_way}, {"error", state.error}, {"news", state.news}};
}

views::Value findings_values(const std::optional<contest::Findings>& findings) {
  if (!findings) return {};
  return views::Values{{"tests", findings->tests},
                       {"solutions", findings->solutions},
                       {"faults", views::list_of(findings->faults)}};
}

bool is_in_file(const contest::Contest& contest, const std::string& slug) {
  return contest.last_file &&
         std::ranges::count(contest.last_file->problems, slug, &contest::ContestProblem::slug) > 0;
}

views::Values problem_card(const Visit& visit, const SiteProblem& problem, std::size_t position) {
  const db::SubmissionCounts counts = db::count_submissions(visit.database(), problem.key());
  const contest::ContestProblem& entry = problem.entry;
  return {{"problem", problem_link(visit, problem.key())},
          {"title", problem.title()},
          {"slug", entry.slug},
          {"problem_label", entry.label},
          {"tags", join(entry.tags, ", ")},
          {"color", entry.color},
          {"position", position},
          {"assignment", entry.rules.assignment},
          {"deadline",
           contest::has_grades(visit.contest())
               ? deadline_values(visit, problem,
                                 contest::period_of(visit.contest(), {}, entry.slug), std::nullopt)
               : views::Value()},
          {"is_hidden", entry.is_hidden},
          {"revision", problem.revision.number},
          {"loaded", moment(visit, problem.revision.loaded)},
          {"package", entry.package},
          {"submission_count", capped(counts.all)},
          {"all_submissions", submissions_address(problem)},
          {"judge_error_count", capped(counts.judge_errors)},
          {"judge_errors", judge_errors_address(problem.key())},
          {"outdated_count", capped(counts.outdated)},
          {"findings", findings_values(entry.findings)},
          {"warnings",
           views::list_of(entry.findings ? entry.findings->warnings : problem.revision.warnings)},
          {"is_removable", counts.all == 0 && !is_in_file(visit.contest(), entry.slug)},
          {"action", problem_action(problem, "")}};
}

http::Response problems_form(Visit& visit, const std::optional<Denial>& refusal) {
  std::map<std::string, PackageLoader::State> states =
      visit.site.packages.states_in(visit.contest().id);
  // A package may have been stored since the request began, and the page must agree with its state.
  if (auto latest = visit.site.cache.snapshot(visit.contest().id))
    visit.snapshot = std::move(latest);
  const bool is_loading =
      std::ranges::any_of(states, [](const auto& one) { return one.second.is_under_way; });
  views::List cards;
  for (const contest::ContestProblem& entry : visit.contest().problems) {
    const SiteProblem* problem = visit.snapshot->problem(entry.slug);
    if (problem == nullptr) continue;
    cards.emplace_back(views::joined(problem_card(visit, *problem, cards.size() + 1),
                                     state_values(states[entry.slug])));
    states.erase(entry.slug);
  }
  views::List uploads;
  for (const auto& [slug, state] : states) {
    if (state.is_under_way || !state.error.empty())
      uploads.emplace_back(views::joined(state_values(state), {{"slug", slug}}));
  }
  const auto row = [&](const db::Rejudge& rejudge) { return rejudge_values(visit, rejudge); };
  return admin_page_response(
      visit, "problems", address::admin_problems,
      {{"problems", cards},
       {"uploads", uploads},
       {"is_pending", is_loading},
       {"refusal", reason_for(refusal)},
       {"limit_bytes", package_body_limit(visit) - mebibyte},
       {"rejudges",
        views::list_of(db::list_rejudges(visit.database(), visit.contest().id, 30), row)}});
}

const http::Field& package_sent(const Visit& visit) {
  const http::Field* zip = uploaded_file(visit, "package");
  if (zip == nullptr || !zip->value.starts_with("PK"))
    throw bad_request("Choose the package as a zip file.");
  return *zip;
}

std::string own_filename(const http::Field& file) {
  return to_utf8(file.filename.substr(file.filename.find_last_of("/\\") + 1));
}

/// Saves the uploaded zip under the problem's slug, and has it checked and stored in the
/// background.
http::Response begin_upload(const Visit& visit, const std::string& slug) {
  const http::Field& zip = package_sent(visit);
  PackageLoader::Request request{.contest = visit.contest().id, .actor = visit.user_id()};
  request.upload =
      std::make_shared<TemporaryFolder>(std::filesystem::temp_directory_path() / "arbitro-upload");
  request.accepts_faults = !visit.form.value("despite_faults").empty();
  request.problem.slug = slug;
  request.problem.contest = visit.contest().slug;
  const Path path = path_shown_as(request.upload->path(), slug + ".zip", slug + ".zip");
  make_folder(path.parent_path());
  replace_file(path, zip.value);
  request.problem.package = path;
  visit.site.packages.request(std::move(request));
  return redirect_to(address_in(visit, address::admin_problems));
}

http::Response try_upload(Visit& visit) {
  const std::string typed = visit.form.value("slug");
  const std::string slug = slug_typed(
      trim(typed).empty() ? contest::slug_from(own_filename(package_sent(visit))) : typed);
  require_room_for(visit, slug);
  return begin_upload(visit, slug);
}

/// Returns nullopt if the field was left as it was, so that another owner's change stays.
std::optional<std::string> color_sent(const Visit& visit) {
  const std::string typed(trim(visit.form.value("color")));
  if (typed == visit.form.value("was.color")) return std::nullopt;
  if (typed.empty()) return "";
  auto color = contest::parse_color(typed);
  if (!color) throw bad_request("A colour is a CSS name, such as red, or has the form #rrggbb.");
  return color;
}

http::Response try_problem_edit(Visit& visit) {
  const std::string slug = visit.problem().slug();
  const auto label = contest::parse_line(visit.form.value("label"), contest::longest_label);
  const auto tags = contest::parse_tags(visit.form.value("tags"));
  const auto position = static_cast<std::size_t>(parse_id(trim(visit.form.value("position"))));
  if (!label) throw bad_request("A label is one line of 1 to 16 bytes.");
  if (!tags) throw bad_request("A problem can have up to 20 tags, of up to 40 bytes each.");
  if (position == 0) throw bad_request("The position must be a whole number from 1 on.");
  const std::optional<std::string> color = color_sent(visit);
  const auto edit = [&](contest::Contest& contest) {
    if (contest.find(slug) == nullptr) throw not_found("problem");
    contest::ContestProblem problem = *contest.find(slug);
    std::vector<contest::ContestProblem>& others = contest.problems;
    std::erase_if(others, [&](const contest::ContestProblem& other) { return other.slug == slug; });
    // A problem that has the wanted label takes this one's in exchange.
    for (contest::ContestProblem& other : others) {
      if (lower_case(other.label) == lower_case(*label)) other.label = problem.label;
    }
    problem.label = *label;
    problem.tags = *tags;
    if (color) problem.color = *color;
    // A box that was left as it was must not undo what another owner has done meanwhile.
    const bool is_shown = !visit.form.value("shown").empty();
    if (visit.form.value("was.shown") != (is_shown ? "yes" : "no")) problem.is_hidden = !is_shown;
    others.insert(
        others.begin() + static_cast<std::ptrdiff_t>(std::min(position - 1, others.size())),
        std::move(problem));
  };
  return edit_once_confirmed(visit, edit, address_in(visit, address::admin_problems));
}

}  // namespace

http::Response admin_problems_page(Visit& visit) { return problems_form(visit, std::nullopt); }

http::Response upload_problem(Visit& visit) {
  return or_form_again(visit, try_upload, problems_form);
}

http::Response upload_new_version(Visit& visit) {
  return begin_upload(visit, visit.problem().slug());
}

http::Response edit_problem(Visit& visit) {
  return or_form_again(visit, try_problem_edit, problems_form);
}

http::Response reload_problem(Visit& visit) {
  const contest::ContestProblem& problem = visit.problem().entry;
  if (problem.package.empty())
    throw bad_request("This problem has no package on the server. Upload a new version instead.");
  visit.site.packages.request({visit.contest().id, problem, visit.user_id()});
  return redirect_to(address_in(visit, address::admin_problems));
}

http::Response remove_problem(Visit& visit) {
  const SiteProblem& problem = visit.problem();
  if (is_in_file(visit.contest(), problem.slug()) ||
      db::count_submissions(visit.database(), problem.key()).all > 0)
    throw bad_request(
        "A problem that has submissions, or is in the contest's file, cannot be removed here. Hide "
        "it instead.");
  const auto edit = [&](contest::Contest& contest) {
    std::erase_if(contest.problems,
                  [&](const contest::ContestProblem& one) { return one.slug == problem.slug(); });
  };
  return edit_once_confirmed(visit, edit, address_in(visit, address::admin_problems));
}

}  // namespace arbitro::web
