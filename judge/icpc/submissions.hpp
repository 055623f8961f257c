// Makes the objects for a submission, its judgements and their runs.
//
// All runs of a judgement are kept as one object, which is a fraction of their size as JSON. They
// become objects of their own only when they are sent.
#pragma once

#include "db/feed_sources.hpp"
#include "icpc/setting.hpp"

namespace arbitro::icpc {

/// Returns the submission as its authors and the staff see it.
std::string submission_json(const contest::Contest& contest, const contest::Submission& submission,
                            const std::string& team);

/// Everything besides the submission itself on which its objects depend.
struct Circumstances {
  std::string team;
  std::vector<db::ResultMark> results;
  Instant start;
  contest::Feedback feedback = contest::Feedback::tests;
  std::optional<Score> weight;  ///< Absent in a pass-fail contest.
  bool rivals_see_submission = false;
  bool rivals_see_results = false;

  bool operator==(const Circumstances&) const = default;
};

Circumstances circumstances_of(const Setting& setting, const db::MarkedSubmission& marked);

/// Reads the report of each result, so keep what this returns while the circumstances last.
std::vector<FeedObject> objects_of(db::Database& database, const contest::Contest& contest,
                                   const contest::Submission& submission,
                                   const Circumstances& circumstances);

/// Returns the runs that an object of type `runs` stands for. They are deleted if it is.
std::vector<FeedObject> runs_in(const FeedObject& bundle);

}  // namespace arbitro::icpc
