// Stores grading results, and updates the submissions and rejudges that they affect.
#pragma once

#include <map>

#include "contest/submission.hpp"
#include "db/sql.hpp"

namespace arbitro::db::sql {

/// The state of one submission within a rejudge.
enum RejudgeState { pending = 0, unchanged = 1, changed = 2, judge_error = 3 };

/// A result encoded for storage. Encoding is done before the transaction starts, so that other
/// writers do not have to wait for it.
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
  contest::Id rejudge = 0;  ///< The rejudge that the job was queued for, or 0.
  /// The latest rejudge started while the job was running, or 0.
  contest::Id next_rejudge = 0;
};

/// Saves the result. The caller must hold the lock on the submission's job.
void save_result(Connection& link, const Grading& grading, const PackedResult& result);

std::optional<contest::Result> load_result(Connection& link, contest::Id submission);

}  // namespace arbitro::db::sql
