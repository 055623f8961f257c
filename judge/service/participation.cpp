#include "service/participation.hpp"

#include <algorithm>

#include "base/text/translatable.hpp"
#include "db/accounts.hpp"

namespace arbitro::service {

db::MemberEdit enrolling(std::optional<contest::Role> role) {
  return [role](contest::Member& member) {
    if (member.team && role > contest::Role::contestant)
      throw UsageError(translatable("A team cannot be on the staff."));
    member.role = role.value_or(std::max(member.role, contest::Role::contestant));
  };
}

db::MemberEdit joining(Instant time, bool was_removed) {
  return [=](contest::Member& member) {
    if (member.role != contest::Role::outsider) return;
    if (was_removed) throw UsageError(translatable("An owner has removed you from this contest."));
    member.role = contest::Role::contestant;
    member.joined = time;
  };
}

db::MemberEdit starting_window(const contest::Contest& contest, Instant time) {
  return [&contest, time](contest::Member& member) {
    if (member.started) return;
    if (!contest.window) throw UsageError(translatable("This contest has no personal clock."));
    if (contest::phase_at(contest, time) == contest::Phase::before)
      throw UsageError(translatable("The contest has not started."));
    if (contest::longest_period(contest, member).has_ended(time))
      throw UsageError(translatable("The contest is over."));
    member.started = time;
  };
}

db::MemberEdit starting_virtual_run(const contest::Contest& contest, Instant time) {
  return [&contest, time](contest::Member& member) {
    if (member.virtual_start) return;
    if (!contest::allows_practice(contest, time) || !contest::virtual_length(contest) ||
        !contest::longest_period(contest, member).has_ended(time))
      throw UsageError(translatable("This contest cannot be taken virtually now."));
    member.virtual_start = time;
  };
}

db::MemberEdit extending(const contest::Contest& contest, std::vector<std::string> slugs,
                         Milliseconds extra, bool adds) {
  return [&contest, slugs = std::move(slugs), extra, adds](contest::Member& member) {
    if (member.role != contest::Role::contestant)
      throw UsageError(translatable("Only a contestant of this contest can be given extra time."));
    if (member.is_in_team())
      throw UsageError(translatable("Give the extra time to this user's team."));
    const auto has_deadline = [&](const contest::ContestProblem& problem) {
      return (problem.rules.due || problem.rules.closes) &&
             (slugs == std::vector<std::string>{""} || std::ranges::count(slugs, problem.slug) > 0);
    };
    if (extra > Milliseconds() && !contest.end && !contest.window &&
        std::ranges::none_of(contest.problems, has_deadline))
      throw UsageError(translatable("There is no deadline or end, so nobody needs extra time."));
    for (const std::string& slug : slugs) {
      Milliseconds& total = member.extra_time[slug];
      total = adds ? total + extra : extra;
      if (total > std::chrono::days(3650))
        throw UsageError(translatable("Extra time can be at most 3650 days."));
      if (total == Milliseconds()) member.extra_time.erase(slug);
    }
  };
}

FoundUsers find_users(db::Database& database, const std::vector<std::string>& names) {
  FoundUsers found;
  for (const std::string& name : names) {
    if (const auto user = db::find_user(database, name)) {
      found.ids.push_back(user->id);
    } else {
      found.unknown.push_back(name);
    }
  }
  return found;
}

}  // namespace arbitro::service
