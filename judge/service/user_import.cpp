#include "service/user_import.hpp"

#include <map>

#include <fmt/core.h>

namespace arbitro::service {

std::vector<contest::NewUser> identified(db::Database& database,
                                         std::vector<contest::NewUser> listed) {
  std::map<std::string, std::string> name_by_id;
  db::visit_users(database, [&](contest::User& user, const contest::Contact& contact) {
    if (!contact.id_number.empty()) name_by_id.emplace(contact.id_number, std::move(user.name));
  });
  for (contest::NewUser& user : listed) {
    const std::string& id = user.contact.id_number;
    if (id.empty()) continue;
    const auto account = db::find_user(database, user.name);
    const std::string known_id = account ? db::contact_of(database, account->id).id_number : "";
    if (known_id == id) continue;
    if (const auto found = name_by_id.find(id); found != name_by_id.end()) {
      const std::string display_name = db::find_user(database, found->second).value().display_name;
      if (display_name != user.display_name) {
        throw UsageError(fmt::format("the id {} of {} belongs to {} ({}); correct one of the two",
                                     id, user.display_name, display_name, found->second));
      }
      user.name = found->second;
    } else if (!known_id.empty()) {
      throw UsageError(fmt::format(
          "the user name {} belongs to the id {}, not {}; give that row a username of its own",
          user.name, known_id, id));
    }
  }
  return listed;
}

UserImport plan_import(db::Database& database, std::vector<contest::NewUser> listed) {
  UserImport plan;
  for (contest::NewUser& user : listed) {
    if (auto known = db::find_user(database, user.name)) {
      plan.known.push_back(std::move(*known));
      continue;
    }
    if (user.password.empty()) user.password = db::new_password();
    plan.added.push_back(std::move(user));
  }
  return plan;
}

}  // namespace arbitro::service
