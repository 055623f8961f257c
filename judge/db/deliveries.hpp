// Records which balloons have been delivered. `problem` is always a slug.
#pragma once

#include "contest/balloons.hpp"
#include "db/database.hpp"

namespace arbitro::db {

contest::Deliveries deliveries_in(Database& database, contest::Id contest);

/// Does nothing if the balloon has been delivered already, so the first runner's record stays.
void add_delivery(Database& database, contest::Id contest, contest::Id team,
                  const std::string& problem, contest::Id runner);

/// Removes the record only if it dates from `time`, so that an old page cannot undo a later one.
void remove_delivery(Database& database, contest::Id contest, contest::Id team,
                     const std::string& problem, Instant time);

}  // namespace arbitro::db
