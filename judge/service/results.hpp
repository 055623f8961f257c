// Computes results from the database, for questions that the live standings cannot answer: what a
// change would do, and how the contest stood at an earlier moment.
#pragma once

#include "db/members.hpp"
#include "service/loaded_contest.hpp"

namespace arbitro::service {

/// Returns the period in which a member's submissions to a problem count.
using PeriodRule = std::function<contest::Period(const contest::Member&, const std::string& slug)>;

/// Returns the standings of these participants, including results that the freeze hides.
contest::Standings real_standings(db::Database& database, const LoadedContest& loaded,
                                  const std::vector<contest::Participant>& participants);

/// Returns the participant's cell for each problem, including results that the freeze hides.
std::vector<contest::Cell> cells_of(db::Database& database, const LoadedContest& loaded,
                                    const contest::Participant& participant,
                                    const PeriodRule& rule);

/// Returns the standings as each participant stood `elapsed` after their own start, or the final
/// ones if that is absent. Results that the freeze still hides are pending.
contest::Standings replay(db::Database& database, const LoadedContest& loaded,
                          std::optional<Milliseconds> elapsed);

/// Returns whether the submission came after its author's own deadline, and what that costs.
contest::Lateness lateness_of(db::Database& database, const contest::Contest& contest,
                              const contest::Submission& submission);

/// How a change moves one participant.
struct Move {
  struct Place {
    int rank = 0;
    Score total;
    Milliseconds penalty{};
    int pending = 0;
  };
  contest::User user;
  std::optional<Place> before;  ///< Absent if the standings have no row for the user.
  std::optional<Place> after;
  bool is_own_change = false;  ///< Their own result changes, and not only their rank.
};

/// These two return the participants whose result or rank a change would move, leaving out those
/// who have submitted nothing. They change nothing.
std::vector<Move> moves_if_edited(db::Database& database, const contest::Contest& before,
                                  const contest::Contest& after);
std::vector<Move> moves_if_edited(db::Database& database, const contest::Contest& contest,
                                  contest::Id user, const db::MemberEdit& edit);

}  // namespace arbitro::service
