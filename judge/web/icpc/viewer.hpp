// What the handlers of the Contest API need to know of a visit.
#pragma once

#include "icpc/catalog.hpp"
#include "web/visit.hpp"

namespace arbitro::web {

/// Returns a refusal that only the Contest API gives, and that is therefore never translated.
inline Denial icpc_denial(int status, const std::string& message) {
  return {status, "icpc", message};
}

/// Returns who the sender is to the visit's contest. Throws a 404 Denial that gives the reason if
/// the Contest API cannot express the contest. Every handler for a contest calls this first.
icpc::Viewer viewer_of(const Visit& visit);

std::shared_ptr<const icpc::Contents> icpc_contents(const Visit& visit);

/// Throws a 400 Denial if the query has any other parameter than these.
void require_parameters(const Visit& visit, const std::vector<std::string>& known);

}  // namespace arbitro::web
