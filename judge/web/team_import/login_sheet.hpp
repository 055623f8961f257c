// The sheet of logins: slips to print and cut, for the site's page and for `contest import`.
#pragma once

#include "service/team_import/slips.hpp"
#include "views/value.hpp"

namespace arbitro::web {

/// Returns the values for parts/slips. `address` is the contest's URL, and may be empty.
views::Values slip_values(const contest::Contest& contest, const std::string& address,
                          const std::vector<service::Slip>& slips);

/// Returns the sheet as an HTML file that needs no other. `site` is the site's URL, or is empty.
std::string login_sheet_file(const contest::Contest& contest, std::string site,
                             const std::vector<service::Slip>& slips);

}  // namespace arbitro::web
