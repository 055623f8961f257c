// Keeps one contest's standings in memory. When a submission changes, only the cell for that user
// and problem is recomputed.
#pragma once

#include <memory>
#include <mutex>

#include "contest/standings.hpp"
#include "http/message.hpp"
#include "web/live/snapshot.hpp"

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
  /// requested in this `edition`, such as a language, and reuses the result afterwards.
  template <typename Render>
  void append_row(std::string& text, const std::string& edition, std::size_t index,
                  Render render) const {
    const std::scoped_lock lock(rendering_);
    std::vector<std::string>& rows = rendered_rows_[edition];
    rows.resize(standings.rows.size());
    if (rows[index].empty()) rows[index] = render();
    text += rows[index];
  }

  const contest::Standings standings;

 private:
  mutable std::once_flag made_;
  mutable Document json_;
  mutable std::mutex rendering_;
  mutable std::map<std::string, std::vector<std::string>> rendered_rows_;
};

/// Holds every participant's result on every problem, and ranks them on demand. Any thread may call
/// it, but the calls that modify it (adopt and the two updates) must not overlap each other.
class Scoreboard {
 public:
  /// Reads all the contest's participants and submissions.
  Scoreboard(std::shared_ptr<const Snapshot> snapshot, db::Database& database);

  struct Moved {
    /// True if the public standings changed. A result hidden by the freeze never sets this.
    bool in_public = false;
    bool at_all = false;
  };

  /// Switches to `snapshot`, keeping the computed cells. Both snapshots must be scored alike.
  void adopt(const std::shared_ptr<const Snapshot>& snapshot);
  Moved update(contest::Id user, const std::string& problem);
  /// Follows a change to a user's account or membership. `user` is absent if it was deleted.
  /// Returns whether the standings have changed.
  bool update_participant(contest::Id id, const std::optional<contest::User>& user,
                          const std::optional<contest::Member>& member);

  /// Returns the ranking of one board, or null if there is no such board. `board` is empty for the
  /// whole contest, or is the slug of a problem that has its own board.
  ///
  /// So that constant changes cannot keep a CPU busy with ranking, an outdated ranking is reused
  /// for 30 times as long as it took to compute, up to 300 ms. It is also reused while another
  /// thread computes the next one, but never once it is 500 ms out of date.
  std::shared_ptr<const Ranking> ranking(const std::string& board, bool sees_through_freeze);

  /// Returns service::replay() after a number of whole minutes, or at the end if that is absent.
  std::shared_ptr<const contest::Standings> replay(std::optional<std::chrono::minutes> elapsed);

  /// Returns the number of rows, on which the memory that a scoreboard takes depends.
  std::size_t size() const;

 private:
  struct Sheet {
    std::map<contest::Id, std::vector<contest::Cell>> cells;
    std::shared_ptr<const Ranking> ranking;
    /// When the first change that `ranking` lacks was made, if there is one.
    std::optional<std::chrono::steady_clock::time_point> outdated_since;
    std::chrono::steady_clock::time_point good_until;
  };
  struct Board {
    contest::Scoring scoring = contest::Scoring::ioi;
    std::vector<std::size_t> problems;
    Sheet real;
    /// The results that the freeze does not hide. Empty if the contest has no freeze.
    Sheet frozen;
  };

  Moved enter(std::span<const contest::Submission> submissions);
  void forget_rankings();
  contest::Standings standings_of(const Board& board, const Sheet& sheet) const;

  db::Database& database_;
  std::mutex ranking_mutex_;  ///< Held while ranking. It is locked before `mutex_`.
  mutable std::mutex mutex_;
  std::uint64_t resets_ = 0;  ///< Counts the calls of forget_rankings().
  std::shared_ptr<const Snapshot> snapshot_;
  std::map<contest::Id, contest::Participant> participants_;  ///< Only those who are ranked.
  std::map<std::string, Board> boards_;
  std::map<std::optional<std::chrono::minutes>, std::shared_ptr<const contest::Standings>> replays_;
  std::uint64_t changes_ = 0;  ///< Tells whether a replay was overtaken while it was computed.
};

}  // namespace arbitro::web
