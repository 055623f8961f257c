// Computes the standings from submissions. These functions are pure: they use no database or clock.
// docs/contest-file.md gives the scoring rules.
#pragma once

#include <memory>
#include <span>

#include "contest/contest.hpp"
#include "contest/member.hpp"
#include "contest/revision.hpp"
#include "contest/submission.hpp"

namespace arbitro::contest {

/// One contestant's outcome on one problem.
struct Cell {
  Score score;  ///< Under icpc scoring, 1 if solved and 0 if not.
  /// True for full marks or, if lower scores are better, for any accepted score.
  bool solved = false;
  /// The number of attempts that count. Under icpc scoring, that excludes any after the first
  /// accepted one.
  int attempts = 0;
  /// The number of attempts that are not graded yet, got a judge error or are hidden by the freeze.
  int pending = 0;
  /// Under icpc scoring, the time from the start to the accepted attempt, in whole minutes.
  std::optional<Milliseconds> solved_after;
  Milliseconds penalty{};                ///< Used only by icpc scoring.
  std::optional<Duration> ranking_time;  ///< Used only by `fastest` scoring.
  /// The submission with the best score after its penalty, or under icpc scoring the accepted one.
  Id best_submission = 0;
  bool is_excused = false;
  bool is_overridden = false;  ///< The staff have set the score.
  /// Under icpc scoring, the exact time from the start to the accepted attempt, and to the earliest
  /// pending attempt before it.
  std::optional<Milliseconds> accepted_after;
  std::optional<Milliseconds> pending_after;
  /// Set by rank(): no official row has solved the problem sooner, or has a pending attempt that
  /// still could.
  bool is_first_solve = false;

  bool operator==(const Cell&) const = default;
};

/// Computes a cell from all of one contestant's `submissions` to the problem, given in any order.
/// Submissions that do not count in `period` are ignored. If `frozen` is true, submissions
/// made since the freeze count as pending: neither their results nor their statuses affect the
/// cell.
Cell cell_of(const Contest& contest, const Period& period, Scoring scoring, const Handout& problem,
             std::span<const Submission> submissions, bool frozen);

struct Standings {
  struct Column {
    std::string slug;
    std::string label;
    std::string title;
    Score max_score;
    bool lower_is_better = false;
    Score weight = 1;  ///< Multiplies the score in the total.
  };
  struct Row {
    User user;
    std::vector<Cell> cells;           ///< One for each column.
    std::shared_ptr<const Team> team;  ///< Null for a contestant on their own.

    // rank() fills in the fields below.
    /// One more than the number of official rows that did better, so tied rows have the same rank.
    int rank = 0;
    Score total;  ///< Under icpc scoring, the number of problems solved.
    Milliseconds penalty{};
    std::optional<Duration> ranking_time;
    bool has_namesake = false;  ///< Another row has the same display name.

    bool is_official() const { return !team || !team->is_unofficial; }
  };

  Scoring scoring = Scoring::ioi;
  bool frozen = false;
  std::vector<Column> columns;
  std::vector<Row> rows;
  Affiliations affiliations;
};

/// Returns the participant's row, with these cells, before any adjustment or ranking.
Standings::Row row_of(const Participant& participant, std::vector<Cell> cells);

/// Selects teams by the id of an organisation and of a group. An empty id selects all rows.
struct TeamFilter {
  std::string organization;
  std::string group;

  bool is_empty() const { return organization.empty() && group.empty(); }
  bool selects(const Standings::Row& row) const;
};

/// Returns the selected rows of ranked standings, ranked among themselves. Their totals and first
/// solves stay those of the whole contest.
Standings filtered(const Standings& standings, const TeamFilter& filter);

/// Replaces the cells of a row for which its member has an adjustment. Under icpc scoring there are
/// no points to adjust, and nothing changes.
void adjust(Standings::Row& row, const Member& member, const Standings& standings);

/// Returns whether the column's points depend on its lowest score. See rank().
bool is_relative(const Standings& standings, std::size_t column);

/// Computes each row's totals, rank and first solves, and sorts the rows. Ties are listed by name.
/// If there are several problems, a lower-is-better problem adds at most 100 points to a total,
/// depending on how close the score is to the lowest in its column.
void rank(Standings& standings);

/// Returns whether the row's total should be shown. The only exception is a row with no accepted
/// score when the sole problem is lower-is-better: its total of 0 would look like the best.
bool has_total(const Standings& standings, const Standings::Row& row);

/// Truncates `span` to whole minutes, the unit in which solve times and penalties are counted and
/// shown.
inline std::int64_t whole_minutes(Milliseconds span) { return span / std::chrono::minutes(1); }

/// Returns the standings as CSV that a spreadsheet can open.
std::string to_csv(const Standings& standings);

}  // namespace arbitro::contest
