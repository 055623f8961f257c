#pragma once

#include "contest/user.hpp"
#include "db/database.hpp"

namespace arbitro::db {

/// Deletes the user's account, memberships, private questions and submissions, with all their files
/// and results. The name becomes free. The audit log keeps the user's events, without their
/// details. A team keeps its submissions and questions.
void delete_user(Database& database, contest::Id user, contest::Id actor);

}  // namespace arbitro::db
