// Keeps the standings in memory. When a submission changes, only the cell for that user and problem
// is recomputed.
#pragma once

#include <memory>
#include <mutex>

#include "contest/standings.hpp"
#include "http/message.hpp"
#include "web/snapshot.hpp"

namespace arbitro::web {

/// An immutable copy of the ranked standings, which caches its JSON and its HTML rows. Thread-safe.
class Ranking {
 public:
  explicit Ranking(contest::Standings ranked) : standings(std::move(ranked)) {}

  struct Document {
    http::Body body;
    std::string tag;
  };

  /// Returns the standings as JSON, with an ETag. The first call builds and caches the document.
  const Document& json() const;

  /// Appends the HTML of row `index` to `text`. Calls `render` only the first time that the row is
  /// requested, and reuses the result afterwards.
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

/// Holds every user's result on every problem, and ranks the users on demand. Any thread may call
/// it, but the calls that modify it (rebuild, adopt and update) must not overlap each other.
class Scoreboard {
 public:
  Scoreboard(const contest::Contest& contest, db::Database& database)
      : contest_(contest), database_(database) {}

  struct Moved {
    /// True if the public standings changed. A result hidden by the freeze never sets this.
    bool in_public = false;
    bool at_all = false;
  };

  /// Recomputes the whole scoreboard from all the submissions in the database.
  void rebuild(const std::shared_ptr<const Snapshot>& snapshot);

  /// Switches to the users and settings of `snapshot`, keeping the computed cells. The snapshot
  /// must have the same problems as the current one.
  void adopt(const std::shared_ptr<const Snapshot>& snapshot);

  Moved update(contest::Id user, const std::string& problem);

  /// Returns the ranking of one board, or null if there is no such board. `board` is empty for the
  /// whole contest, or is the slug of a problem that has its own board.
  ///
  /// So that constant changes cannot keep a CPU busy with ranking, an outdated ranking is reused
  /// for 30 times as long as it took to compute, up to 500 ms. For example, a ranking that took 2
  /// ms may be 60 ms out of date.
  std::shared_ptr<const Ranking> ranking(const std::string& board, bool sees_through_freeze);

  std::vector<std::string> problems_with_boards() const;
  contest::Scoring scoring() const;

  /// Returns the user's cell for each problem, including results that the freeze hides.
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
    /// The results that the freeze does not hide. Empty if the contest has no freeze.
    Sheet frozen;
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
