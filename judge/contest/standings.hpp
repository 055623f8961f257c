// From submissions to a ranking; pure. docs/contest-file.md has the rules.
#pragma once

#include <span>

#include "contest/contest.hpp"
#include "contest/revision.hpp"
#include "contest/submission.hpp"

namespace arbitro::contest {

/// How one contestant stands on one problem.
struct Cell {
  Score score;          ///< Under icpc, 1 or 0.
  bool solved = false;  ///< Full marks; where lower is better, any accepted score.
  int attempts = 0;     ///< Those that count; under icpc, up to the one that solved it.
  int pending = 0;      ///< Not graded yet, a judge error, or behind the freeze.
  std::optional<Milliseconds> solved_after;  ///< Under icpc: from the start, in whole minutes.
  Milliseconds penalty{};                    ///< Under icpc.
  std::optional<Duration> ranking_time;      ///< Under fastest.

  bool operator==(const Cell&) const = default;
};

/// `submissions` are all of one contestant's on the problem, in any order. Those from outside the
/// contest's times are left out. If `frozen`, the cell is the same whatever the results and the
/// statuses of the submissions from the contest's freeze on.
Cell cell_of(const Contest& contest, Scoring scoring, const Handout& problem,
             std::span<const Submission> submissions, bool frozen);

struct Standings {
  struct Column {
    std::string slug;
    std::string label;
    std::string title;
    Score max_score;
    bool lower_is_better = false;
  };
  struct Row {
    User user;
    std::vector<Cell> cells;  ///< One for each column.

    // Filled in by rank().
    int rank = 0;  ///< Equals share one.
    Score total;   ///< Under icpc, the number solved.
    Milliseconds penalty{};
    std::optional<Duration> ranking_time;
  };

  Scoring scoring = Scoring::ioi;
  bool frozen = false;
  std::vector<Column> columns;
  std::vector<Row> rows;
};

/// Adds up each row, and sorts the rows; equals by display name. Beside other columns, one where
/// lower is better adds up to 100 to a total, by how near the score is to the column's lowest.
void rank(Standings& standings);

/// False only on a board of one problem where lower is better, for a row with no accepted score:
/// its 0 would look like the best.
bool has_total(const Standings& standings, const Standings::Row& row);

/// How solves and penalties are counted and shown.
inline std::int64_t whole_minutes(Milliseconds span) { return span / std::chrono::minutes(1); }

/// For a spreadsheet.
std::string to_csv(const Standings& standings);

}  // namespace arbitro::contest
