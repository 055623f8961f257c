// An in-memory copy of the data that nearly every page needs: problems, users, messages and
// settings. It reflects the database at one moment.
#pragma once

#include <map>

#include "contest/message.hpp"
#include "contest/revision.hpp"
#include "db/changes.hpp"
#include "web/setup.hpp"

namespace arbitro::web {

struct SiteProblem {
  contest::ContestProblem entry;
  contest::Revision revision;

  const std::string& slug() const { return entry.slug; }
  const contest::Handout& handout() const { return revision.handout; }
  const std::string& title() const { return handout().title.empty() ? slug() : handout().title; }
  std::string full_title() const { return entry.label + ". " + title(); }
};

struct Snapshot {
  std::vector<SiteProblem> problems;
  std::map<contest::Id, contest::User> users;
  std::vector<contest::Message> messages;
  std::vector<KnownLanguage> languages;  ///< The languages that the contest allows.
  /// True if an admin has overridden the list of languages in the contest's file.
  bool has_chosen_languages = false;
  bool is_freeze_lifted = false;

  /// Returns the problem with this slug, or null if the contest has no such problem.
  const SiteProblem* problem(const std::string& slug) const;
  std::string name_of(contest::Id user) const;
  std::vector<KnownLanguage> languages_for(const SiteProblem& problem) const;
};

/// Reloads from the database the part of `snapshot` that a change of this kind affects.
void update(Snapshot& snapshot, db::Change::Kind kind, db::Database& database,
            const SiteSetup& setup);

}  // namespace arbitro::web
