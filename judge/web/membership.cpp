#include "web/membership.hpp"

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "service/participation.hpp"

namespace arbitro::web {

void change_memberships(const Visit& visit, const std::vector<contest::Id>& users,
                        const db::MemberEdit& edit) {
  db::edit_members(visit.database(), visit.contest(), users, visit.user_id(), edit);
  for (const contest::Id user : users) visit.site.cache.refresh_user(user);
}

void change_own_membership(Visit& visit, const db::MemberEdit& edit) {
  change_memberships(visit, {visit.participant_id}, edit);
  const auto access = db::find_access(visit.database(), visit.contest().slug, visit.user_id());
  if (access) visit.stored_member = access->member;
}

std::vector<contest::Id> users_listed(const Visit& visit, const std::string& field) {
  constexpr std::size_t most_names = 5000;
  std::vector<std::string> names;
  for (const std::string& line :
       split(replace_all(document_text(visit.form.value(field)), "\u00A0", " "), '\n')) {
    if (!trim(line).empty()) names.emplace_back(trim(line));
  }
  if (names.size() > most_names) {
    throw bad_request(views::phrase("Give at most {{limit}} user names, one on each line.",
                                    {{"limit", most_names}}));
  }
  service::FoundUsers found = service::find_users(visit.database(), names);
  if (!found.unknown.empty()) {
    throw bad_request(
        views::phrase("Nobody was enrolled, because these user names have no account: {{names}}",
                      {{"names", join_some(found.unknown, 30)}}));
  }
  return std::move(found.ids);
}

}  // namespace arbitro::web
