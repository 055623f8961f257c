#include "web/live/icpc_feeds.hpp"

#include <atomic>
#include <condition_variable>

#include "base/log.hpp"
#include "icpc/feed_writer.hpp"
#include "web/live/topics.hpp"

namespace arbitro::web {
namespace {

constexpr Milliseconds feed_period = std::chrono::milliseconds(500);
constexpr Milliseconds catalog_lifetime = std::chrono::minutes(1);

std::vector<icpc::Language> icpc_languages_of(const SiteSetup& setup) {
  std::vector<icpc::Language> languages;
  languages.reserve(setup.languages.size());
  for (const KnownLanguage& one : setup.languages)
    languages.push_back({one.id, one.name, one.extensions, one.is_installed});
  return languages;
}

}  // namespace

struct IcpcFeeds::Entry {
  Entry(db::Database& database, contest::Id contest, const SiteSetup& setup)
      : catalog(database, contest, icpc_languages_of(setup)), writer(database, contest, catalog) {}

  icpc::Catalog catalog;
  icpc::FeedWriter writer;
  std::atomic<int> followers = 0;
  Instant last_used;           ///< Guarded by IcpcFeeds::mutex_.
  std::int64_t announced = 0;  ///< Only the updating thread uses this and the next.
  bool is_failing = false;
};

// The updates keep to the clock rather than follow each change. Otherwise the delay of a public
// event would show whether a frozen result had just come in.
IcpcFeeds::IcpcFeeds(const SiteSetup& setup, db::Database& database, http::Server& server)
    : setup_(setup),
      database_(database),
      server_(server),
      updater_([this](const std::stop_token& stop) {
        std::mutex sleeping;
        std::unique_lock lock(sleeping);
        std::condition_variable_any stopped;
        while (!stop.stop_requested()) {
          update_all();
          stopped.wait_for(lock, stop, feed_period - now().time_since_epoch() % feed_period,
                           [] { return false; });
        }
      }) {}

std::shared_ptr<IcpcFeeds::Entry> IcpcFeeds::entry_of(contest::Id contest) {
  const std::scoped_lock lock(mutex_);
  auto found = entries_.find(contest);
  if (found == entries_.end())
    found = entries_.emplace(contest, std::make_shared<Entry>(database_, contest, setup_)).first;
  found->second->last_used = now();
  return found->second;
}

std::shared_ptr<icpc::Catalog> IcpcFeeds::catalog(contest::Id contest) {
  const std::shared_ptr<Entry> entry = entry_of(contest);
  return {entry, &entry->catalog};
}

std::shared_ptr<icpc::FeedWriter> IcpcFeeds::follow(contest::Id contest) {
  const std::shared_ptr<Entry> entry = entry_of(contest);
  ++entry->followers;
  return {&entry->writer, [entry](icpc::FeedWriter* /*writer*/) { --entry->followers; }};
}

void IcpcFeeds::update_all() {
  std::unique_lock lock(mutex_);
  for (const auto& [contest, entry] : entries_) {
    if (entry->followers > 0) entry->last_used = now();
  }
  // This copy also keeps an expired entry from being freed under the lock.
  const auto entries = entries_;
  std::erase_if(entries_,
                [](const auto& one) { return one.second->last_used + catalog_lifetime < now(); });
  lock.unlock();

  for (const auto& [contest, entry] : entries) {
    if (entry->followers == 0) continue;
    try {
      const std::int64_t last = entry->writer.update().last;
      if (std::exchange(entry->announced, last) != last)
        server_.publish({topic::feed(contest)}, "", "");
      entry->is_failing = false;
    } catch (const UsageError&) {
      server_.disconnect(topic::feed(contest));  // A reader who comes back is told why.
    } catch (const std::exception& error) {
      if (!std::exchange(entry->is_failing, true))
        log_warning(std::string("an event feed will lag: ") + error.what());
    }
  }
}

}  // namespace arbitro::web
