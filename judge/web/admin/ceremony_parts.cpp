#include "web/admin/ceremony_parts.hpp"

#include "web/pages/forms.hpp"

namespace arbitro::web {

contest::TeamFilter team_filter_of(const Visit& visit) {
  const contest::Affiliations& known = visit.contest().affiliations;
  contest::TeamFilter filter{visit.query.value("organization"), visit.query.value("group")};
  if ((!filter.group.empty() && known.group(filter.group) == nullptr) ||
      (!filter.organization.empty() && known.organization(filter.organization) == nullptr))
    throw not_found("page");
  return filter;
}

views::Values group_choice(const Visit& visit) {
  const auto option = [&](const contest::Group& group) {
    return option_values(group.id, group.name, visit.query.value("group"));
  };
  return {{"group_options", views::list_of(visit.contest().affiliations.groups, option)}};
}

std::string color_of(const Visit& visit, const std::string& slug) {
  const contest::ContestProblem* problem = visit.contest().find(slug);
  return problem != nullptr ? problem->color : "";
}

}  // namespace arbitro::web
