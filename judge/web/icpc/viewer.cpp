#include "web/icpc/viewer.hpp"

#include "base/text/encoding.hpp"

namespace arbitro::web {

icpc::Viewer viewer_of(const Visit& visit) {
  if (const auto objection = icpc::objection_to_contest(*visit.snapshot))
    throw icpc_denial(404, "The Contest API cannot express this contest: " + *objection + ".");
  if (visit.is_staff()) return {contest::readers::staff, ""};
  if (visit.role() < contest::Role::contestant) return {contest::readers::spectators, ""};
  return {contest::readers::contestants, icpc::team_id_of(visit.participant().user)};
}

std::shared_ptr<const icpc::Contents> icpc_contents(const Visit& visit) {
  return visit.site.icpc_feeds.catalog(visit.contest().id)->current();
}

void require_parameters(const Visit& visit, const std::vector<std::string>& known) {
  for (const http::Field& field : visit.query.fields) {
    if (std::ranges::count(known, field.name) == 0)
      throw icpc_denial(400, "This endpoint has no parameter " + quoted_excerpt(field.name) + ".");
  }
}

}  // namespace arbitro::web
