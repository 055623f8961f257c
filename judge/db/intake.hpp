#pragma once

#include "contest/submission.hpp"
#include "db/sql.hpp"

namespace arbitro::sql {

/// Writes the submission and its files, and puts its job in line. It checks and announces nothing.
Id insert_submission(Connection& link, const NewSubmission& submission);

}  // namespace arbitro::sql
