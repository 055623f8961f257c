// Changes to teams that both the pages and the commands make.
#pragma once

#include "db/teams.hpp"

namespace arbitro::service {

/// A team's details as somebody typed them. Whatever is absent stays as it is. An organisation or
/// a group is given by its id or its name, and is added to the contest if it is new.
struct TeamDetails {
  std::optional<std::string> label;
  std::optional<std::string> location;
  std::optional<std::string> organization;
  std::optional<std::vector<std::string>> groups;
  std::optional<bool> is_unofficial;

  /// Serves as a db::TeamDraft::edit.
  void operator()(contest::Team& team, contest::Affiliations& affiliations) const;
};

/// Gives the contest `copy` the teams that take part in `original`, with the same members.
void copy_teams(db::Database& database, const contest::Contest& original, contest::Id copy,
                contest::Id actor);

/// Returns the gradebook with each team's row replaced by a copy for each of its members.
/// `students` are the participants from whom `book` was made.
Gradebook by_member(db::Database& database, contest::Id contest,
                    const std::vector<contest::Participant>& students, Gradebook book);

}  // namespace arbitro::service
