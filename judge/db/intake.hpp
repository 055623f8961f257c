#pragma once

#include "contest/submission.hpp"
#include "db/sql.hpp"

namespace arbitro::db::sql {

/// Writes the submission and its files, and puts its job in line. It checks and announces nothing.
contest::Id insert_submission(Connection& link, const contest::NewSubmission& submission);

}  // namespace arbitro::db::sql
