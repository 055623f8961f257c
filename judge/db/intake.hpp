#pragma once

#include "contest/submission.hpp"
#include "db/sql.hpp"

namespace arbitro::db::sql {

/// Inserts the submission and its files, queues its job, and returns its id. The caller is
/// responsible for validating the submission and for announcing the change.
contest::Id insert_submission(Connection& link, const contest::NewSubmission& submission);

}  // namespace arbitro::db::sql
