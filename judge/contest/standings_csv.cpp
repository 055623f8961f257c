// Writes the standings as CSV.
#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "base/text/csv.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "contest/standings.hpp"

namespace arbitro::contest {
namespace {

std::string in_minutes(std::optional<Milliseconds> span) {
  return span ? std::to_string(whole_minutes(*span)) : "";
}

std::string in_milliseconds(std::optional<Duration> time) {
  return time ? (Score(time->count()) / 1000).rounded(3) : "";
}

std::vector<std::string> header_of(const Standings& standings) {
  const bool is_icpc = standings.scoring == Scoring::icpc;
  std::vector<std::string> cells{"rank", "username", "name", is_icpc ? "solved" : "total"};
  if (standings.scoring != Scoring::ioi) cells.emplace_back(is_icpc ? "penalty" : "ms");
  for (const Standings::Column& column : standings.columns) {
    cells.push_back(csv_text(column.label + (is_icpc ? " minute" : "")));
    if (standings.scoring != Scoring::ioi)
      cells.push_back(csv_text(column.label + (is_icpc ? " attempts" : " ms")));
  }
  cells.emplace_back("pending");
  return cells;
}

std::vector<std::string> cells_of(const Standings& standings, const Standings::Row& row,
                                  const std::set<std::string>& logins) {
  const bool is_ambiguous = row.team && logins.contains(lower_case(row.user.name));
  std::vector<std::string> cells{row.is_official() ? std::to_string(row.rank) : "",
                                 csv_text(row.user.name + (is_ambiguous ? " (team)" : "")),
                                 csv_text(row.user.display_name),
                                 has_total(standings, row) ? row.total.rounded() : ""};
  if (standings.scoring == Scoring::icpc) cells.push_back(in_minutes(row.penalty));
  if (standings.scoring == Scoring::fastest) cells.push_back(in_milliseconds(row.ranking_time));
  int pending = 0;
  for (std::size_t column = 0; column < standings.columns.size(); ++column) {
    const Cell& cell = row.cells.at(column);
    pending += cell.pending;
    if (standings.scoring == Scoring::icpc) {
      cells.push_back(in_minutes(cell.solved_after));
      cells.push_back(std::to_string(cell.attempts));
      continue;
    }
    const bool has_score = standings.columns[column].lower_is_better
                               ? cell.solved
                               : (cell.attempts > 0 && !cell.is_excused) || cell.is_overridden;
    cells.push_back(has_score ? cell.score.rounded() : "");
    if (standings.scoring == Scoring::fastest) cells.push_back(in_milliseconds(cell.ranking_time));
  }
  cells.push_back(std::to_string(pending));
  return cells;
}

std::string team_cells(const Affiliations& affiliations, const Team* team) {
  if (team == nullptr) return ",,,";
  return fmt::format(",{},{},{}", csv_text(affiliations.organization_name(*team)),
                     csv_text(join(affiliations.group_names(*team), "; ")),
                     team->is_unofficial ? "yes" : "");
}

}  // namespace

std::string to_csv(const Standings& standings) {
  const bool has_teams = std::ranges::any_of(
      standings.rows, [](const Standings::Row& row) { return row.team != nullptr; });
  std::set<std::string> logins;
  for (const Standings::Row& row : standings.rows) {
    if (has_teams && !row.team) logins.insert(lower_case(row.user.name));
  }
  std::string text = fmt::format("{}{}{}\r\n", byte_order_mark, join(header_of(standings), ","),
                                 has_teams ? ",organization,groups,unofficial" : "");
  for (const Standings::Row& row : standings.rows) {
    text += fmt::format("{}{}\r\n", join(cells_of(standings, row, logins), ","),
                        has_teams ? team_cells(standings.affiliations, row.team.get()) : "");
  }
  return text;
}

}  // namespace arbitro::contest
