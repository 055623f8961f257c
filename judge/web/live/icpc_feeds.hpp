// What a server keeps in memory for the Contest API: the catalogs of the contests that have been
// asked for in the last minute, and a thread that updates the feeds that have readers.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <thread>

#include "db/database.hpp"
#include "http/server.hpp"
#include "web/setup.hpp"

namespace arbitro::icpc {
class Catalog;
class FeedWriter;
}  // namespace arbitro::icpc

namespace arbitro::web {

/// Thread-safe.
class IcpcFeeds {
 public:
  IcpcFeeds(const SiteSetup& setup, db::Database& database, http::Server& server);

  std::shared_ptr<icpc::Catalog> catalog(contest::Id contest);

  /// While the caller keeps the result, the contest's log is updated, and topic::feed() is told
  /// when it grows.
  std::shared_ptr<icpc::FeedWriter> follow(contest::Id contest);

 private:
  struct Entry;

  std::shared_ptr<Entry> entry_of(contest::Id contest);
  void update_all();

  const SiteSetup& setup_;
  db::Database& database_;
  http::Server& server_;
  std::mutex mutex_;
  std::map<contest::Id, std::shared_ptr<Entry>> entries_;
  std::jthread updater_;
};

}  // namespace arbitro::web
