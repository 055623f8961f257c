#include "icpc/scoreboard.hpp"

#include "icpc/configuration.hpp"
#include "icpc/json.hpp"

namespace arbitro::icpc {
namespace {

/// Returns when the cell got its score, if it has one. A score that the staff gave for no
/// submission counts from the start.
std::optional<Milliseconds> time_of(const Setting& setting, const contest::Cell& cell,
                                    const SubmissionTimes& times) {
  if (setting.is_pass_fail()) return cell.solved_after;
  if (cell.score == 0) return std::nullopt;
  const auto found = times.find(cell.best_submission);
  return found == times.end() ? Milliseconds() : setting.since_start(found->second);
}

Json row_json(const Setting& setting, const contest::Standings& standings,
              const contest::Standings::Row& row, const SubmissionTimes& times) {
  Json problems = Json::array();
  std::optional<Milliseconds> latest;
  for (std::size_t index = 0; index < standings.columns.size(); ++index) {
    const contest::Standings::Column& column = standings.columns[index];
    const contest::Cell& cell = row.cells.at(index);
    Json problem{{"problem_id", id_from(column.slug)},
                 {"num_judged", cell.attempts},
                 {"num_pending", cell.pending}};
    if (setting.is_pass_fail()) {
      problem["solved"] = cell.solved;
    } else {
      problem["score"] = report::number(cell.score * column.weight);
    }
    if (const auto time = time_of(setting, cell, times)) {
      problem["time"] = relative_time(*time);
      latest = std::max(latest, time);
    }
    problems.push_back(std::move(problem));
  }
  Json score{{setting.is_pass_fail() ? "num_solved" : "score", report::number(row.total)}};
  if (setting.is_pass_fail()) score["total_time"] = relative_time(row.penalty);
  score["time"] = latest ? Json(relative_time(*latest)) : Json();
  return {{"rank", row.rank},
          {"team_id", team_id_of(row.user)},
          {"score", std::move(score)},
          {"problems", std::move(problems)}};
}

}  // namespace

std::string scoreboard_json(const Setting& setting, const contest::Standings& standings,
                            const SubmissionTimes& times) {
  Json rows = Json::array();
  for (const contest::Standings::Row& row : standings.rows) {
    if (row.is_official()) rows.push_back(row_json(setting, standings, row, times));
  }
  return report::on_one_line({{"time", absolute_time(setting.time)},
                              {"contest_time", relative_time(setting.since_start(setting.time))},
                              {"state", Json::parse(state_json(setting))},
                              {"rows", std::move(rows)}});
}

}  // namespace arbitro::icpc
