// What decides which objects a contest has in the Contest API, and who sees them.
#pragma once

#include "icpc/notation.hpp"
#include "service/loaded_contest.hpp"

namespace arbitro::icpc {

struct Language {
  std::string id;  ///< Arbitro's own id.
  std::string name;
  std::vector<std::string> extensions;
  bool is_installed = false;
};

/// Returns why the Contest API cannot express a contest with these settings, if it cannot.
std::optional<std::string> objection_to_settings(const contest::Contest& contest);

/// Like objection_to_settings(), but also considers how the problems are scored.
std::optional<std::string> objection_to_contest(const service::LoadedContest& loaded);

/// A contest to which there is no objection, at one moment.
struct Setting {
  const service::LoadedContest& loaded;
  Instant time;
  std::optional<Instant> thawed;
  /// Those who have a row in the standings, by User::id.
  std::map<contest::Id, contest::Participant> teams;

  const contest::Contest& contest() const { return loaded.contest; }
  bool is_pass_fail() const { return loaded.scoring == contest::Scoring::icpc; }
  bool has_started() const { return time >= contest().start; }
  bool has_ended() const { return time >= contest().end; }
  Milliseconds since_start(Instant moment) const { return moment - contest().start.value(); }

  /// Returns whether anybody but the staff sees the standings. Spectators can use the API only if
  /// they may see the standings, so this holds for them and for contestants alike.
  bool has_public_standings() const {
    return has_started() && contest().standings_for <= contest::Role::contestant;
  }

  /// Returns whether the freeze hides the result of a submission from this time.
  bool withholds(Instant submitted) const {
    return contest().freeze && !contest().is_freeze_lifted && submitted >= *contest().freeze;
  }
};

/// Returns the setting without its teams.
Setting setting_at(db::Database& database, const service::LoadedContest& loaded, Instant time);

inline Audience audience_of(int kinds) { return {kinds, "", ""}; }
inline Audience members_of(const std::string& team) { return {readers::contestants, team, ""}; }
inline Audience rivals_of(const std::string& team) { return {readers::all_but_staff, "", team}; }

}  // namespace arbitro::icpc
