// The site's access rules: who may see or do what, in each phase of a contest. Every route names
// one Access rule.
#pragma once

#include <optional>

#include "contest/member.hpp"
#include "web/denial.hpp"

namespace arbitro::web {

struct Visit;

enum class Access {
  anyone,
  registering,  ///< Anyone, if any contest allows registration.
  user,
  creating,  ///< Admins, and the owners of any contest.
  admin,
  // The rules below need a contest.
  about,     ///< Anyone who may know that the contest exists.
  overview,  ///< Members, users who may join, and also visitors if anyone can register to take
             ///< part.
  problems,  ///< Like `overview` without those who may join, and only once their time has started.
  submitting,  ///< Members, while the contest accepts their submissions.
  standings,   ///< Whoever the contest's settings allow to see the standings.
  events,      ///< Members, and also others if the standings are public.
  member,
  staff,
  owner
};

/// Returns whether somebody with this role may know that the contest exists.
bool is_listed_for(const contest::Contest& contest, contest::Role role);

/// Returns whether somebody may read the contest's problems at `time`.
bool may_read_problems(const contest::Contest& contest, contest::Role role,
                       const contest::Member& member, Instant time);

std::optional<Denial> denial_of(Access access, const Visit& visit);

}  // namespace arbitro::web
