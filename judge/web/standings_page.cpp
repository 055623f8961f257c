#include <fmt/core.h>

#include "web/addresses.hpp"
#include "web/handlers.hpp"
#include "web/layout.hpp"
#include "web/page_parts.hpp"
#include "web/responses.hpp"

namespace arbitro::web {
namespace {

std::string tries_of(int count) { return std::to_string(count) + (count == 1 ? " try" : " tries"); }

report::Html cell_html(const contest::Cell& cell, const contest::Standings::Column& column,
                       contest::Scoring scoring) {
  if (cell.attempts == 0 && cell.pending == 0) return report::markup("<td></td>");
  std::string main = cell.attempts > 0 ? cell.score.rounded() : "?";
  std::string detail = cell.ranking_time ? format_duration(*cell.ranking_time) : "";
  if (column.lower_is_better && cell.attempts > 0 && !cell.solved) main = "✗";
  if (scoring == contest::Scoring::icpc && cell.attempts > 0) {
    main = cell.solved
               ? fmt::format("✓ {}",
                             contest::whole_minutes(cell.solved_after.value_or(Milliseconds())))
               : "✗";
    detail = tries_of(cell.attempts);
  }
  if (cell.pending > 0)
    detail += (detail.empty() ? "" : ", ") + std::to_string(cell.pending) + " pending";
  return report::markup(
      R"(<td><span class="cell {}">{}<small>{}</small></span></td>)",
      report::class_of(cell.pending > 0 && !cell.solved ? report::StatusColour::unknown
                                                        : status_colour_of(cell)),
      main, detail);
}

report::Html row_html(const Visit& visit, const contest::Standings::Row& row,
                      const contest::Standings& standings) {
  const contest::Scoring scoring = standings.scoring;
  std::string detail = row.ranking_time ? format_duration(*row.ranking_time) : "";
  if (scoring == contest::Scoring::icpc)
    detail = fmt::format("{} min", contest::whole_minutes(row.penalty));
  report::Html cells;
  for (std::size_t index = 0; index < row.cells.size(); ++index)
    cells += cell_html(row.cells[index], standings.columns[index], scoring);
  return report::markup(
      "<tr{}><td class=\"rank\">{}</td><th scope=\"row\">{}</th><td "
      "class=\"total\">{}<small>{}</small></td>{}</tr>\n",
      visit.user && visit.user->id == row.user.id ? report::markup(R"( class="own")")
                                                  : report::Html(),
      row.rank,
      visit.is_admin() ? user_link(visit, row.user.id)
                       : report::markup("<bdi>{}</bdi>", row.user.display_name),
      contest::has_total(standings, row) ? row.total.rounded() : "", detail, cells);
}

report::Html column_heading(const Visit& visit, const contest::Standings::Column& column) {
  const report::Html text = report::markup("{}<small>{}</small>", column.label, column.title);
  const SiteProblem* problem = visible_problem(visit, column.slug);
  return report::markup(R"(<th scope="col">{}</th>)",
                        problem == nullptr ? text : link(address_of(*problem), text));
}

report::Html table_of(const Visit& visit, const Ranking& ranking) {
  const contest::Standings& standings = ranking.standings;
  if (standings.rows.empty())
    return faint(visit.phase() == contest::Phase::before ? "The contest has not started."
                                                         : "There are no contestants yet.");
  const Pager pager(visit, "/standings", standings.rows.size());
  std::string rows;
  // The reader's own row appears on every page of the standings. The other rows look the same to
  // all readers except admins, so their HTML is cached.
  for (std::size_t index = 0; index < standings.rows.size(); ++index) {
    const contest::Standings::Row& row = standings.rows[index];
    const bool is_own = visit.user && visit.user->id == row.user.id;
    if (!is_own && (index < pager.first || index >= pager.end)) continue;
    const auto render = [&] { return row_html(visit, row, standings).source(); };
    if (is_own || visit.is_admin()) {
      rows += render();
    } else {
      ranking.append_row(rows, index, render);
    }
  }
  report::Html columns;
  for (const contest::Standings::Column& column : standings.columns)
    columns += column_heading(visit, column);
  return report::markup(
      R"(<div class="scroll" role="region" aria-label="Standings" tabindex="0"><table class="board"><thead><tr>)"
      R"(<th scope="col" class="rank">Rank</th><th scope="col">Name</th><th scope="col">{}</th>{}</tr></thead><tbody>{}</tbody></table></div>{})",
      standings.scoring == contest::Scoring::icpc ? "Solved" : "Total", columns,
      report::Html::trusted(std::move(rows)), pager.links);
}

std::string rule_of(const Visit& visit, contest::Scoring scoring) {
  if (scoring == contest::Scoring::icpc) {
    return "Most problems solved, then least penalty: the minutes until each was solved, and " +
           format_long_duration(visit.contest().penalty) + " for each failed try before that.";
  }
  return scoring == contest::Scoring::ioi
             ? "Each subtask counts with the best that any submission got. "
               "Where subtasks do not add up, the best submission counts."
             : "Most points in one submission, then least running time.";
}

report::Html freeze_notice(const Visit& visit, const contest::Standings& standings) {
  const auto& freeze = visit.contest().freeze;
  if (!freeze || visit.request.received < *freeze || visit.snapshot->is_freeze_lifted) return {};
  const auto view = [&](const char* name, const char* label) {
    return link(address_with("/standings", visit.query, "view", name), label);
  };
  if (!standings.frozen)
    return report::notice(report::StatusColour::unknown, "Only admins see these results",
                          report::markup("<p>For others the standings are frozen. {}</p>",
                                         view("public", "See what they see")));
  return report::notice(
      report::StatusColour::unknown, "The standings are frozen",
      report::markup("<p>Submissions from {} on show as pending. {}</p>", moment(*freeze),
                     visit.is_admin() ? view("", "See all results") : report::Html()));
}

report::Html board_tabs(const Visit& visit) {
  const std::vector<std::string> slugs = visit.site.live.scoreboard().problems_with_boards();
  if (slugs.empty() || (visit.phase() == contest::Phase::before && !visit.is_admin())) return {};
  const auto tab = [&](const std::string& slug, const std::string& label) {
    return menu_link(address_with("/standings", visit.query, "problem", slug), label,
                     visit.query.value("problem") == slug);
  };
  report::Html tabs = tab("", "Overall");
  for (const std::string& slug : slugs)
    tabs += tab(slug, "Fastest: " + visit.snapshot->problem(slug)->title());
  return tab_row("Boards", tabs);
}

}  // namespace

http::Response standings_page(Visit& visit) {
  const auto ranking = visible_ranking(visit);
  const contest::Standings& standings = ranking->standings;
  return page_response(visit,
                       {"Standings", "/standings",
                        live_region("standings", "standings phase",
                                    heading("Standings", board_tabs(visit)) +
                                        freeze_notice(visit, standings) + table_of(visit, *ranking),
                                    true) +
                            faint(rule_of(visit, standings.scoring) + " " +
                                  link(address_with("/standings.csv", visit.query, "page", ""),
                                       "Download as CSV"))});
}

http::Response standings_csv(Visit& visit) {
  return download("standings.csv", contest::to_csv(visible_ranking(visit)->standings));
}

}  // namespace arbitro::web
