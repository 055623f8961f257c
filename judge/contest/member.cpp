#include "contest/member.hpp"

namespace arbitro::contest {

Member member_or_default(const Settings& contest, const std::optional<Member>& stored) {
  if (stored) return *stored;
  return {.role = contest.admission == Admission::everyone ? Role::contestant : Role::outsider};
}

bool is_ranked(const Settings& contest, const Participant& participant) {
  const auto& [user, member] = participant;
  const bool came_to_practise =
      member.joined && contest.end && *member.joined >= *contest.end && member.extra_time.empty();
  return member.role == Role::contestant && !user.is_admin && !user.is_suspended &&
         !came_to_practise;
}

Period period_of(const Settings& contest, const Member& member, const std::string& slug) {
  Period period{contest.start, contest.end};
  if (contest.window && member.started) {
    period.start = std::max(contest.start, member.started);
    period.end = std::min(*period.start + *contest.window, contest.end.value_or(Instant::max()));
  }
  period.awaits_clock = contest.window && !member.started;
  for (const auto& [problem, extra] : member.extra_time) {
    if (period.end && (problem.empty() || problem == slug)) *period.end += extra;
  }
  return period;
}

Period longest_period(const Settings& contest, const Member& member) {
  Period longest = period_of(contest, member, "");
  for (const auto& [problem, extra] : member.extra_time)
    longest.end = std::max(longest.end, period_of(contest, member, problem).end);
  return longest;
}

bool has_finished(const Settings& contest, const Member& member, Instant time) {
  const auto run = virtual_period(contest, member);
  return phase_at(contest, time) == Phase::over &&
         longest_period(contest, member).has_ended(time) && (!run || run->has_ended(time));
}

Phase phase_at(const Settings& contest, const Period& period, Instant time) {
  if (period.has_ended(time)) return Phase::over;
  if (!period.contains(time)) return Phase::before;
  return contest.freeze && time >= *contest.freeze ? Phase::frozen : Phase::running;
}

bool allows_practice(const Settings& contest, Instant time) {
  return contest.practice && phase_at(contest, time) == Phase::over;
}

std::optional<Milliseconds> virtual_length(const Settings& contest) {
  if (contest.window) return contest.window;
  return contest.start && contest.end ? std::optional(*contest.end - *contest.start) : std::nullopt;
}

std::optional<Period> virtual_period(const Settings& contest, const Member& member) {
  const auto length = virtual_length(contest);
  if (!length || !member.virtual_start) return std::nullopt;
  return Period{member.virtual_start, *member.virtual_start + *length, Mode::virtual_run};
}

std::optional<Mode> mode_at(const Settings& contest, const Member& member, const std::string& slug,
                            Instant time, bool as_practice) {
  const Period period = period_of(contest, member, slug);
  if (period.contains(time)) return Mode::regular;
  if (!period.has_ended(time)) return std::nullopt;
  if (allows_practice(contest, time)) {
    const auto run = virtual_period(contest, member);
    if (run && run->contains(time)) return Mode::virtual_run;
    if (as_practice) return Mode::practice;
  }
  return contest.late_submissions ? std::optional(Mode::regular) : std::nullopt;
}

}  // namespace arbitro::contest
