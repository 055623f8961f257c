// Storing a result, and what that means for its submission and for rejudges.
#pragma once

#include <map>

#include "contest/submission.hpp"
#include "db/sql.hpp"

namespace arbitro::db::sql {

/// Of a submission in a rejudge.
enum RejudgeState { pending = 0, unchanged = 1, changed = 2 };

/// Made before the transaction, so that other writers do not wait for it.
struct PackedResult {
  int revision = 0;
  contest::Summary summary;
  std::string stored_summary;
  std::string report;
  std::string previews;
  std::map<Digest, std::string> pictures;
};

PackedResult pack(const contest::Result& result);

struct Grading {
  contest::Id submission = 0;
  contest::Id worker = 0;
  contest::Id rejudge = 0;       ///< That it was queued for.
  contest::Id next_rejudge = 0;  ///< The last that was started while it ran.
};

/// The caller holds the lock on the submission's job.
void save_result(Connection& link, const Grading& grading, const PackedResult& result);

std::optional<contest::Result> load_result(Connection& link, contest::Id submission);

}  // namespace arbitro::db::sql
