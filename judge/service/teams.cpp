#include "service/teams.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "db/accounts.hpp"

namespace arbitro::service {

void TeamDetails::operator()(contest::Team& team, contest::Affiliations& affiliations) const {
  if (label) team.label = trim(*label);
  if (location) team.location = trim(*location);
  if (organization) {
    const std::string name(trim(*organization));
    team.organization = name.empty() ? "" : affiliations.add_organization(name);
  }
  if (groups) {
    team.groups.clear();
    for (const std::string& group : *groups) {
      const std::string name(trim(group));
      if (!name.empty()) team.groups.push_back(affiliations.add_group(name));
    }
  }
  team.is_unofficial = is_unofficial.value_or(team.is_unofficial);
}

void copy_teams(db::Database& database, const contest::Contest& original, contest::Id copy,
                contest::Id actor) {
  std::vector<db::TeamDraft> drafts;
  for (const auto& [team, members] : db::list_teams(database, original.id)) {
    if (team.member.role != contest::Role::contestant) continue;
    db::TeamDraft& draft =
        drafts.emplace_back(db::TeamDraft{team.user.name, team.user.display_name});
    draft.edit = [details = team.member.team.value()](contest::Team& made, contest::Affiliations&) {
      made = details;
    };
    for (const contest::User& member : members) {
      if (member.id != actor) draft.members.push_back(member.id);
    }
  }
  if (!drafts.empty()) db::save_teams(database, copy, original.affiliations, drafts, actor);
}

Gradebook by_member(db::Database& database, contest::Id contest,
                    const std::vector<contest::Participant>& students, Gradebook book) {
  std::map<contest::Id, std::vector<contest::User>> members;
  for (db::ListedTeam& listed : db::list_teams(database, contest))
    members[listed.team.user.id] = std::move(listed.members);
  std::vector<Gradebook::Student> rows = std::exchange(book.students, {});
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (!students[index].user.is_team) {
      book.students.push_back(std::move(rows[index]));
      continue;
    }
    for (const contest::User& member : members[students[index].user.id]) {
      if (member.is_suspended) continue;
      const contest::Contact contact = db::contact_of(database, member.id);
      Gradebook::Student& row = book.students.emplace_back(rows[index]);
      row.name = member.display_name;
      row.id = contact.id_number;
      row.accounts = Gradebook::Accounts{member.name, contact.email};
    }
  }
  return book;
}

}  // namespace arbitro::service
