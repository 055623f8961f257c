// Watches the database for changes. It keeps the Snapshot and the Scoreboard up to date, and
// publishes events that tell browsers what has changed.
#pragma once

#include <thread>

#include "http/server.hpp"
#include "web/scoreboard.hpp"

namespace arbitro::web {

/// The topics that an event stream can subscribe to. Each names a group of recipients.
namespace topic {
inline std::string user(contest::Id id) { return "user:" + std::to_string(id); }
constexpr const char* everybody = "everybody";
constexpr const char* users = "users";
constexpr const char* admins = "admins";
constexpr const char* public_standings = "standings";
}  // namespace topic

/// Owns the current Snapshot, the Scoreboard, and the thread that updates both. Thread-safe.
class LiveState {
 public:
  LiveState(const SiteSetup& setup, db::Database& database, http::Server& server);

  std::shared_ptr<const Snapshot> snapshot() const;
  Scoreboard& scoreboard() { return scoreboard_; }

  /// Immediately reloads the data that a change of this kind affects. Handlers call this after
  /// writing to the database, so that the next page already shows the change.
  void refresh(db::Change::Kind kind);

 private:
  /// A group of clients that are all notified together when the standings change.
  struct Audience {
    const char* topic = nullptr;
    std::optional<Instant> due;
    /// When the most recent change is due to be announced. An announcement sent before this time
    /// may not reflect that change yet, so another one must follow.
    Instant last_due;
  };

  void follow(const std::stop_token& stop);
  void apply(const std::vector<db::Change>& changes);
  void follow_submission(contest::Id id);
  void announce_message(contest::Id id);
  void note_movement(const Scoreboard::Moved& moved);
  void watch_for_freeze();
  void announce_standings();

  const SiteSetup& setup_;
  db::Database& database_;
  http::Server& server_;
  db::ChangeFeed feed_;
  Scoreboard scoreboard_;
  std::mutex changing_;
  mutable std::mutex reading_;
  std::shared_ptr<const Snapshot> snapshot_ = std::make_shared<const Snapshot>();

  // Once the `follower_` thread has started, only that thread uses the next three members.
  Audience public_{topic::public_standings};
  Audience admins_{topic::admins};
  std::optional<Instant> coming_freeze_;
  std::jthread follower_;
};

}  // namespace arbitro::web
