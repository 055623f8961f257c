#pragma once

#include "db/receipts.hpp"
#include "web/addresses.hpp"

namespace arbitro::web {

inline std::string login_sheet_address(const Visit& visit, const db::Receipt& sheet) {
  return address_in(visit, address::team_logins) + "/" + sheet.form;
}

/// Returns the values for site/parts/login_sheets: those of the session's sheets of passwords that
/// have somebody of this contest on them.
views::List login_sheet_links(const Visit& visit);

}  // namespace arbitro::web
