#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/folding.hpp"
#include "service/team_import/matching.hpp"

namespace arbitro::service {
namespace {

class TeamMatcher {
 public:
  TeamMatcher(const std::vector<db::ListedTeam>& stored, TeamImport& plan,
              contest::Mistakes& mistakes)
      : stored_(stored), plan_(plan), mistakes_(mistakes) {
    for (const db::ListedTeam& one : stored) {
      by_id_.emplace(case_folded(one.team.user.name), &one.team);
      by_number_.emplace(contest::without_leading_zeros(one.team.user.name), &one.team);
      by_name_.emplace(case_folded(one.team.user.display_name), &one.team);
      used_ids_.insert(case_folded(one.team.user.name));
    }
    for (const PlannedTeam& team : plan.teams) {
      if (team.entry.id.empty()) continue;
      used_ids_.insert(case_folded(team.entry.id));
      listed_names_.insert(case_folded(team.entry.name));
    }
  }

  void match() {
    for (PlannedTeam& team : plan_.teams) {
      if (!team.entry.id.empty()) match_by_id(team);
    }
    for (PlannedTeam& team : plan_.teams) {
      if (team.entry.id.empty()) match_by_name(team);
    }
    for (PlannedTeam& team : plan_.teams) {
      if (team.entry.id.empty()) match_name_with_ids(team);
      if (team.stored == 0) apply_details(team.entry, team.details);
    }
    if (stored_.size() + plan_.counts().added_teams > contest::most_teams)
      throw UsageError(fmt::format("a contest can have at most {} teams", contest::most_teams));
    warn_about(plan_, "these teams get new names", std::move(renamed_));
    warn_of_unlisted();
  }

 private:
  void take(PlannedTeam& team, const contest::Participant& stored) {
    contest::TeamEntry& entry = team.entry;
    const contest::User& user = stored.user;
    if (const auto [first, is_new] = taken_.emplace(user.id, entry.at); !is_new) {
      mistakes_.add(entry.at.says(
          fmt::format("the team {} is also on line {} of {}", quoted_excerpt(user.display_name),
                      first->second.line, printable(first->second.file)),
          "remove one, or give each an id of its own"));
    }
    entry.id = user.name;
    if (entry.name.empty()) entry.name = user.display_name;
    if (entry.name != user.display_name)
      renamed_.push_back(quoted_excerpt(user.display_name) + " → " + quoted_excerpt(entry.name));
    team.stored = user.id;
    team.details = stored.member.team.value();
    apply_details(entry, team.details);
    team.is_changed = entry.name != user.display_name || team.details != stored.member.team;
  }

  void match_by_id(PlannedTeam& team) {
    const contest::TeamEntry& entry = team.entry;
    const auto numbered = by_number_.find(contest::without_leading_zeros(entry.id));
    if (const auto found = by_id_.find(case_folded(entry.id)); found != by_id_.end()) {
      describes_teams_ = describes_teams_ || !entry.name.empty();
      take(team, *found->second);
    } else if (!entry.name.empty()) {
      describes_teams_ = true;
    } else if (numbered != by_number_.end()) {
      take(team, *numbered->second);
    } else {
      mistakes_.add(entry.at.says("no team has the id " + quoted_excerpt(entry.id),
                                  "import the list of teams together with this one"));
    }
  }

  void match_by_name(PlannedTeam& team) {
    describes_teams_ = true;
    const contest::TeamEntry& entry = team.entry;
    const auto [first, end] = by_name_.equal_range(case_folded(entry.name));
    if (listed_names_.contains(case_folded(entry.name)) || std::distance(first, end) > 1) {
      mistakes_.add(entry.at.says("several teams are called " + quoted_excerpt(entry.name),
                                  "give this one its id, in a column 'team id'"));
    } else if (first != end) {
      take(team, *first->second);
    }
  }

  /// The column of names may hold a stored team's id. A new team whose name is like an id needs an
  /// id now, or db::save_teams() might take that name for the id of another team.
  void match_name_with_ids(PlannedTeam& team) {
    contest::TeamEntry& entry = team.entry;
    const std::string name = case_folded(entry.name);
    const auto found = by_id_.find(name);
    if (found != by_id_.end() && !taken_.contains(found->second->user.id)) {
      entry.name.clear();
      take(team, *found->second);
      return;
    }
    const bool is_like_an_id = name.starts_with("team") && contest::is_icpc_id(name);
    if (!is_like_an_id && !used_ids_.contains(name)) return;
    entry.id = name;
    while (!used_ids_.insert(entry.id).second) entry.id = fmt::format("team{}", ++last_number_);
  }

  void warn_of_unlisted() {
    if (!describes_teams_) return;
    std::vector<std::string> names;
    for (const db::ListedTeam& one : stored_) {
      if (!taken_.contains(one.team.user.id))
        names.push_back(fmt::format("{} (id {})", quoted_excerpt(one.team.user.display_name),
                                    one.team.user.name));
    }
    warn_about(plan_, "these teams are not on the list, and stay as they are", std::move(names),
               "to rename a team, list it with its id");
  }

  const std::vector<db::ListedTeam>& stored_;
  TeamImport& plan_;
  contest::Mistakes& mistakes_;
  std::map<std::string, const contest::Participant*> by_id_;
  std::map<std::string, const contest::Participant*> by_number_;
  std::multimap<std::string, const contest::Participant*> by_name_;
  std::set<std::string> listed_names_;  ///< Those of the teams that are listed with ids.
  std::set<std::string> used_ids_;
  std::size_t last_number_ = 0;
  std::map<contest::Id, contest::FileLine> taken_;
  std::vector<std::string> renamed_;
  bool describes_teams_ = false;
};

}  // namespace

void match_teams(const std::vector<db::ListedTeam>& stored, TeamImport& plan,
                 contest::Mistakes& mistakes) {
  TeamMatcher(stored, plan, mistakes).match();
}

void apply_details(const contest::TeamEntry& entry, contest::Team& details) {
  details.label = entry.label.value_or(details.label);
  details.location = entry.location.value_or(details.location);
  details.icpc_id = entry.icpc_id.value_or(details.icpc_id);
  details.is_unofficial = entry.is_unofficial.value_or(details.is_unofficial);
  if (entry.organization) details.organization = entry.organization->id;
  if (!entry.groups) return;
  details.groups.clear();
  std::set<std::string_view> seen;
  for (const contest::Group& group : *entry.groups) {
    if (seen.insert(group.id).second) details.groups.push_back(group.id);
  }
}

void warn_about(TeamImport& plan, const std::string& what, std::vector<std::string> names,
                const std::string& remedy) {
  constexpr std::size_t most_shown = 20;
  if (names.empty()) return;
  const std::string total =
      names.size() > most_shown ? fmt::format(" ({} in all)", names.size()) : "";
  plan.warnings.push_back(
      {"", 0, what + ": " + join_some(std::move(names), most_shown) + total, remedy});
}

}  // namespace arbitro::service
