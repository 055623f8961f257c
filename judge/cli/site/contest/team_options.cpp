#include "cli/site/contest/team_options.hpp"

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "contest/event.hpp"

namespace arbitro::cli {

void TeamOptions::declare(OptionList& options) {
  const auto text = [&](const char* name, std::optional<std::string>& target, const char* help) {
    options.parsed(name, "NAME", target, help, "text",
                   [](const std::string& written) { return std::optional(written); });
  };
  text("--team", name_, "For enrol: the name or id of a team, which is made if it is new");
  options.flag("--no-team", leaves_team_, "For enrol: take the users out of their teams").excludes =
      "--team";
  text("--organization", details_.organization, "With --team: its school, university or company");
  options.list("--group", "NAME", groups_, "With --team: a site or division; give all of them");
  text("--label", details_.label, "With --team: a short mark, such as its table's number");
  text("--location", details_.location, "With --team: where it sits");
  options.flag("--unofficial", is_unofficial_, "With --team: it takes no rank or medal");
  options.flag("--official", is_official_, "With --team: undo --unofficial").excludes =
      "--unofficial";
}

bool TeamOptions::has_details() const {
  return details_.organization || details_.label || details_.location || !groups_.empty() ||
         is_unofficial_ || is_official_;
}

void TeamOptions::require_consistent() const {
  if (has_details() && !has_team())
    throw UsageError("an organisation, a group, a label, a location and --unofficial need --team");
}

TeamOptions::Outcome TeamOptions::enrol(db::Database& database, const contest::Contest& contest,
                                        const std::vector<contest::Id>& users) const {
  service::TeamDetails details = details_;
  if (!groups_.empty()) details.groups = groups_;
  if (is_unofficial_ || is_official_) details.is_unofficial = is_unofficial_;
  const db::TeamDraft draft{"", std::string(trim(name_.value())), details, users};
  const db::SavedTeams saved =
      db::save_teams(database, contest.id, {}, {draft}, contest::command_line);
  const contest::User& team = saved.teams.at(0);

  const char* done = saved.changed > 0 ? "Updated" : "Kept";
  std::string text = fmt::format("{} the team {} ({}) in {}", saved.added > 0 ? "Added" : done,
                                 team.display_name, team.name, contest.slug);
  if (saved.joined > 0) text += ", and enrolled " + counted(saved.joined, "user") + " in it";
  if (saved.joined < users.size())
    text += fmt::format("; {} enrolled already", users.size() - saved.joined);
  if (saved.moved_submissions > 0)
    text += "\nIt takes over " + counted(saved.moved_submissions, "earlier submission");
  return {{{"contest", contest.slug},
           {"changed", saved.joined},
           {"team", {{"id", team.name}, {"name", team.display_name}, {"added", saved.added > 0}}},
           {"moved_submissions", saved.moved_submissions}},
          text};
}

report::Json teams_json(const contest::Contest& contest, const std::vector<db::ListedTeam>& teams) {
  const auto team_json = [&](const db::ListedTeam& listed) {
    const contest::Team& team = listed.team.member.team.value();
    return report::Json{{"id", listed.team.user.name},
                        {"name", listed.team.user.display_name},
                        {"label", team.label},
                        {"location", team.location},
                        {"organization", contest.affiliations.organization_name(team)},
                        {"groups", contest.affiliations.group_names(team)},
                        {"unofficial", team.is_unofficial},
                        {"removed", listed.team.member.role != contest::Role::contestant},
                        {"members", listed.logins()}};
  };
  return {{"contest", contest.slug}, {"teams", report::array_of(teams, team_json)}};
}

report::Table teams_table(const contest::Contest& contest,
                          const std::vector<db::ListedTeam>& teams) {
  report::Table table({"id", "name", "organisation", "groups", "members", "status"}, "llllll");
  for (const db::ListedTeam& listed : teams) {
    const auto& [user, member] = listed.team;
    const contest::Team& team = member.team.value();
    const char* status = team.is_unofficial ? "unofficial" : "";
    table.add({{user.name},
               {user.display_name},
               {contest.affiliations.organization_name(team)},
               {join(contest.affiliations.group_names(team), "; ")},
               {join(listed.logins(), ", ")},
               {member.role == contest::Role::contestant ? status : "removed"}});
  }
  return table;
}

}  // namespace arbitro::cli
