// A sheet lists the passwords that one form made. It is the content of that form's receipt, so the
// admin who sent the form can fetch it again.
#pragma once

#include "db/accounts.hpp"
#include "web/visit.hpp"

namespace arbitro::web {

constexpr const char* password_sheet = "passwords";

/// Adds the `added` users and gives new passwords to the `reset` ones, unless this form has done so
/// already. Returns the sheet.
db::Receipt make_passwords(const Visit& visit, const std::vector<contest::NewUser>& added,
                           const std::vector<contest::User>& reset);

/// Saves the batch together with a sheet of `users`, unless this form has done so already. Returns
/// the sheet.
db::Receipt save_with_sheet(const Visit& visit, db::AccountBatch batch,
                            const std::vector<contest::NewUser>& users);

/// Returns the sheet that the route's parameter names. Throws a 404 Denial if the session has none.
db::Receipt sheet_asked_for(const Visit& visit);

/// Returns the names and passwords on the sheet.
std::vector<contest::NewUser> users_on(const db::Receipt& sheet);

/// Returns the values for site/admin/passwords.
views::Values sheet_values(const Visit& visit, const db::Receipt& sheet);

}  // namespace arbitro::web
