// Hearing what any process does to the database, this one included.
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

/// Says where to look, not what is there.
struct Change {
  enum class Kind {
    submission,  ///< It was added, leased, put back or given a result.
    jobs,        ///< A rejudge was started.
    user,        ///< Added (an id of 0: several), suspended or restored.
    access,      ///< Some of the user's sessions or tokens have ended.
    message,
    problem,  ///< It has a new revision.
    settings,
    unknown  ///< Changes may have been missed.
  };

  Kind kind = Kind::unknown;
  contest::Id id = 0;  ///< Of the submission, the user or the message.

  bool operator==(const Change&) const = default;
};

/// Hears of every change that is committed after it is made. For one thread.
class ChangeFeed {
 public:
  explicit ChangeFeed(Database& database);
  ChangeFeed(const ChangeFeed&) = delete;
  ChangeFeed& operator=(const ChangeFeed&) = delete;
  ~ChangeFeed();

  /// Returns as soon as there are any, and none after `patience` or on `stop`. It never throws for
  /// a database that is out of reach: it says `unknown` once that is back.
  std::vector<Change> wait(Milliseconds patience, const std::stop_token& stop = {});

 private:
  std::unique_ptr<sql::Listener> listener_;
};

}  // namespace arbitro::db
