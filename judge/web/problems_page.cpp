#include <algorithm>

#include "report/html/result.hpp"
#include "web/addresses.hpp"
#include "web/handlers.hpp"
#include "web/layout.hpp"
#include "web/page_parts.hpp"

namespace arbitro::web {
namespace {

report::Html progress_on(const SiteProblem& problem, const contest::Cell& cell,
                         contest::Scoring scoring) {
  report::Html waiting = cell.pending > 0
                             ? " " + report::badge(report::markup("{} pending", cell.pending),
                                                   report::StatusColour::plain)
                             : report::Html();
  if (cell.attempts == 0) return waiting;
  // If lower scores are better, a rejected attempt's 0 is not a real score, so no points are shown.
  if (scoring == contest::Scoring::icpc || (problem.handout().lower_is_better && !cell.solved))
    return (cell.solved ? report::badge("Solved", report::StatusColour::good)
                        : report::badge("Not solved", report::StatusColour::bad)) +
           waiting;
  return report::badge(report::points_out_of(cell.score, problem.handout().max_score),
                       status_colour_of(cell)) +
         waiting;
}

report::Html problem_list(const Visit& visit) {
  if (!visit.may(Access::problems))
    return report::notice(report::StatusColour::plain, "The contest has not started",
                          report::markup("<p>The problems will appear here when it does.</p>"));
  const Scoreboard& scoreboard = visit.site.live.scoreboard();
  const std::vector<contest::Cell> cells = scoreboard.cells_of(visit.user ? visit.user->id : 0);
  report::Html items;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const SiteProblem& problem = visit.snapshot->problems.at(index);
    const contest::Handout& handout = problem.handout();
    const std::string limits =
        handout.type == TaskType::output_only
            ? "Outputs only"
            : format_duration(handout.time_limit) + " · " + format_bytes(handout.memory_limit);
    items += report::markup(
        R"(<li><a href="{}"><span class="label">{}</span><span><b>{}</b><small>{}</small></span><span>{}</span></a></li>)",
        address_of(problem), problem.entry.label, problem.title(), limits,
        progress_on(problem, cells[index], scoreboard.scoring()));
  }
  return report::markup(R"(<ol class="problems">{}</ol>)", items);
}

report::Html rules_of(const Visit& visit) {
  const contest::Contest& contest = visit.contest();
  const auto when = [](const std::optional<Instant>& time) {
    return time ? moment(*time) : report::Html();
  };
  const contest::Rate& rate = contest.submission_rate;
  return facts({{"Start", when(contest.start)},
                {"Standings freeze", when(contest.freeze)},
                {"End", when(contest.end)},
                {"Submissions", rate.count == 0 ? ""
                                                : fmt::format("Up to {} in {}", rate.count,
                                                              format_long_duration(rate.period))}});
}

report::Html announcements(const Visit& visit) {
  std::vector<contest::Message> messages = visible_messages(visit);
  std::erase_if(messages, [](const contest::Message& message) { return message.asker != 0; });
  messages.resize(std::min<std::size_t>(messages.size(), 3));
  report::Html notices;
  for (const contest::Message& message : messages) {
    notices +=
        report::notice(report::StatusColour::doubtful,
                       moment(message.asked) + (message.problem.empty()
                                                    ? report::Html()
                                                    : " · " + problem_link(visit, message.problem)),
                       report::markup(R"(<p class="message">{}</p>)", message.answer));
  }
  return report::section("Announcements", notices);
}

}  // namespace

http::Response problems_page(Visit& visit) {
  return page_response(
      visit, {"Problems", "/",
              heading("Problems") +
                  live_region(
                      "problems",
                      "phase problems message" + std::string(visit.is_admin() ? "" : " submission"),
                      problem_list(visit) + rules_of(visit) + announcements(visit))});
}

}  // namespace arbitro::web
