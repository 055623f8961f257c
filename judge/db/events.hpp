// The audit log. Each entry is written in the transaction of the change that it tells of.
#pragma once

#include <optional>
#include <vector>

#include "contest/event.hpp"
#include "db/database.hpp"

namespace arbitro::db {

namespace sql {
class Connection;

void record(Connection& link, const contest::Event& event);
}  // namespace sql

/// Returns up to `most` events with ids below `before`, newest first: those of one contest, or of
/// the whole site if `contest` is nullopt. If `before` is 0, the list starts with the newest event.
std::vector<contest::Event> list_events(Database& database, std::optional<contest::Id> contest,
                                        contest::Id before, std::size_t most);

}  // namespace arbitro::db
