// The standings, kept up to date one cell at a time.
#pragma once

#include <memory>
#include <mutex>

#include "contest/standings.hpp"
#include "http/message.hpp"
#include "web/snapshot.hpp"

namespace arbitro::web {

/// Standings that no longer change. Safe from any thread.
class Ranking {
 public:
  explicit Ranking(contest::Standings ranked) : standings(std::move(ranked)) {}

  struct Document {
    http::Body body;
    std::string tag;
  };

  /// Made when it is first asked for.
  const Document& json() const;

  /// Appends a row as `render` gave it when it was first asked for.
  template <typename Render>
  void append_row(std::string& text, std::size_t index, Render render) const {
    const std::scoped_lock lock(rendering_);
    rendered_rows_.resize(standings.rows.size());
    if (rendered_rows_[index].empty()) rendered_rows_[index] = render();
    text += rendered_rows_[index];
  }

  const contest::Standings standings;

 private:
  mutable std::once_flag made_;
  mutable Document json_;
  mutable std::mutex rendering_;
  mutable std::vector<std::string> rendered_rows_;
};

/// Safe from any thread, but the calls that change it must come one at a time.
class Scoreboard {
 public:
  Scoreboard(const contest::Contest& contest, db::Database& database)
      : contest_(contest), database_(database) {}

  struct Moved {
    bool in_public = false;  ///< Never because of a result that is behind the freeze.
    bool at_all = false;
  };

  /// Starts afresh from all submissions.
  void rebuild(const std::shared_ptr<const Snapshot>& snapshot);

  /// Takes the users and the settings of a snapshot that has the same problems.
  void adopt(const std::shared_ptr<const Snapshot>& snapshot);

  Moved update(contest::Id user, const std::string& problem);

  /// `board` is empty for the whole contest, or names a problem that has a board of its own.
  /// Null if there is no such board. While changes keep coming, it may lag by a few times what it
  /// takes to rank everybody, so that ranking never takes up a processor.
  std::shared_ptr<const Ranking> ranking(const std::string& board, bool sees_through_freeze);

  std::vector<std::string> problems_with_boards() const;
  contest::Scoring scoring() const;

  /// One for each problem, whatever the freeze.
  std::vector<contest::Cell> cells_of(contest::Id user) const;

 private:
  struct Sheet {
    std::map<contest::Id, std::vector<contest::Cell>> cells;
    std::shared_ptr<const Ranking> ranking;
    bool is_outdated = true;
    std::chrono::steady_clock::time_point good_until;
  };
  struct Board {
    contest::Scoring scoring = contest::Scoring::ioi;
    std::vector<std::size_t> problems;
    Sheet real;
    Sheet frozen;  ///< Empty if the contest has no freeze.
  };
  using Boards = std::map<std::string, Board>;

  Moved enter(Boards& boards, const Snapshot& snapshot,
              std::span<const contest::Submission> submissions) const;
  contest::Standings standings_of(const Board& board, const Sheet& sheet) const;

  const contest::Contest& contest_;
  db::Database& database_;
  mutable std::mutex mutex_;
  std::shared_ptr<const Snapshot> snapshot_;
  Boards boards_;
};

}  // namespace arbitro::web
