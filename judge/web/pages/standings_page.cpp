#include <algorithm>
#include <set>

#include "base/text/text.hpp"
#include "report/html/parts.hpp"
#include "views/template.hpp"
#include "web/addresses.hpp"
#include "web/handlers.hpp"
#include "web/pages/forms.hpp"
#include "web/pages/language_choice.hpp"
#include "web/pages/layout.hpp"
#include "web/pages/page_parts.hpp"
#include "web/responses.hpp"

namespace arbitro::web {
namespace {

views::Value running_time(const std::optional<Duration>& time) {
  return time ? views::decimal(format_duration(*time)) : views::Value();
}

/// Returns only the values that the cell shows, because a page has a thousand cells or more.
views::Value cell_values(const contest::Cell& cell, const contest::Standings::Column& column,
                         contest::Scoring scoring) {
  if (cell.is_excused || (cell.attempts == 0 && cell.pending == 0 && !cell.is_overridden))
    return {};
  views::Values values{
      {"colour", cell.pending > 0 && !cell.solved ? "unknown" : cell_colour(cell)}};
  if (cell.pending > 0) values.emplace_back("pending", cell.pending);
  if (cell.attempts == 0 && !cell.is_overridden)
    return views::joined(std::move(values), {{"is_unknown", true}});
  const bool is_icpc = scoring == contest::Scoring::icpc;
  if (cell.is_first_solve) values.emplace_back("is_first", true);
  if (is_icpc) values.emplace_back("tries", cell.attempts);
  if (!is_icpc && cell.ranking_time) values.emplace_back("time", running_time(cell.ranking_time));
  if (!cell.solved && (is_icpc || column.lower_is_better)) {
    values.emplace_back("has_failed", true);
  } else if (is_icpc) {
    values.emplace_back("minute",
                        contest::whole_minutes(cell.solved_after.value_or(Milliseconds())));
  } else {
    values.emplace_back("points", report::points(cell.score));
  }
  return values;
}

views::Values row_values(const contest::Standings::Row& row, const contest::Standings& standings,
                         const std::string& address) {
  views::List cells;
  cells.reserve(row.cells.size());
  for (std::size_t index = 0; index < row.cells.size(); ++index)
    cells.push_back(cell_values(row.cells[index], standings.columns[index], standings.scoring));
  const bool is_icpc = standings.scoring == contest::Scoring::icpc;
  return {
      {"rank", row.is_official() ? row.rank : views::Value()},
      {"organization", row.team ? standings.affiliations.organization_name(*row.team) : ""},
      {"address", address},
      {"aside", row.has_namesake ? row.user.name : ""},
      {"label", row.user.display_name},
      {"total", contest::has_total(standings, row) ? report::points(row.total) : views::Value()},
      {"penalty", is_icpc ? contest::whole_minutes(row.penalty) : views::Value()},
      {"total_time", is_icpc ? views::Value() : running_time(row.ranking_time)},
      {"cells", std::move(cells)}};
}

/// Returns the rows on the selected page, and the reader's own row wherever it is. The other rows
/// look the same to all readers of one language, apart from the owners' links, so they are cached.
views::Markup rows_of(const Visit& visit, const Ranking& ranking, const Pager& pager) {
  const contest::Standings& standings = ranking.standings;
  const views::PageLanguage& language = page_language_of(visit.request);
  const std::string edition = language.code() + person_address(visit, {});
  views::Markup rows;
  for (std::size_t index = 0; index < standings.rows.size(); ++index) {
    const contest::Standings::Row& row = standings.rows[index];
    const bool is_own = visit.participant_id == row.user.id;
    if (!is_own && (index < pager.first || index >= pager.end)) continue;
    const auto render = [&] {
      views::Values values = row_values(row, standings, person_address(visit, row.user));
      values.emplace_back("is_own", is_own);
      return views::render("site/parts/standings_row", values, language).html;
    };
    if (is_own) {
      rows.html += render();
    } else {
      ranking.append_row(rows.html, edition, index, render);
    }
  }
  return rows;
}

views::List column_headings(const Visit& visit, const contest::Standings& standings) {
  return views::list_of(standings.columns, [&](const contest::Standings::Column& column) {
    const SiteProblem* problem = visible_problem(visit, column.slug);
    return views::Values{{"label", column.label},
                         {"title", column.title},
                         {"weight", report::weight_of(column.weight)},
                         {"address", problem != nullptr ? address_of(*problem) : ""}};
  });
}

bool has_started(const Visit& visit) {
  return contest::phase_at(visit.contest(), visit.request.received) != contest::Phase::before;
}

bool is_virtual_view(const Visit& visit) { return visit.query.value("view") == "virtual"; }

views::Value freeze_values(const Visit& visit, const contest::Standings& standings) {
  const auto& freeze = visit.contest().freeze;
  if (!freeze || visit.request.received < *freeze || visit.contest().is_freeze_lifted) return {};
  return views::Values{
      {"is_frozen", standings.frozen},
      {"since", moment(visit, *freeze)},
      {"other_view", address_with(address_in(visit, address::standings), visit.query, "view",
                                  standings.frozen ? "" : "public")}};
}

/// Returns a link to the overall standings and to each problem's own, if any problem has its own.
views::List board_tabs(const Visit& visit) {
  std::vector<std::string> slugs{""};
  for (const SiteProblem& problem : visit.snapshot->problems) {
    if (visit.snapshot->has_own_board(problem)) slugs.push_back(problem.slug());
  }
  if (slugs.size() == 1 || (!has_started(visit) && !visit.is_staff()) || is_virtual_view(visit))
    return {};
  return views::list_of(slugs, [&](const std::string& slug) {
    return views::joined(link_values(address_with(address_in(visit, address::standings),
                                                  visit.query, "problem", slug),
                                     visit.query.value("problem") == slug),
                         {{"title", slug.empty() ? "" : visit.snapshot->problem(slug)->title()}});
  });
}

/// Returns an option for each of the organisations or groups whose id is `used`, by name.
template <typename Entry>
views::List filter_options(const std::vector<Entry>& entries,
                           const std::set<std::string_view>& used, const std::string& chosen) {
  std::vector<std::pair<std::string, const Entry*>> sorted;
  for (const Entry& entry : entries) {
    if (used.contains(entry.id)) sorted.emplace_back(lower_case(entry.name), &entry);
  }
  std::ranges::stable_sort(sorted, [](const auto& left, const auto& right) {
    return naturally_before(left.first, right.first);
  });
  return views::list_of(sorted, [&](const auto& one) {
    return option_values(one.second->id, one.second->name, chosen);
  });
}

views::Value filter_values(const Visit& visit, const contest::Standings& standings) {
  const contest::Affiliations& known = standings.affiliations;
  if (known.empty()) return {};
  std::set<std::string_view> organizations;
  std::set<std::string_view> groups;
  for (const contest::Standings::Row& row : standings.rows) {
    if (!row.team) continue;
    if (!row.team->organization.empty()) organizations.insert(row.team->organization);
    groups.insert(row.team->groups.begin(), row.team->groups.end());
  }
  if (organizations.empty() && groups.empty()) return {};
  return views::Values{
      {"action", address_in(visit, address::standings)},
      {"view", visit.query.value("view")},
      {"board", visit.query.value("problem")},
      {"group_options", filter_options(known.groups, groups, visit.query.value("group"))},
      {"organization_options",
       filter_options(known.organizations, organizations, visit.query.value("organization"))}};
}

}  // namespace

http::Response standings_page(Visit& visit) {
  const auto whole = visible_unfiltered_ranking(visit);
  const auto ranking = filtered_by_query(visit, whole);
  const contest::Standings& standings = ranking->standings;
  const Pager pager(visit, address_in(visit, address::standings), standings.rows.size());
  const views::Values values{
      {"boards", board_tabs(visit)},
      {"filter", filter_values(visit, whole->standings)},
      {"is_filtered", ranking != whole},
      {"freeze", freeze_values(visit, standings)},
      {"has_started", has_started(visit)},
      {"real_standings", is_virtual_view(visit) ? address_in(visit, address::standings) : ""},
      {"columns", column_headings(visit, standings)},
      {"rows", standings.rows.empty() ? views::Value() : rows_of(visit, *ranking, pager)},
      {"pages", pager.pages},
      {"is_icpc", standings.scoring == contest::Scoring::icpc},
      {"is_ioi", standings.scoring == contest::Scoring::ioi},
      {"is_fastest", standings.scoring == contest::Scoring::fastest},
      {"penalty", long_duration(visit.contest().penalty)},
      {"csv", address_with(address_in(visit, address::standings_csv), visit.query, "page", "")}};
  return page_response(visit, {"standings", address::standings, values});
}

http::Response standings_csv(Visit& visit) {
  return download(visit.contest().id == contest::main_contest
                      ? "standings.csv"
                      : visit.contest().slug + "-standings.csv",
                  contest::to_csv(visible_ranking(visit)->standings));
}

}  // namespace arbitro::web
