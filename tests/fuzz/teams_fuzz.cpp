// The input is read as each kind of file that lists teams.

#include <algorithm>
#include <set>

#include "base/errors.hpp"
#include "base/text/folding.hpp"
#include "contest/team_lists/team_list.hpp"
#include "target.hpp"

namespace fuzz {
namespace {

namespace contest = arbitro::contest;

void check_login(const contest::LoginEntry& login, std::set<std::string>& names) {
  const contest::NewUser& user = login.user;
  require((user.name.empty() || !contest::objection_to_name(user.name)) &&
              !contest::objection_to_display_name(user.display_name) &&
              (user.password.empty() || !contest::objection_to_password(user.password)),
          "every account can be made");
  require(!user.is_admin && login.role <= contest::Role::owner, "nobody becomes an admin");
  require(user.name.empty() || names.insert(arbitro::case_folded(user.name)).second,
          "no two logins share a name");
}

void check_list(const contest::TeamList& list) {
  std::set<std::string> names;
  std::set<std::string> ids;
  for (const contest::TeamEntry& team : list.teams) {
    require(!team.id.empty() || !team.name.empty(), "a team has an id or a name");
    require(team.id.empty() || (!contest::objection_to_team_id(team.id) &&
                                ids.insert(arbitro::case_folded(team.id)).second),
            "a team's id is valid and unique");
    for (const std::string& text : {team.name, team.label.value_or(""), team.location.value_or("")})
      require(!contest::objection_to_display_name(text), "a team's details can be stored");
    for (const contest::LoginEntry& login : team.logins) check_login(login, names);
  }
  for (const contest::LoginEntry& login : list.staff) {
    require(!login.user.name.empty(), "each of the staff has a user name");
    check_login(login, names);
  }
  const auto is_valid = [](const auto& one) {
    return contest::is_icpc_id(one.id) && !contest::objection_to_team_name(one.name);
  };
  require(std::ranges::all_of(list.affiliations.groups, is_valid) &&
              std::ranges::all_of(list.affiliations.organizations, is_valid),
          "every group and organisation can be stored");
}

}  // namespace

void try_input(std::string_view input) {
  for (const char* name : {"teams.csv", "teams.json", "groups.json", "organizations.json",
                           "accounts.json", "accounts.yaml"}) {
    try {
      check_list(contest::parse_team_files({{name, std::string(input)}}));
    } catch (const arbitro::PackageError& error) {
      require(!error.diagnostics().empty(), "a refusal gives a cause");
    }
  }
}

}  // namespace fuzz
