// Reads one viewer's event feed from a contest's log. Between two calls it holds only its place.
#pragma once

#include "db/feed_log.hpp"
#include "icpc/notation.hpp"

namespace arbitro::icpc {

class FeedReader {
 public:
  /// Starts after the token, or else at the beginning. Throws UsageError if the token is not one
  /// that this feed gave to this viewer.
  FeedReader(db::Database& database, contest::Id contest, const db::FeedHead& head, Viewer viewer,
             const std::optional<std::string>& token);

  /// Returns the next lines, about 32 KiB at most, or "" if the log has no more for the viewer.
  std::string next();

 private:
  db::Database& database_;
  contest::Id contest_;
  std::string secret_;
  Viewer viewer_;
  std::int64_t place_ = 0;
  /// A reader from the beginning never got the objects that were deleted up to this number.
  std::int64_t needless_deletions_ = 0;
};

}  // namespace arbitro::icpc
