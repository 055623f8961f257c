#include "web/admin/team_forms.hpp"

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "service/teams.hpp"
#include "web/addresses.hpp"
#include "web/membership.hpp"
#include "web/pages/page_parts.hpp"

namespace arbitro::web {
namespace {

using FieldTexts = std::vector<std::pair<const char*, std::string>>;

FieldTexts stored_texts(const Visit& visit, const contest::Participant* stored) {
  const contest::Affiliations& affiliations = visit.contest().affiliations;
  const contest::Team team = stored != nullptr ? stored->member.team.value() : contest::Team();
  return {{"name", stored != nullptr ? stored->user.display_name : ""},
          {"label", team.label},
          {"location", team.location},
          {"organization", affiliations.organization_name(team)},
          {"groups", join(affiliations.group_names(team), "; ")},
          {"unofficial", team.is_unofficial ? "yes" : ""}};
}

}  // namespace

views::Values team_fields(const Visit& visit, const contest::Participant* team) {
  const bool was_sent = !visit.form.values("name").empty();
  views::Values typed{{"members", clean_text(visit.form.value("members"))}};
  views::Values was;
  for (const auto& [key, stored] : stored_texts(visit, team)) {
    typed.emplace_back(key, was_sent ? visit.form.value(key) : stored);
    was.emplace_back(key, was_sent ? visit.form.value(std::string("was_") + key) : stored);
  }
  const auto name = [](const contest::Organization& one) { return views::Value(one.name); };
  return {{"typed", typed},
          {"was", was},
          {"organizations", views::list_of(visit.contest().affiliations.organizations, name)}};
}

db::TeamDraft team_sent(const Visit& visit, const contest::Participant* team) {
  const auto edited = [&](const std::string& key) -> std::optional<std::string> {
    std::string text(trim(visit.form.value(key)));
    if (text == visit.form.value("was_" + key)) return std::nullopt;
    return text;
  };
  service::TeamDetails details{edited("label"), edited("location"), edited("organization")};
  if (const auto groups = edited("groups")) details.groups = split(*groups, ';');
  if (const auto unofficial = edited("unofficial")) details.is_unofficial = !unofficial->empty();
  if (trim(visit.form.value("name")).empty()) throw bad_request("The name is empty.");
  return {team != nullptr ? team->user.name : "", edited("name").value_or(""), details,
          users_listed(visit, "members")};
}

contest::Id save_team(const Visit& visit, const db::TeamDraft& draft) {
  const contest::Id contest = visit.contest().id;
  const contest::Id team =
      db::save_teams(visit.database(), contest, {}, {draft}, visit.user_id()).teams.at(0).id;
  visit.site.cache.refresh_contest(contest);
  for (const contest::Id member : draft.members) visit.site.cache.refresh_user(member);
  visit.site.cache.refresh_user(team);
  return team;
}

views::Values team_values(const Visit& visit, const contest::Participant& participant) {
  const auto& [user, member] = participant;
  if (!user.is_team)
    return {{"own_team", member.is_in_team() ? user_link(visit, member.team_id) : views::Value()}};
  const auto link = [&](const contest::User& one) {
    return views::Values{{"address", member_address(visit, one.id)},
                         {"label", one.display_name},
                         {"aside", one.name == one.display_name ? "" : one.name}};
  };
  views::List members;
  for (const db::ListedTeam& listed : db::list_teams(visit.database(), visit.contest().id)) {
    if (listed.team.user.id == user.id) members = views::list_of(listed.members, link);
  }
  return {
      {"is_team", true}, {"team_members", members}, {"fields", team_fields(visit, &participant)}};
}

}  // namespace arbitro::web
