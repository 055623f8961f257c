// The small part of the database that nearly every page needs, as it was at one moment.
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
  std::vector<KnownLanguage> languages;  ///< Those that are allowed.
  bool has_chosen_languages = false;     ///< An admin has overruled the contest's file.
  bool is_freeze_lifted = false;

  /// Null if the contest does not have it.
  const SiteProblem* problem(const std::string& slug) const;
  std::string name_of(contest::Id user) const;
  std::vector<KnownLanguage> languages_for(const SiteProblem& problem) const;
};

/// Reads again the part that a change of this kind concerns.
void update(Snapshot& snapshot, db::Change::Kind kind, db::Database& database,
            const SiteSetup& setup);

}  // namespace arbitro::web
