#include "contest/team_lists/collector.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/encoding.hpp"
#include "base/text/folding.hpp"
#include "base/text/name_words.hpp"
#include "contest/user_list.hpp"

namespace arbitro::contest {

void Mistakes::add(Diagnostic mistake) {
  all_.push_back(std::move(mistake));
  if (all_.size() < 100) return;
  all_.push_back({"", 0, "there may be more errors than these", ""});
  throw TooManyMistakes(all_);
}

void Mistakes::throw_if_any() const {
  if (!all_.empty()) throw PackageError(all_);
}

std::string listed_text(std::string_view text) {
  return composed(people::with_single_spaces(text));
}

std::optional<bool> yes_or_no(const std::string& text) {
  const std::string word = " " + case_folded(text) + " ";
  if (contains(text, " ")) return std::nullopt;
  if (contains(" yes y true 1 x unofficial si sì sí vero ja wahr oui vrai ", word)) return true;
  if (text.empty() || contains(" no n false 0 - official falso nein falsch non faux ", word))
    return false;
  return std::nullopt;
}

void TeamCollector::check(const FileLine& at, const std::string& what,
                          const std::optional<std::string>& cause) {
  if (cause) refuse(at.says(what + ": " + *cause));
}

void TeamCollector::check_id(const FileLine& at, const std::string& what, const std::string& id) {
  if (is_icpc_id(id)) return;
  refuse(at.says(id.empty() ? what + " has no id"
                            : fmt::format("{} cannot have the id {}", what, quoted_excerpt(id)),
                 "give it one of up to 36 letters, digits, '_', '-' and '.'"));
}

void TeamCollector::check_text(const FileLine& at, const std::string& what,
                               const std::string& text) {
  if (!objection_to_display_name(text)) return;
  refuse(at.says(fmt::format("the {} {} is not one line of text of up to 200 bytes", what,
                             quoted_excerpt(text)),
                 "shorten it, or type it again"));
}

void TeamCollector::check_details(const FileLine& at, Organization& organization) {
  check_text(at, "organisation", organization.name);
  check_text(at, "organisation", organization.formal_name);
  check_text(at, "ICPC id", organization.icpc_id);
  std::string& country = organization.country;
  if (!country.empty() && (country.size() != 3 || !std::ranges::all_of(country, is_letter))) {
    warn(at.says("the country " + quoted_excerpt(country) + " was left out",
                 "write its code of three letters, such as ITA"));
    country.clear();
  }
  country = upper_case(country);
}

void TeamCollector::check_login(const LoginEntry& login) {
  require_at_most(login.at, ++logins_, most_listed_logins, "logins");
  const NewUser& user = login.user;
  const std::string who =
      "the login " + quoted_excerpt(user.name.empty() ? user.display_name : user.name);
  if (!user.name.empty()) {
    check(login.at, who, objection_to_name(user.name));
    require_first(login.at, "user name", user.name);
  }
  check(login.at, who, objection_to_display_name(user.display_name));
  check(login.at, who, objection_to_contact(user.contact));
  if (!user.contact.id_number.empty())
    require_first(login.at, "student id", user.contact.id_number);
  if (user.password.empty()) return;
  if (const auto cause = objection_to_listed_password(user.password))
    refuse(login.at.says(*cause, "change it, or leave it empty to have one made"));
}

void TeamCollector::require_first(const FileLine& at, const std::string& kind,
                                  const std::string& key) {
  const auto [first, is_new] = seen_.try_emplace({kind, case_folded(key)}, at);
  if (is_new || key.empty()) return;
  const FileLine& other = first->second;
  refuse(
      at.says(fmt::format("the {} {} is also on line {}{}", kind, quoted_excerpt(key), other.line,
                          other.file == at.file ? "" : " of " + printable(other.file)),
              kind == "team" ? "remove one, or give each an id in a column 'team id'"
                             : "make the two differ in more than case, or remove one"));
}

void TeamCollector::require_at_most(const FileLine& at, std::size_t count, std::size_t most,
                                    const char* what) {
  if (count <= most) return;
  throw TooManyMistakes(at.says(fmt::format("the list is over the limit of {} {}", most, what)));
}

void TeamCollector::add_organization(const FileLine& at, Organization organization) {
  require_at_most(at, list_.affiliations.organizations.size() + 1, most_teams, "organisations");
  check_id(at, "an organisation", organization.id);
  require_first(at, "organisation id", organization.id);
  if (organization.name.empty()) organization.name = organization.formal_name;
  if (organization.name.empty()) refuse(at.says("an organisation has no name", "give it one"));
  check_details(at, organization);
  list_.affiliations.organizations.push_back(std::move(organization));
}

void TeamCollector::add_group(const FileLine& at, Group group, bool is_hidden) {
  require_at_most(at, list_.affiliations.groups.size() + 1, most_teams, "groups");
  check_id(at, "a group", group.id);
  require_first(at, "group id", group.id);
  check(at, "the group " + quoted_excerpt(group.id), objection_to_team_name(group.name));
  check_text(at, "type", group.type);
  check_text(at, "ICPC id", group.icpc_id);
  if (is_hidden) {
    hidden_groups_.insert(group.id);
    warn(
        at.says(fmt::format("the group {} is hidden, but the standings hide no team; those of its "
                            "teams that are imported with it become unofficial",
                            quoted_excerpt(group.name))));
  }
  list_.affiliations.groups.push_back(std::move(group));
}

void TeamCollector::add_team(TeamEntry team, bool is_hidden) {
  const FileLine& at = team.at;
  require_at_most(at, list_.teams.size() + 1, most_teams, "teams");
  const std::string who = "the team " + quoted_excerpt(team.id.empty() ? team.name : team.id);
  if (!team.id.empty()) check(at, who, objection_to_team_id(team.id));
  if (!team.name.empty()) check(at, who, objection_to_team_name(team.name));
  require_first(at, team.id.empty() ? "team" : "team id", team.id.empty() ? team.name : team.id);
  check_text(at, "label", team.label.value_or(""));
  check_text(at, "location", team.location.value_or(""));
  check_text(at, "ICPC id", team.icpc_id.value_or(""));
  if (team.organization) {
    if (!team.organization->id.empty()) check_id(at, "an organisation", team.organization->id);
    check_details(at, *team.organization);
  }
  for (const Group& group : team.groups.value_or(std::vector<Group>())) {
    if (group.name.empty()) check_id(at, "a group", group.id);
    check_text(at, "group", group.name);
  }
  for (const LoginEntry& login : team.logins) check_login(login);
  if (is_hidden) hidden_teams_.insert(team.id);
  list_.teams.push_back(std::move(team));
}

void TeamCollector::add_account(LoginEntry login, const std::string& type,
                                const std::string& team_id) {
  const std::map<std::string, Role> roles{{"team", Role::contestant},
                                          {"judge", Role::assistant},
                                          {"jury", Role::assistant},
                                          {"admin", Role::owner}};
  const std::string who = quoted_excerpt(login.user.name);
  if (login.user.name.empty() || type.empty()) {
    refuse(login.at.says("an account needs a username and a type",
                         "the types are team, judge and admin"));
    return;
  }
  const auto role = roles.find(lower_case(type));
  if (role == roles.end()) {
    require_at_most(login.at, ++logins_, most_listed_logins, "logins");
    skipped_accounts_.push_back(fmt::format("{} of type {}", who, quoted_excerpt(type)));
    return;
  }
  login.role = role->second;
  if (login.user.display_name == login.user.name) login.user.display_name.clear();
  check_login(login);
  if (login.role != Role::contestant) {
    list_.staff.push_back(std::move(login));
  } else if (const auto cause = objection_to_team_id(team_id); !cause) {
    team_accounts_.emplace_back(team_id, std::move(login));
  } else if (team_id.empty()) {
    refuse(login.at.says(fmt::format("the account {} names no team", who),
                         "give it a team_id or, in a .tsv file, end its username with the team's "
                         "number"));
  } else {
    check(login.at, "the account " + who, cause);
  }
}

void TeamCollector::attach_accounts() {
  std::map<std::string, std::size_t> by_id;
  for (std::size_t index = 0; index < list_.teams.size(); ++index)
    by_id.emplace(case_folded(list_.teams[index].id), index);
  for (std::size_t index = 0; index < list_.teams.size(); ++index)
    by_id.emplace(without_leading_zeros(list_.teams[index].id), index);
  for (auto& [id, login] : team_accounts_) {
    auto found = by_id.find(case_folded(id));
    if (found == by_id.end())
      found = by_id.emplace(without_leading_zeros(id), list_.teams.size()).first;
    if (found->second == list_.teams.size()) {
      require_at_most(login.at, list_.teams.size() + 1, most_teams, "teams");
      list_.teams.push_back({.at = login.at, .id = id});
    }
    list_.teams[found->second].logins.push_back(std::move(login));
  }
}

void TeamCollector::mark_hidden_teams() {
  const auto is_hidden = [&](const Group& group) { return hidden_groups_.contains(group.id); };
  std::vector<std::string> names;
  for (TeamEntry& team : list_.teams) {
    if (!hidden_teams_.contains(team.id) &&
        std::ranges::none_of(team.groups.value_or(std::vector<Group>()), is_hidden))
      continue;
    team.is_unofficial = true;
    names.push_back(quoted_excerpt(team.name));
  }
  if (!names.empty())
    warn({"", 0,
          "these hidden teams are unofficial, but the standings list them: " + join_some(names)});
}

void TeamCollector::warn_of_similar_names() {
  std::map<std::string, const TeamEntry*> by_words;
  for (const TeamEntry& team : list_.teams) {
    const std::string words = join(unaccented_words(team.name), "");
    if (!team.id.empty() || words.empty()) continue;
    if (const auto [first, is_new] = by_words.emplace(words, &team); !is_new) {
      warn(team.at.says(fmt::format("{} and {} are read as two teams",
                                    quoted_excerpt(first->second->name), quoted_excerpt(team.name)),
                        "if they are one, spell its name in one way"));
    }
  }
}

TeamList TeamCollector::finish() {
  attach_accounts();
  mistakes_.throw_if_any();
  mark_hidden_teams();
  warn_of_similar_names();
  if (!skipped_accounts_.empty()) {
    warn({"", 0,
          fmt::format("skipped {} for which there is no role: {}",
                      counted(skipped_accounts_.size(), "account"),
                      join_some(skipped_accounts_, 20))});
  }
  return std::move(list_);
}

}  // namespace arbitro::contest
