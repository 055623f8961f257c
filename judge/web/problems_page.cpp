#include <algorithm>

#include "report/result_html.hpp"
#include "web/addresses.hpp"
#include "web/handlers.hpp"
#include "web/layout.hpp"
#include "web/page_parts.hpp"

namespace arbitro {
namespace {

Html progress_on(const SiteProblem& problem, const Cell& cell, Scoring scoring) {
  Html waiting =
      cell.pending > 0 ? " " + badge(markup("{} pending", cell.pending), Mood::plain) : Html();
  if (cell.attempts == 0) return waiting;
  // Where lower is better, the 0 of a rejected attempt is no score.
  if (scoring == Scoring::icpc || (problem.handout().lower_is_better && !cell.solved))
    return (cell.solved ? badge("Solved", Mood::good) : badge("Not solved", Mood::bad)) + waiting;
  return badge(points_out_of(cell.score, problem.handout().max_score), mood_of(cell)) + waiting;
}

Html problem_list(const Visit& visit) {
  if (!visit.may(Access::problems))
    return notice(Mood::plain, "The contest has not started",
                  markup("<p>The problems will appear here when it does.</p>"));
  const Scoreboard& scoreboard = visit.site.live.scoreboard();
  const std::vector<Cell> cells = scoreboard.cells_of(visit.user ? visit.user->id : 0);
  Html items;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const SiteProblem& problem = visit.snapshot->problems.at(index);
    const Handout& handout = problem.handout();
    const std::string limits =
        handout.type == TaskType::output_only
            ? "Outputs only"
            : format_duration(handout.time_limit) + " · " + format_bytes(handout.memory_limit);
    items += markup(
        R"(<li><a href="{}"><span class="label">{}</span><span><b>{}</b><small>{}</small></span><span>{}</span></a></li>)",
        address_of(problem), problem.entry.label, problem.title(), limits,
        progress_on(problem, cells[index], scoreboard.scoring()));
  }
  return markup(R"(<ol class="problems">{}</ol>)", items);
}

Html rules_of(const Visit& visit) {
  const Contest& contest = visit.contest();
  const auto when = [](const std::optional<Instant>& time) {
    return time ? moment(*time) : Html();
  };
  const Rate& rate = contest.submission_rate;
  return facts({{"Start", when(contest.start)},
                {"Standings freeze", when(contest.freeze)},
                {"End", when(contest.end)},
                {"Submissions", rate.count == 0 ? ""
                                                : fmt::format("Up to {} in {}", rate.count,
                                                              format_span(rate.period))}});
}

Html announcements(const Visit& visit) {
  std::vector<Message> messages = visible_messages(visit);
  std::erase_if(messages, [](const Message& message) { return message.asker != 0; });
  messages.resize(std::min<std::size_t>(messages.size(), 3));
  Html notices;
  for (const Message& message : messages) {
    notices += notice(
        Mood::doubtful,
        moment(message.asked) +
            (message.problem.empty() ? Html() : " · " + problem_link(visit, message.problem)),
        markup(R"(<p class="message">{}</p>)", message.answer));
  }
  return section("Announcements", notices);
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

}  // namespace arbitro
