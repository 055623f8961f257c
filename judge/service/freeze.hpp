// Keeps a change of settings from revealing frozen results. For example, a freeze defined as one
// hour before the end would otherwise move when the contest is extended.
#pragma once

#include "contest/contest.hpp"
#include "db/submissions.hpp"

namespace arbitro::service {

/// Returns the start of the contest's freeze, if that is hiding any result now.
inline std::optional<Instant> active_freeze(db::Database& database,
                                            const contest::Contest& contest) {
  const bool hides = contest.freeze && !contest.is_freeze_lifted &&
                     db::has_submission_since(database, contest.id, *contest.freeze);
  return hides ? contest.freeze : std::nullopt;
}

/// Returns whether the settings would show results that the `active` freeze hides.
inline bool would_reveal(const contest::Settings& settings, std::optional<Instant> active) {
  return active && settings.start <= active && (!settings.end || *active < *settings.end) &&
         (!settings.freeze || settings.freeze > active);
}

}  // namespace arbitro::service
