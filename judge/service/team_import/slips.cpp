#include "service/team_import/slips.hpp"

#include "db/teams.hpp"

namespace arbitro::service {
namespace {

Slip team_slip(const contest::NewUser& user, const std::string& name, const contest::Team& team,
               const contest::Affiliations& affiliations) {
  return {user, name, team.label, team.location, affiliations.organization_name(team)};
}

}  // namespace

std::vector<Slip> slips_of(const TeamImport& plan) {
  std::vector<Slip> slips;
  for (const PlannedTeam& team : plan.teams) {
    for (const PlannedLogin& login : team.logins)
      slips.push_back(
          team_slip(login.entry.user, team.entry.name, team.details, plan.affiliations));
  }
  for (const PlannedLogin& login : plan.staff) slips.push_back({login.entry.user});
  std::erase_if(slips, [](const Slip& slip) { return slip.user.password.empty(); });
  return slips;
}

std::vector<Slip> slips_of(db::Database& database, const contest::Contest& contest,
                           const std::vector<contest::NewUser>& users) {
  const std::vector<db::ListedTeam> teams = db::list_teams(database, contest.id);
  std::map<std::string, const contest::Participant*> team_of;
  for (const db::ListedTeam& listed : teams) {
    for (const contest::User& member : listed.members) team_of[member.name] = &listed.team;
  }
  std::vector<Slip> slips;
  slips.reserve(users.size());
  for (const contest::NewUser& user : users) {
    const contest::Participant* team = team_of[user.name];
    slips.push_back(team == nullptr ? Slip{user}
                                    : team_slip(user, team->user.display_name,
                                                team->member.team.value(), contest.affiliations));
  }
  return slips;
}

}  // namespace arbitro::service
