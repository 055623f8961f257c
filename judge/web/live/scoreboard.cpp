#include "web/live/scoreboard.hpp"

#include <algorithm>

#include "base/digest.hpp"
#include "db/submissions.hpp"
#include "service/results.hpp"
#include "web/api/api_json.hpp"

namespace arbitro::web {

const Ranking::Document& Ranking::json() const {
  std::call_once(made_, [this] {
    json_.body = http::body_of(to_json(standings));
    json_.tag = '"' + digest_of(*json_.body).substr(0, 32) + '"';
  });
  return json_;
}

Scoreboard::Scoreboard(std::shared_ptr<const Snapshot> snapshot, db::Database& database)
    : database_(database), snapshot_(std::move(snapshot)) {
  const auto& problems = snapshot_->problems;
  Board& whole = boards_[""];
  whole.scoring = snapshot_->scoring;
  for (std::size_t index = 0; index < problems.size(); ++index) {
    whole.problems.push_back(index);
    if (snapshot_->has_own_board(problems[index]))
      boards_[problems[index].slug()] = {contest::Scoring::fastest, {index}};
  }
  for (contest::Participant& participant : db::participants_of(database_, snapshot_->contest)) {
    const contest::Id id = participant.user.id;
    if (contest::is_ranked(snapshot_->contest, participant))
      participants_[id] = std::move(participant);
  }
  db::visit_submissions(database_, snapshot_->contest.id,
                        [this](std::span<const contest::Submission> some) { enter(some); });
}

void Scoreboard::adopt(const std::shared_ptr<const Snapshot>& snapshot) {
  const std::scoped_lock lock(mutex_);
  snapshot_ = snapshot;
  forget_rankings();
}

void Scoreboard::forget_rankings() {
  for (auto& [name, board] : boards_) board.real.ranking = board.frozen.ranking = nullptr;
  ++resets_;
  replays_.clear();
  ++changes_;
}

Scoreboard::Moved Scoreboard::update(contest::Id user, const std::string& problem) {
  const std::vector<contest::Submission> submissions =
      db::list_submissions(database_, {.user = user, .problem = problem});
  const std::scoped_lock lock(mutex_);
  return enter(submissions);
}

// Only the modifying calls write `snapshot_` and `participants_`, so this reads them with no lock.
bool Scoreboard::update_participant(contest::Id id, const std::optional<contest::User>& user,
                                    const std::optional<contest::Member>& member) {
  const contest::Contest& contest = snapshot_->contest;
  const contest::Participant fresh{user.value_or(contest::User()),
                                   contest::member_or_default(contest, member)};
  const bool is_ranked = user && contest::is_ranked(contest, fresh);
  const auto old = participants_.find(id);
  const bool was_ranked = old != participants_.end();
  // A team is always read again, since it may have gained or lost submissions with a member.
  if (was_ranked ? is_ranked && old->second == fresh && !fresh.user.is_team : !is_ranked)
    return false;

  std::vector<contest::Submission> submissions;
  if (is_ranked) submissions = db::list_submissions(database_, {.user = id, .contest = contest.id});
  const std::scoped_lock lock(mutex_);
  participants_.erase(id);
  for (auto& [name, board] : boards_) {
    board.real.cells.erase(id);
    board.frozen.cells.erase(id);
  }
  if (is_ranked) participants_[id] = fresh;
  contest::for_each_problem(std::move(submissions),
                            [this](std::span<const contest::Submission> some) { enter(some); });
  forget_rankings();
  return true;
}

Scoreboard::Moved Scoreboard::enter(std::span<const contest::Submission> submissions) {
  if (submissions.empty()) return {};
  const auto participant = participants_.find(submissions[0].user);
  const auto index = snapshot_->column_of(submissions[0].problem);
  if (participant == participants_.end() || !index) return {};
  const contest::Contest& contest = snapshot_->contest;
  const SiteProblem& problem = snapshot_->problems[*index];
  const contest::Period period =
      contest::period_of(contest, participant->second.member, problem.slug());
  Moved moved;
  for (auto& [name, board] : boards_) {
    const auto column = std::ranges::find(board.problems, *index);
    if (column == board.problems.end()) continue;
    const auto write = [&, &board = board](Sheet& sheet, bool frozen) {
      std::vector<contest::Cell>& cells = sheet.cells[submissions[0].user];
      cells.resize(board.problems.size());
      const contest::Cell cell =
          contest::cell_of(contest, period, board.scoring, problem.handout(), submissions, frozen);
      const bool differs = std::exchange(cells[column - board.problems.begin()], cell) != cell;
      if (differs && !sheet.outdated_since) sheet.outdated_since = std::chrono::steady_clock::now();
      return differs;
    };
    const bool really = write(board.real, false);
    const bool behind_freeze = contest.freeze && write(board.frozen, true);
    moved.at_all = moved.at_all || really;
    moved.in_public =
        moved.in_public || (contest.freeze && !contest.is_freeze_lifted ? behind_freeze : really);
  }
  if (moved.at_all || moved.in_public) {
    replays_.clear();
    ++changes_;
  }
  return moved;
}

contest::Standings Scoreboard::standings_of(const Board& board, const Sheet& sheet) const {
  contest::Standings standings{.scoring = board.scoring,
                               .affiliations = snapshot_->contest.affiliations};
  for (const std::size_t index : board.problems)
    standings.columns.push_back(service::column_for(snapshot_->problems[index]));
  const std::vector<contest::Cell> untried(board.problems.size());
  standings.rows.reserve(participants_.size());
  for (const auto& [id, participant] : participants_) {
    const auto cells = sheet.cells.find(id);
    standings.rows.push_back(
        contest::row_of(participant, cells == sheet.cells.end() ? untried : cells->second));
    contest::adjust(standings.rows.back(), participant.member, standings);
  }
  return standings;
}

std::shared_ptr<const Ranking> Scoreboard::ranking(const std::string& board,
                                                   bool sees_through_freeze) {
  using namespace std::chrono_literals;
  using Clock = std::chrono::steady_clock;
  const auto found = boards_.find(board);
  if (found == boards_.end()) return nullptr;
  std::unique_lock turn(ranking_mutex_, std::defer_lock);
  while (true) {
    std::unique_lock lock(mutex_);
    // The frozen sheet is used even before the freeze starts. Which results are hidden therefore
    // depends only on submission times, and never on this server's current time.
    const contest::Contest& contest = snapshot_->contest;
    const bool withheld = contest.freeze && !contest.is_freeze_lifted && !sees_through_freeze;
    const bool frozen = withheld && now() >= *contest.freeze;
    Sheet& sheet = withheld ? found->second.frozen : found->second.real;
    const auto start = Clock::now();
    const bool fits = sheet.ranking && sheet.ranking->standings.frozen == frozen;
    if (fits && (!sheet.outdated_since || start < sheet.good_until)) return sheet.ranking;
    if (!turn && !turn.try_lock()) {
      if (fits && start < *sheet.outdated_since + 500ms) return sheet.ranking;
      lock.unlock();
      turn.lock();
      continue;
    }

    contest::Standings standings = standings_of(found->second, sheet);
    const auto [resets, changes] = std::pair(resets_, changes_);
    lock.unlock();
    standings.frozen = frozen;
    contest::rank(standings);
    auto fresh = std::make_shared<const Ranking>(std::move(standings));
    lock.lock();
    if (resets != resets_) return fresh;
    const auto old = std::exchange(sheet.ranking, fresh);
    sheet.outdated_since = changes == changes_ ? std::nullopt : std::optional(start);
    sheet.good_until = start + std::min<Clock::duration>(30 * (Clock::now() - start), 300ms);
    lock.unlock();  // The old ranking is freed outside the lock.
    return fresh;
  }
}

std::shared_ptr<const contest::Standings> Scoreboard::replay(
    std::optional<std::chrono::minutes> elapsed) {
  constexpr std::size_t most_replays = 8;
  std::unique_lock lock(mutex_);
  if (const auto found = replays_.find(elapsed); found != replays_.end()) return found->second;
  const std::shared_ptr<const Snapshot> snapshot = snapshot_;
  const std::uint64_t changes = changes_;
  lock.unlock();
  auto standings =
      std::make_shared<const contest::Standings>(service::replay(database_, *snapshot, elapsed));
  lock.lock();
  if (replays_.size() == most_replays) replays_.erase(replays_.begin());
  if (changes == changes_) replays_[elapsed] = standings;
  return standings;
}

std::size_t Scoreboard::size() const {
  const std::scoped_lock lock(mutex_);
  return participants_.size();
}

}  // namespace arbitro::web
