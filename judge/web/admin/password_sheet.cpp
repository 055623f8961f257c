#include "web/admin/password_sheet.hpp"

#include "contest/user_list.hpp"
#include "web/addresses.hpp"
#include "web/pages/forms.hpp"
#include "web/pages/page_parts.hpp"

namespace arbitro::web {

db::Receipt make_passwords(const Visit& visit, const std::vector<contest::NewUser>& added,
                           const std::vector<contest::User>& reset) {
  db::AccountBatch batch{.added = added, .actor = visit.user_id()};
  std::vector<contest::NewUser> users = added;
  for (const contest::User& user : reset) {
    const auto [made, is_new] = batch.passwords.emplace(user.id, db::new_password());
    if (is_new) users.push_back({user.name, user.display_name, made->second});
  }
  return save_with_sheet(visit, std::move(batch), users);
}

db::Receipt save_with_sheet(const Visit& visit, db::AccountBatch batch,
                            const std::vector<contest::NewUser>& users) {
  return once(visit, password_sheet, [&](db::Receipt sheet) {
    for (const contest::NewUser& user : users)
      sheet.content.insert(sheet.content.end(), {user.name, user.display_name, user.password});
    batch.receipt = std::move(sheet);
    for (const contest::User& user : db::save_accounts(visit.database(), batch))
      visit.site.cache.refresh_user(user.id);
  });
}

db::Receipt sheet_asked_for(const Visit& visit) {
  for (db::Receipt& sheet : db::list_receipts(visit.database(), visit.secret, password_sheet)) {
    if (sheet.form == visit.parameters.at(0)) return std::move(sheet);
  }
  throw not_found("page");
}

std::vector<contest::NewUser> users_on(const db::Receipt& sheet) {
  std::vector<contest::NewUser> users;
  for (std::size_t first = 0; first + 2 < sheet.content.size(); first += 3)
    users.push_back({sheet.content[first], sheet.content[first + 1], sheet.content[first + 2]});
  return users;
}

views::Values sheet_values(const Visit& visit, const db::Receipt& sheet) {
  const std::vector<contest::NewUser> users = users_on(sheet);
  const auto row = [](const contest::NewUser& user) {
    return views::Values{
        {"user_name", user.name}, {"display_name", user.display_name}, {"password", user.password}};
  };
  return {{"sheet", views::list_of(users, row)},
          {"count", users.size()},
          {"made", moment(visit, sheet.made)},
          {"csv", "data:text/csv;charset=utf-8," + percent_encoded(contest::to_csv(users))}};
}

}  // namespace arbitro::web
