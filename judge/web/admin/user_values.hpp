#pragma once

#include "web/addresses.hpp"

namespace arbitro::web {

/// Returns the values that describe an account to admins, including those for site/parts/role.
inline views::Values user_values(const contest::User& user) {
  return {{"id", user.id},
          {"address", user_address(user.id)},
          {"user_name", user.name},
          {"display_name", user.display_name},
          {"is_suspended", user.is_suspended},
          {"has_admin_role", user.is_admin}};
}

}  // namespace arbitro::web
