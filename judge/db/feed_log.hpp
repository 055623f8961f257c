// Stores the log behind each contest's event feed. icpc/feed_writer.hpp says what goes into it.
//
// A contest's entries are numbered under the lock of its row in `feeds`, so they become visible in
// the order of their numbers. A sequence would not promise that on PostgreSQL.
#pragma once

#include <optional>
#include <vector>

#include "base/instant.hpp"
#include "contest/feed.hpp"
#include "contest/user.hpp"
#include "db/database.hpp"

namespace arbitro::db {

struct FeedHead {
  std::int64_t last = 0;  ///< The number of the last entry.
  Instant written;        ///< The time for which the last entries were worked out.
  std::string secret;     ///< The key of the feed's tokens.
};

/// Starts an empty log if the contest has none.
FeedHead feed_head(Database& database, contest::Id contest);

struct FeedUpdate {
  std::int64_t follows = 0;  ///< The number of the last entry that the writer knows.
  Instant time;
  bool erases_all = false;
  /// The earlier entries of each of these objects get its JSON or, if it is deleted, are erased.
  std::vector<const contest::FeedObject*> amended;
  std::vector<const contest::FeedObject*> appended;
};

/// Returns false, and changes nothing, if another writer has appended since `update.follows`.
bool update_feed(Database& database, contest::Id contest, const FeedUpdate& update);

/// Returns the contests whose logs have a team with this id.
std::vector<contest::Id> feeds_with_team(Database& database, const std::string& team);

struct FeedPage {
  std::vector<contest::FeedObject> entries;
  std::int64_t end = 0;  ///< The next page starts after this number.
};

/// Returns up to `most` entries with numbers above `after`, for one viewer or else for all.
FeedPage read_feed(Database& database, contest::Id contest, std::int64_t after, std::size_t most,
                   const std::optional<contest::Viewer>& viewer);

/// Encrypts a place in the log, since gaps between numbers would show that something was withheld.
/// The token is safe in a URL.
std::string feed_token(const std::string& secret, const contest::Viewer& viewer,
                       std::int64_t number);

/// Undoes feed_token(). Returns nullopt for any text that was not made for this feed and viewer.
std::optional<std::int64_t> place_of_token(const std::string& secret, const contest::Viewer& viewer,
                                           const std::string& token);

}  // namespace arbitro::db
