#include "icpc/setting.hpp"

#include "db/feed_sources.hpp"

namespace arbitro::icpc {

std::optional<std::string> objection_to_settings(const contest::Contest& contest) {
  if (contest.kind != contest::Kind::contest) return "it is a course or an archive";
  if (!contest.start || !contest.end) return "it needs a start and an end";
  if (contest.window) return "each of its contestants has a clock of their own";
  if (!contest::is_icpc_id(contest.slug)) return "its slug has more than 36 characters";
  return std::nullopt;
}

std::optional<std::string> objection_to_contest(const service::LoadedContest& loaded) {
  if (auto objection = objection_to_settings(loaded.contest)) return objection;
  if (loaded.scoring == contest::Scoring::icpc) return std::nullopt;
  if (loaded.scoring == contest::Scoring::fastest) return "it ranks by speed";
  const auto lacks_maximum = [](const service::SiteProblem& problem) {
    return problem.handout().lower_is_better || problem.handout().max_score == 0;
  };
  if (std::ranges::any_of(loaded.problems, lacks_maximum))
    return "it has a problem without a highest score";
  return std::nullopt;
}

Setting setting_at(db::Database& database, const service::LoadedContest& loaded, Instant time) {
  Setting setting{loaded, time};
  const contest::Contest& contest = loaded.contest;
  if (contest.freeze && time >= *contest.freeze && contest.is_freeze_lifted)
    setting.thawed = std::max(db::last_thaw(database, contest.id), contest.freeze);
  return setting;
}

}  // namespace arbitro::icpc
