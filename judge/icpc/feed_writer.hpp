// Keeps the log behind a contest's event feed equal to its Catalog.
//
// Nothing that changes a contest writes to the log. Instead, a server on which somebody reads the
// feed compares the catalog with the log, and appends the difference. So a contest without readers
// costs nothing, an old contest gets a full log when it is first read, and no crash can lose an
// event. Any number of servers may do this at once. Each reads the log before the catalog, and
// appends only if the log has not grown since, so the log never goes back to an older state.
//
// A replay must not show what is secret now. So a change also replaces the object's earlier
// entries, and a deletion erases them. Where that could leave an entry that refers to something
// missing or later, the whole log is written again under new numbers. Readers then get every object
// once more, which the specification allows.
#pragma once

#include "db/feed_log.hpp"
#include "icpc/catalog.hpp"

namespace arbitro::icpc {

/// Thread-safe.
class FeedWriter {
 public:
  FeedWriter(db::Database& database, contest::Id contest, Catalog& catalog)
      : database_(database), contest_(contest), catalog_(catalog) {}

  /// Brings the log up to date, and returns its head. Throws as Catalog::current() does.
  db::FeedHead update();

 private:
  void catch_up(std::int64_t last);
  /// Appends what the log lacks. Returns false if another server has appended first.
  bool reconcile(const Contents& contents);

  db::Database& database_;
  const contest::Id contest_;
  Catalog& catalog_;

  std::mutex mutex_;
  std::map<contest::ObjectKey, FeedObject> logged_;  ///< Each object's last entry up to `last_`.
  std::int64_t last_ = 0;
  std::shared_ptr<const Contents> matched_;  ///< Set while the log is known to equal these.
};

}  // namespace arbitro::icpc
