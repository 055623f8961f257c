// One user's part in one contest: their role, and the time in which their work counts. These
// functions are pure.
#pragma once

#include "contest/contest.hpp"
#include "contest/submission.hpp"
#include "model/gradebook.hpp"

namespace arbitro::contest {

/// Extra time by a problem's slug. The time under "" applies to every problem, and the two add up.
using ExtraTime = std::map<std::string, Milliseconds>;

/// What the staff have decided of one student's result on one problem, whatever was submitted.
struct Adjustment {
  /// The score that counts, before the problem's weight. If absent, the student is excused, and the
  /// problem is left out of their total and their maximum.
  std::optional<Score> score;
  std::string reason;

  bool operator==(const Adjustment&) const = default;
};

/// Returns whether the staff may set this score on a problem. A `maximum` of 0 allows any.
inline bool is_possible_score(const Score& score, const Score& maximum) {
  return maximum == 0 || (score >= 0 && score <= maximum);
}

/// Returns a text such as "excused (ill)" or "80 (oral exam)".
std::string to_string(const Adjustment& adjustment);

void apply(const Adjustment& adjustment, Grade& grade);

/// The adjustments by a problem's slug.
using Adjustments = std::map<std::string, Adjustment>;

struct Member {
  Role role = Role::contestant;          ///< A user whom an owner has removed is an outsider.
  std::optional<Instant> joined;         ///< When the user enrolled themselves, if they did.
  std::optional<Instant> started;        ///< When they started their clock, if there is a window.
  std::optional<Instant> virtual_start;  ///< When they began to take the contest virtually.
  ExtraTime extra_time;
  Adjustments adjustments;
  /// The User::id of the team that this user is in, or 0. Only a contestant can be in one.
  /// The team's Member then applies to them instead of this one.
  Id team_id = 0;
  std::optional<Team> team;  ///< Present only in a team's own Member.

  bool is_in_team() const { return team_id != 0; }

  /// Returns null if the result on this problem is not adjusted.
  const Adjustment* adjustment_of(const std::string& slug) const;

  bool operator==(const Member&) const = default;
};

struct Participant {
  User user;
  Member member;

  bool operator==(const Participant&) const = default;
};

/// Returns the `stored` membership, or else what any user is to this contest.
Member member_or_default(const Settings& contest, const std::optional<Member>& stored);

/// Returns whether the standings have a row for the user. Somebody who joined after the end, to
/// practise, has none, and neither has a team's member.
bool is_ranked(const Settings& contest, const Participant& participant);

/// The time in which one participant's submissions to one problem count.
struct Period {
  std::optional<Instant> start;
  std::optional<Instant> end;
  Mode mode = Mode::regular;   ///< Submissions in any other mode do not count.
  bool awaits_clock = false;   ///< The participant has not started their window, so nothing counts.
  std::optional<Instant> due;  ///< From this time on, work is late even if it still counts.
  std::optional<LatePenalty> late_penalty;
  std::optional<int> most_attempts;  ///< Only this many submissions count, the earliest ones.

  bool is_overdue(Instant time) const { return has_ended(time) || (due && time >= *due); }
  /// Returns the part of its score, from 0 to 1, that work from `time` loses for being late.
  Score penalty_at(Instant time) const;

  bool has_ended(Instant time) const { return end && time >= *end; }
  bool contains(Instant time) const {
    return !awaits_clock && (!start || time >= *start) && !has_ended(time);
  }
  bool counts(const Submission& submission) const {
    return submission.mode == mode && contains(submission.time);
  }
};

/// Returns those of one participant's submissions to one problem that count, oldest first.
std::vector<const Submission*> counted_among(std::span<const Submission> submissions,
                                             const Period& period);

/// Returns why a regular submission does not count, given that counted_among() left it out.
Exclusion exclusion_of(const Submission& submission, const Period& period);

/// Returns the member's period for a problem, or for the contest as a whole if `slug` is empty. A
/// window ends with the contest at the latest, and extra time is added after that. For example, a
/// window of 3 h that is started 1 h before the end, with 20 min extra, lasts 1 h 20 min. Extra
/// time moves a problem's deadline and its closing time alike.
Period period_of(const Contest& contest, const Member& member, const std::string& slug);

/// Returns the member's period for whichever problem they have the longest.
Period longest_period(const Contest& contest, const Member& member);

/// Returns whether the contest is over, and so are all the member's extra time and any virtual run.
bool has_finished(const Contest& contest, const Member& member, Instant time);

/// Returns the stage of the contest for somebody with this period.
Phase phase_at(const Settings& contest, const Period& period, Instant time);

struct Lateness {
  bool is_late = false;    ///< It was made for the contest itself, but after its author's deadline.
  bool is_closed = false;  ///< It came so late that it does not count.
  Score penalty;           ///< The part of its score that it loses, from 0 to 1.
};

Lateness lateness_of(const Period& period, const Submission& submission);

/// Returns whether the contest is over and lets its problems be practised.
bool allows_practice(const Settings& contest, Instant time);

/// Returns how long a virtual run lasts, or nullopt if the contest has no length, or is a
/// course without a window.
std::optional<Milliseconds> virtual_length(const Settings& contest);

/// Returns the period of the member's virtual run, if they have begun one.
std::optional<Period> virtual_period(const Settings& contest, const Member& member);

/// Returns the mode of a submission that a contestant makes at `time`, or nullopt if the contest
/// takes none from them. `as_practice` matters only once their period has ended.
std::optional<Mode> mode_at(const Contest& contest, const Member& member, const std::string& slug,
                            Instant time, bool as_practice);

}  // namespace arbitro::contest
