#include <algorithm>
#include <utility>

#include "base/text/text.hpp"
#include "db/submissions.hpp"
#include "report/html/parts.hpp"
#include "service/participation.hpp"
#include "service/results.hpp"
#include "web/addresses.hpp"
#include "web/handlers.hpp"
#include "web/membership.hpp"
#include "web/pages/course_parts.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/page_parts.hpp"
#include "web/pages/problem_search.hpp"
#include "web/responses.hpp"

namespace arbitro::web {
namespace {

views::Values listed_problem(const SiteProblem& problem, const contest::Cell& cell,
                             contest::Scoring scoring) {
  const contest::Handout& handout = problem.handout();
  // If lower scores are better, a rejected attempt's 0 is not a real score, so no points are shown.
  const bool has_points =
      scoring != contest::Scoring::icpc && (!handout.lower_is_better || cell.solved);
  return {{"address", address_of(problem)},
          {"label", problem.entry.label},
          {"title", problem.title()},
          {"takes_outputs", handout.type == TaskType::output_only},
          {"time_limit", views::decimal(format_duration(handout.time_limit))},
          {"memory_limit", views::decimal(format_bytes(handout.memory_limit))},
          {"has_result", (cell.attempts > 0 && !cell.is_excused) || cell.is_overridden},
          {"is_excused", cell.is_excused},
          {"pending", cell.pending},
          {"is_solved", cell.solved},
          {"colour", cell_colour(cell)},
          {"points", has_points ? report::points_out_of(cell.score, handout.max_score) : ""}};
}

/// Returns the sender's cells: those of their virtual run while it lasts, and otherwise the real
/// ones.
std::vector<contest::Cell> own_cells(const Visit& visit) {
  if (!visit.user) return std::vector<contest::Cell>(visit.snapshot->problems.size());
  const auto rule = [&](const contest::Member& member, const std::string& slug) {
    if (visit.mode(false) == contest::Mode::virtual_run)
      return *contest::virtual_period(visit.contest(), member);
    return visit.is_staff() ? visit.period() : contest::period_of(visit.contest(), member, slug);
  };
  return service::cells_of(visit.database(), *visit.snapshot, visit.participant(), rule);
}

views::Value heading_of(const std::string& assignment) {
  return assignment.empty() ? views::phrase("Other problems") : views::Value(assignment);
}

/// Returns the problems that have not opened yet, which only the staff may know of.
views::List upcoming_problems(const Visit& visit) {
  views::List items;
  for (const SiteProblem& problem : visit.snapshot->hidden_problems) {
    if (!visit.is_staff() || problem.entry.is_hidden) continue;
    items.emplace_back(views::Values{{"problem", problem_link(visit, problem.key())},
                                     {"opens", moment(visit, problem.entry.rules.opens)}});
  }
  return items;
}

views::Values problem_list(const Visit& visit) {
  if (!visit.may(Access::problems)) return {};
  const std::vector<contest::Cell> cells = own_cells(visit);
  std::map<std::string, bool> tried;
  const bool is_virtual = visit.mode(false) == contest::Mode::virtual_run;
  if (visit.user && visit.phase() == contest::Phase::over && !is_virtual)
    tried = db::problems_tried_by(visit.database(), visit.user->id);
  const bool is_archive = visit.contest().kind == contest::Kind::archive;
  ProblemSearch search(visit, contest_address(visit));
  views::List items;
  const bool has_grades = contest::has_grades(visit.contest());
  std::string assignment;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const SiteProblem& problem = visit.snapshot->problems[index];
    const bool is_solved_later = tried[problem.key()] && !cells[index].solved;
    if (is_archive && !search.admits(problem, cells[index].solved || is_solved_later)) continue;
    const std::string& own_assignment = problem.entry.rules.assignment;
    items.emplace_back(views::joined(
        listed_problem(problem, cells[index], visit.snapshot->scoring),
        {{"is_solved_later", is_solved_later},
         {"heading", std::exchange(assignment, own_assignment) == own_assignment
                         ? views::Value()
                         : heading_of(own_assignment)},
         {"deadline",
          has_grades
              ? deadline_values(visit, problem,
                                contest::period_of(visit.contest(), visit.member(), problem.slug()),
                                std::nullopt)
              : views::Value()},
         {"tags", shows_tags(visit) ? join(problem.entry.tags, ", ") : ""}}));
  }
  return {{"has_started", true},
          {"problems", items},
          {"upcoming", upcoming_problems(visit)},
          {"next_opening", moment(visit, visit.snapshot->next_opening)},
          {"search", is_archive ? search.form() : views::Value()}};
}

/// Returns the values that say what the sender can do next: join, start a clock, or practise.
views::Values invitations(const Visit& visit) {
  const contest::Contest& contest = visit.contest();
  const Instant time = visit.request.received;
  if (visit.role() == contest::Role::outsider && !visit.may(Access::problems))
    return {{"may_join", !visit.stored_member}, {"is_outsider", true}};
  const contest::Period longest = contest::longest_period(contest, visit.member());
  if (visit.phase() == contest::Phase::before ||
      (!visit.is_staff() && longest.awaits_clock && !longest.has_ended(time))) {
    const bool awaits_clock = contest::phase_at(contest, time) != contest::Phase::before;
    return {{"awaits_clock", awaits_clock}, {"is_before", !awaits_clock}};
  }
  if (visit.phase() != contest::Phase::over || !contest::allows_practice(contest, time)) return {};
  const auto run = contest::virtual_period(contest, visit.member());
  const auto length = contest::virtual_length(contest);
  const bool may_run = visit.role() == contest::Role::contestant && length && !run;
  return {{"may_practise", true},
          {"is_virtual", run && run->contains(time)},
          {"virtual_length", may_run ? long_duration(*length) : views::Value()},
          {"virtual_standings", run && visit.may(Access::standings)
                                    ? address_in(visit, address::standings) + "?view=virtual"
                                    : ""}};
}

views::Value rules_of(const Visit& visit) {
  const contest::Contest& contest = visit.contest();
  const contest::Rate& rate = contest.submission_rate;
  if (!contest.start && !contest.freeze && !contest.end && !contest.window && rate.count == 0)
    return {};
  return views::Values{
      {"start", moment(visit, contest.start)},
      {"freeze", moment(visit, contest.freeze)},
      {"end", moment(visit, contest.end)},
      {"own_end",
       visit.period().end == contest.end ? views::Value() : moment(visit, visit.period().end)},
      {"count", rate.count},
      {"period", long_duration(rate.period)}};
}

views::List latest_announcements(const Visit& visit) {
  std::vector<contest::Message> messages = visible_messages(visit);
  std::erase_if(messages, [](const contest::Message& message) { return message.asker != 0; });
  messages.resize(std::min<std::size_t>(messages.size(), 3));
  return views::list_of(messages, [&](const contest::Message& message) {
    return views::Values{{"time", moment(visit, message.asked)},
                         {"problem", problem_link(visit, visit.key_of(message.problem))},
                         {"text", message.answer}};
  });
}

}  // namespace

http::Response problems_page(Visit& visit) {
  const auto& window = visit.contest().window;
  const views::Values values = views::joined(
      views::joined(problem_list(visit), invitations(visit)),
      {{"rules", rules_of(visit)},
       {"window", window ? long_duration(*window) : views::Value()},
       {"hidden_count", visit.is_owner() ? std::ranges::count(visit.contest().problems, true,
                                                              &contest::ContestProblem::is_hidden)
                                         : 0},
       {"announcements", latest_announcements(visit)}});
  return page_response(visit, {"problems", address::home, values});
}

http::Response join_contest(Visit& visit) {
  if (!visit.user) throw login_needed();
  if (visit.role() == contest::Role::outsider)
    change_own_membership(
        visit, service::joining(visit.request.received, visit.stored_member.has_value()));
  return redirect_to(contest_address(visit));
}

http::Response start_clock(Visit& visit) {
  change_own_membership(visit, service::starting_window(visit.contest(), visit.request.received));
  return redirect_to(contest_address(visit));
}

http::Response start_virtual_run(Visit& visit) {
  change_own_membership(visit,
                        service::starting_virtual_run(visit.contest(), visit.request.received));
  return redirect_to(contest_address(visit));
}

}  // namespace arbitro::web
