// Notifications of changes to the database, made by this process or any other.
#pragma once

#include <stop_token>
#include <vector>

#include "base/instant.hpp"
#include "contest/user.hpp"
#include "db/database.hpp"

namespace arbitro::db {

namespace sql {
class Listener;
}

/// Identifies what changed. It carries no new value: read that from the database.
struct Change {
  enum class Kind {
    /// A submission was added, leased, returned to the queue or given a result.
    submission,
    jobs,    ///< A rejudge was started.
    user,    ///< A user's account, or their part in a contest, has changed.
    access,  ///< Some of a user's sessions or tokens have ended.
    message,
    problem,  ///< A problem has a new revision.
    settings,
    contest,  ///< A contest was added, changed or deleted.
    /// A run is waiting for a worker or, if there is an id, that server's run has been answered.
    run,
    unknown  ///< Changes may have been missed.
  };

  Kind kind = Kind::unknown;
  /// The id of the submission, user or message. For `jobs`, `problem` and `contest`, the contest's.
  contest::Id id = 0;

  bool operator==(const Change&) const = default;
};

/// Receives every change that is committed after the feed is constructed. Not thread-safe.
class ChangeFeed {
 public:
  explicit ChangeFeed(Database& database);
  ChangeFeed(const ChangeFeed&) = delete;
  ChangeFeed& operator=(const ChangeFeed&) = delete;
  ~ChangeFeed();

  /// Waits for changes, and returns as soon as there are any. Returns an empty list once `patience`
  /// has elapsed or `stop` is requested. An unreachable database causes no exception; if changes
  /// may have been missed, an `unknown` change is returned once the database is back.
  std::vector<Change> wait(Milliseconds patience, const std::stop_token& stop = {});

 private:
  std::unique_ptr<sql::Listener> listener_;
};

}  // namespace arbitro::db
