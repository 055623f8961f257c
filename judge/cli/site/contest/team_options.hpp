// The parts of `arbitro contest` that are about teams.
#pragma once

#include "cli/options.hpp"
#include "report/json/parts.hpp"
#include "report/text/table.hpp"
#include "service/teams.hpp"

namespace arbitro::cli {

/// The options with which `contest enrol` puts users into a team, and describes that team.
class TeamOptions {
 public:
  void declare(OptionList& options);

  bool has_team() const { return name_.has_value(); }
  bool leaves_team() const { return leaves_team_; }
  bool is_any_given() const { return has_team() || leaves_team_ || has_details(); }

  /// Throws UsageError if a team's details are given without --team.
  void require_consistent() const;

  struct Outcome {
    report::Json json;
    std::string text;
  };

  /// Adds or updates the team, and enrols `users` in it.
  Outcome enrol(db::Database& database, const contest::Contest& contest,
                const std::vector<contest::Id>& users) const;

 private:
  bool has_details() const;

  std::optional<std::string> name_;
  service::TeamDetails details_;
  std::vector<std::string> groups_;
  bool is_unofficial_ = false;
  bool is_official_ = false;
  bool leaves_team_ = false;
};

report::Json teams_json(const contest::Contest& contest, const std::vector<db::ListedTeam>& teams);
report::Table teams_table(const contest::Contest& contest,
                          const std::vector<db::ListedTeam>& teams);

}  // namespace arbitro::cli
