// The queries from which the objects of the Contest API are made.
#pragma once

#include "contest/submission.hpp"
#include "db/database.hpp"

namespace arbitro::db {

/// Returns numbers of which one changes with the contest's settings, problems, people, messages,
/// submissions or results. They are counts and sums, so the order of commits does not matter.
std::vector<std::int64_t> contest_stamp(Database& database, contest::Id contest);

struct ResultMark {
  contest::Id id = 0;
  Instant graded;

  auto operator<=>(const ResultMark&) const = default;
};

struct MarkedSubmission {
  contest::Submission submission;   ///< It has no status and no summary.
  std::vector<ResultMark> results;  ///< Oldest first. The last is the one that counts.
};

/// Returns the contest's regular submissions, oldest first, without decoding any result.
std::vector<MarkedSubmission> marked_submissions(Database& database, contest::Id contest);

/// Returns nullopt if the result has been deleted with its user.
std::optional<Report> report_of(Database& database, contest::Id result);

/// Returns when the contest's freeze was last lifted or restored, if the audit log says.
std::optional<Instant> last_thaw(Database& database, contest::Id contest);

}  // namespace arbitro::db
