// An in-memory copy of what nearly every page of one contest needs.
#pragma once

#include "contest/message.hpp"
#include "service/loaded_contest.hpp"
#include "web/setup.hpp"

namespace arbitro::web {

using service::SiteProblem;

struct Snapshot : service::LoadedContest {
  std::vector<contest::Message> messages;
  std::vector<KnownLanguage> languages;  ///< The languages that the contest allows.

  std::vector<KnownLanguage> languages_for(const SiteProblem& problem) const;
  /// Returns whether the problem has standings of its own, by speed, beside the overall ones.
  bool has_own_board(const SiteProblem& problem) const;
};

Snapshot load_snapshot(db::Database& database, const contest::Contest& contest,
                       const SiteSetup& setup);

}  // namespace arbitro::web
