#include "web/scoreboard.hpp"

#include <algorithm>

#include "base/digest.hpp"
#include "db/submissions.hpp"
#include "web/api_json.hpp"

namespace arbitro::web {

const Ranking::Document& Ranking::json() const {
  std::call_once(made_, [this] {
    json_.body = http::body_of(to_json(standings));
    json_.tag = '"' + digest_of(*json_.body).substr(0, 32) + '"';
  });
  return json_;
}

void Scoreboard::rebuild(const std::shared_ptr<const Snapshot>& snapshot) {
  const auto& problems = snapshot->problems;
  const auto is_race = [](const SiteProblem& problem) { return problem.handout().ranks_by_speed; };
  Boards boards;
  Board& whole = boards[""];
  whole.scoring = contest_.scoring.value_or(
      std::ranges::all_of(problems, is_race) ? contest::Scoring::fastest : contest::Scoring::ioi);
  for (std::size_t index = 0; index < problems.size(); ++index) {
    whole.problems.push_back(index);
    if (is_race(problems[index]) &&
        (problems.size() > 1 || whole.scoring != contest::Scoring::fastest))
      boards[problems[index].slug()] = {contest::Scoring::fastest, {index}};
  }
  db::visit_submissions(database_, [&](std::span<const contest::Submission> some) {
    enter(boards, *snapshot, some);
  });
  const std::scoped_lock lock(mutex_);
  snapshot_ = snapshot;
  boards_.swap(boards);
}

void Scoreboard::adopt(const std::shared_ptr<const Snapshot>& snapshot) {
  const std::scoped_lock lock(mutex_);
  snapshot_ = snapshot;
  for (auto& [name, board] : boards_) board.real.ranking = board.frozen.ranking = nullptr;
}

Scoreboard::Moved Scoreboard::update(contest::Id user, const std::string& problem) {
  const std::vector<contest::Submission> submissions =
      db::list_submissions(database_, {.user = user, .problem = problem});
  const std::scoped_lock lock(mutex_);
  return enter(boards_, *snapshot_, submissions);
}

Scoreboard::Moved Scoreboard::enter(Boards& boards, const Snapshot& snapshot,
                                    std::span<const contest::Submission> submissions) const {
  const SiteProblem* problem =
      submissions.empty() ? nullptr : snapshot.problem(submissions[0].problem);
  if (problem == nullptr) return {};
  const auto index = static_cast<std::size_t>(problem - snapshot.problems.data());
  Moved moved;
  for (auto& [name, board] : boards) {
    const auto column = std::ranges::find(board.problems, index);
    if (column == board.problems.end()) continue;
    const auto write = [&, &board = board](Sheet& sheet, bool frozen) {
      std::vector<contest::Cell>& cells = sheet.cells[submissions[0].user];
      cells.resize(board.problems.size());
      const contest::Cell cell =
          contest::cell_of(contest_, board.scoring, problem->handout(), submissions, frozen);
      const bool differs = std::exchange(cells[column - board.problems.begin()], cell) != cell;
      sheet.is_outdated = sheet.is_outdated || differs;
      return differs;
    };
    const bool really = write(board.real, false);
    const bool behind_freeze = contest_.freeze && write(board.frozen, true);
    moved.at_all = moved.at_all || really;
    moved.in_public =
        moved.in_public || (contest_.freeze && !snapshot.is_freeze_lifted ? behind_freeze : really);
  }
  return moved;
}

contest::Standings Scoreboard::standings_of(const Board& board, const Sheet& sheet) const {
  contest::Standings standings{.scoring = board.scoring};
  for (const std::size_t index : board.problems) {
    const SiteProblem& problem = snapshot_->problems[index];
    standings.columns.push_back({problem.slug(), problem.entry.label, problem.title(),
                                 problem.handout().max_score, problem.handout().lower_is_better});
  }
  const std::vector<contest::Cell> untried(board.problems.size());
  for (const auto& [id, user] : snapshot_->users) {
    if (user.is_admin || user.is_suspended) continue;
    const auto cells = sheet.cells.find(id);
    standings.rows.push_back({user, cells == sheet.cells.end() ? untried : cells->second});
  }
  return standings;
}

std::shared_ptr<const Ranking> Scoreboard::ranking(const std::string& board,
                                                   bool sees_through_freeze) {
  const std::scoped_lock lock(mutex_);
  const auto found = boards_.find(board);
  if (found == boards_.end()) return nullptr;
  // The frozen sheet is used even before the freeze starts. Which results are hidden therefore
  // depends only on submission times, and never on this server's current time.
  const bool withheld = contest_.freeze && !snapshot_->is_freeze_lifted && !sees_through_freeze;
  const bool frozen = withheld && now() >= *contest_.freeze;
  Sheet& sheet = withheld ? found->second.frozen : found->second.real;
  const auto start = std::chrono::steady_clock::now();
  if (sheet.ranking && sheet.ranking->standings.frozen == frozen &&
      (!sheet.is_outdated || start < sheet.good_until))
    return sheet.ranking;

  contest::Standings standings = standings_of(found->second, sheet);
  standings.frozen = frozen;
  contest::rank(standings);
  sheet.ranking = std::make_shared<const Ranking>(std::move(standings));
  sheet.is_outdated = false;
  sheet.good_until =
      start + std::min<std::chrono::nanoseconds>(30 * (std::chrono::steady_clock::now() - start),
                                                 std::chrono::milliseconds(500));
  return sheet.ranking;
}

std::vector<std::string> Scoreboard::problems_with_boards() const {
  const std::scoped_lock lock(mutex_);
  std::vector<std::string> slugs;
  for (const auto& [name, board] : boards_) {
    if (!name.empty()) slugs.push_back(name);
  }
  return slugs;
}

contest::Scoring Scoreboard::scoring() const {
  const std::scoped_lock lock(mutex_);
  return boards_.at("").scoring;
}

std::vector<contest::Cell> Scoreboard::cells_of(contest::Id user) const {
  const std::scoped_lock lock(mutex_);
  const Board& whole = boards_.at("");
  const auto cells = whole.real.cells.find(user);
  return cells == whole.real.cells.end() ? std::vector<contest::Cell>(whole.problems.size())
                                         : cells->second;
}

}  // namespace arbitro::web
