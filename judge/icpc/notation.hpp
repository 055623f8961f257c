// How the Contest API writes ids, times and the names of its types.
#pragma once

#include <optional>
#include <string>

#include "base/instant.hpp"
#include "contest/feed.hpp"
#include "contest/user.hpp"

namespace arbitro::icpc {

using contest::Audience;
using contest::FeedObject;
using contest::ObjectType;
using contest::Viewer;
namespace readers = contest::readers;

/// Returns the name of the type's endpoint, such as "judgement-types".
std::string name_of(ObjectType type);
std::optional<ObjectType> type_named(std::string_view name);

/// Returns `name` if it is a valid id, and otherwise a valid id that is derived from it.
std::string id_from(const std::string& name);

/// Returns the id of a team, or of the team as which a lone contestant is listed.
std::string team_id_of(const contest::User& participant);

/// Returns the specification's id for one of Arbitro's languages. The files of an output-only
/// problem, which have no language, get "output".
std::string language_id_of(const std::string& language);

/// Returns a time such as "2027-03-14T08:00:00.000Z".
std::string absolute_time(Instant time);

/// Returns a length of time such as "1:05:00.000" or "-0:00:30.250".
std::string relative_time(Milliseconds span);

}  // namespace arbitro::icpc
