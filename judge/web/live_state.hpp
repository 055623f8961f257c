// Follows the database: keeps the snapshot and the scoreboard current, and tells the event streams.
#pragma once

#include <thread>

#include "http/server.hpp"
#include "web/scoreboard.hpp"

namespace arbitro::web {

/// Whom an event stream hears for.
namespace topic {
inline std::string user(contest::Id id) { return "user:" + std::to_string(id); }
constexpr const char* everybody = "everybody";
constexpr const char* users = "users";
constexpr const char* admins = "admins";
constexpr const char* public_standings = "standings";
}  // namespace topic

/// Safe from any thread.
class LiveState {
 public:
  LiveState(const SiteSetup& setup, db::Database& database, http::Server& server);

  std::shared_ptr<const Snapshot> snapshot() const;
  Scoreboard& scoreboard() { return scoreboard_; }

  /// Reads a part again at once, so that the page after a form shows what the form did.
  void refresh(db::Change::Kind kind);

 private:
  /// Those who hear together that the standings have moved.
  struct Audience {
    const char* topic = nullptr;
    std::optional<Instant> due;
    Instant last_due;  ///< For the latest movement, which an earlier announcement may not show yet.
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

  // The follower's own.
  Audience public_{topic::public_standings};
  Audience admins_{topic::admins};
  std::optional<Instant> coming_freeze_;
  std::jthread follower_;
};

}  // namespace arbitro::web
