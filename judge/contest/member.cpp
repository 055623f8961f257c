#include "contest/member.hpp"

#include <algorithm>

namespace arbitro::contest {

std::string to_string(const Adjustment& adjustment) {
  return (adjustment.score ? adjustment.score->rounded(6) : "excused") +
         (adjustment.reason.empty() ? "" : " (" + adjustment.reason + ")");
}

const Adjustment* Member::adjustment_of(const std::string& slug) const {
  const auto found = adjustments.find(slug);
  return found == adjustments.end() ? nullptr : &found->second;
}

Score Period::penalty_at(Instant time) const {
  if (has_ended(time)) return 1;
  return late_penalty && is_overdue(time) ? late_penalty->after(time - *due) : 0;
}

std::vector<const Submission*> counted_among(std::span<const Submission> submissions,
                                             const Period& period) {
  std::vector<const Submission*> counted;
  counted.reserve(submissions.size());
  for (const Submission& submission : submissions) {
    if (period.counts(submission)) counted.push_back(&submission);
  }
  // The limit goes by the order of arrival, in which the site enforced it.
  if (period.most_attempts && std::ssize(counted) > *period.most_attempts) {
    std::ranges::sort(counted, {}, &Submission::id);
    counted.resize(*period.most_attempts);
  }
  std::ranges::sort(counted, {},
                    [](const Submission* one) { return std::pair(one->time, one->id); });
  return counted;
}

Exclusion exclusion_of(const Submission& submission, const Period& period) {
  if (period.contains(submission.time)) return Exclusion::over_limit;
  return period.has_ended(submission.time) ? Exclusion::too_late : Exclusion::too_early;
}

void apply(const Adjustment& adjustment, Grade& grade) {
  grade.score = adjustment.score.value_or(0);
  grade.is_excused = !adjustment.score;
  grade.is_overridden = adjustment.score.has_value();
  grade.reason = adjustment.reason;
}

Member member_or_default(const Settings& contest, const std::optional<Member>& stored) {
  if (stored) return *stored;
  return {.role = contest.admission == Admission::everyone ? Role::contestant : Role::outsider};
}

bool is_ranked(const Settings& contest, const Participant& participant) {
  const auto& [user, member] = participant;
  const bool came_to_practise =
      member.joined && contest.end && *member.joined >= *contest.end && member.extra_time.empty();
  // Another contest's team has no membership here, even if this contest is for everyone.
  const bool stands_alone = user.is_team ? member.team.has_value() : !member.is_in_team();
  return member.role == Role::contestant && stands_alone && !user.is_admin && !user.is_suspended &&
         !came_to_practise;
}

Period period_of(const Contest& contest, const Member& member, const std::string& slug) {
  Period period{contest.start, contest.end};
  if (contest.window && member.started) {
    period.start = std::max(contest.start, member.started);
    period.end = std::min(*period.start + *contest.window, contest.end.value_or(Instant::max()));
  }
  period.awaits_clock = contest.window && !member.started;
  if (const ContestProblem* problem = contest.find(slug)) {
    const ProblemRules& rules = problem->rules;
    period.start = std::max(period.start, rules.opens);
    if (const auto closes = rules.closing_time())
      period.end = std::min(*closes, period.end.value_or(*closes));
    period.due = rules.due;
    period.late_penalty = rules.late_penalty;
    period.most_attempts = rules.attempts;
  }
  for (const auto& [problem, extra] : member.extra_time) {
    if (!problem.empty() && problem != slug) continue;
    if (period.end) *period.end += extra;
    if (period.due) *period.due += extra;
  }
  return period;
}

Period longest_period(const Contest& contest, const Member& member) {
  Period longest = period_of(contest, member, "");
  for (const auto& [problem, extra] : member.extra_time)
    longest.end = std::max(longest.end, period_of(contest, member, problem).end);
  return longest;
}

bool has_finished(const Contest& contest, const Member& member, Instant time) {
  const auto run = virtual_period(contest, member);
  return phase_at(contest, time) == Phase::over &&
         longest_period(contest, member).has_ended(time) && (!run || run->has_ended(time));
}

Phase phase_at(const Settings& contest, const Period& period, Instant time) {
  if (period.has_ended(time)) return Phase::over;
  if (!period.contains(time)) return Phase::before;
  return contest.freeze && time >= *contest.freeze ? Phase::frozen : Phase::running;
}

Lateness lateness_of(const Period& period, const Submission& submission) {
  if (submission.mode != Mode::regular || !period.is_overdue(submission.time)) return {};
  return {true, period.has_ended(submission.time), period.penalty_at(submission.time)};
}

bool allows_practice(const Settings& contest, Instant time) {
  return contest.practice && phase_at(contest, time) == Phase::over;
}

std::optional<Milliseconds> virtual_length(const Settings& contest) {
  if (contest.window || contest.kind == Kind::course) return contest.window;
  return contest.start && contest.end ? std::optional(*contest.end - *contest.start) : std::nullopt;
}

std::optional<Period> virtual_period(const Settings& contest, const Member& member) {
  const auto length = virtual_length(contest);
  if (!length || !member.virtual_start) return std::nullopt;
  return Period{member.virtual_start, *member.virtual_start + *length, Mode::virtual_run};
}

std::optional<Mode> mode_at(const Contest& contest, const Member& member, const std::string& slug,
                            Instant time, bool as_practice) {
  const Period period = period_of(contest, member, slug);
  if (period.contains(time)) return Mode::regular;
  if (!period.has_ended(time)) return std::nullopt;
  const ContestProblem* problem = contest.find(slug);
  const auto closes = problem == nullptr ? std::nullopt : problem->rules.closing_time();
  if (allows_practice(contest, time) || (contest.practice && closes && time >= *closes)) {
    const auto run = virtual_period(contest, member);
    if (run && run->contains(time)) return Mode::virtual_run;
    if (as_practice) return Mode::practice;
  }
  return contest.late_submissions ? std::optional(Mode::regular) : std::nullopt;
}

}  // namespace arbitro::contest
