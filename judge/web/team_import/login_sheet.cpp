#include "web/team_import/login_sheet.hpp"

#include "views/embedded.hpp"
#include "views/template.hpp"
#include "web/addresses.hpp"

namespace arbitro::web {

views::Values slip_values(const contest::Contest& contest, const std::string& address,
                          const std::vector<service::Slip>& slips) {
  const auto slip = [](const service::Slip& one) {
    const std::string& name = one.user.display_name;
    const bool is_named_already = one.team.empty() || name == one.team || name == one.user.name;
    return views::Values{{"holder", one.team.empty() ? name : one.team},
                         {"person", is_named_already ? "" : name},
                         {"label", one.label},
                         {"location", one.location},
                         {"organization", one.organization},
                         {"user_name", one.user.name},
                         {"password", one.user.password}};
  };
  return {{"slips", views::list_of(slips, slip)},
          {"slip_title", contest.title},
          {"slip_address", address}};
}

std::string login_sheet_file(const contest::Contest& contest, std::string site,
                             const std::vector<service::Slip>& slips) {
  while (site.ends_with('/')) site.pop_back();
  const std::string address = site.empty() ? "" : site + address_in(contest.slug, address::home);
  views::Values values = slip_values(contest, address, slips);
  values.emplace_back("stylesheet",
                      views::Markup{std::string(views::embedded_file("assets/slips.css"))});
  return views::render("logins", values, views::english()).html;
}

}  // namespace arbitro::web
