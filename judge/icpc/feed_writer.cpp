#include "icpc/feed_writer.hpp"

#include <deque>
#include <ranges>
#include <unordered_set>

#include "icpc/json.hpp"

namespace arbitro::icpc {
namespace {

using Pointers = std::vector<const FeedObject*>;
using Logged = std::map<contest::ObjectKey, FeedObject>;

/// A server whose clock is behind the last writer's by up to this much waits for it, rather than
/// take back the contest's start.
constexpr Milliseconds largest_skew = std::chrono::seconds(10);

/// Earlier versions of these were never secret, and an earlier award may name other teams.
bool keeps_history(ObjectType type) {
  return type == ObjectType::state || type == ObjectType::awards;
}

/// Such an object's audience can change while its id stays, so an old version must be deleted
/// before the new one is sent. Any other object must stay until nothing refers to it.
bool is_deleted_first(const FeedObject* object) {
  return object->key.type > ObjectType::state && object->key.type < ObjectType::awards;
}

bool have_same_references(const FeedObject& one, const FeedObject& other) {
  const Json left = Json::parse(one.json);
  const Json right = Json::parse(other.json);
  const auto keys = {"organization_id", "group_ids",    "team_id",    "problem_id",
                     "language_id",     "from_team_id", "reply_to_id"};
  return std::ranges::all_of(
      keys, [&](const char* key) { return left.value(key, Json()) == right.value(key, Json()); });
}

struct Difference {
  Pointers wanted;   ///< All objects that should exist.
  Pointers updates;  ///< Those of them that are new or changed.
  Pointers amended;
  /// The entries for all objects that should not exist, with those that refer to others first.
  std::deque<FeedObject> deletions;
  Pointers new_deletions;
  bool needs_rewrite = false;
};

void find_deletions(Difference& difference, const Logged& logged, const Contents& contents,
                    const std::unordered_set<const FeedObject*>& kept) {
  for (const auto& [key, old] : logged | std::views::reverse) {
    if (kept.contains(&old)) continue;
    if (key.type == ObjectType::languages && contents.has_languages_of_host && !old.is_deleted) {
      difference.wanted.insert(difference.wanted.begin() + 1, &old);
      continue;
    }
    // The ids of the runs to delete are in their JSON.
    const FeedObject& deletion = difference.deletions.emplace_back(
        FeedObject{key, key.type == ObjectType::runs ? old.json : "", true});
    if (old.is_deleted) continue;
    difference.new_deletions.push_back(&deletion);
    difference.amended.push_back(&deletion);
    if (key.type < ObjectType::clarifications) difference.needs_rewrite = true;
  }
}

void compare(Difference& difference, const Logged& logged, const Contents& contents) {
  std::unordered_set<const FeedObject*> kept(logged.size());
  contents.visit([&](const FeedObject& object) {
    difference.wanted.push_back(&object);
    const auto found = logged.find(object.key);
    const FeedObject* old = found == logged.end() ? nullptr : &found->second;
    kept.insert(old);
    const bool is_new = old == nullptr || old->is_deleted;
    if (!is_new && old->json == object.json) return;
    difference.updates.push_back(&object);
    if (is_new || keeps_history(object.key.type)) return;
    difference.amended.push_back(&object);
    difference.needs_rewrite = difference.needs_rewrite || !have_same_references(*old, object);
  });
  find_deletions(difference, logged, contents, kept);
}

Pointers in_order(const Pointers& updates, const Pointers& deletions) {
  Pointers ordered;
  std::ranges::copy_if(deletions, std::back_inserter(ordered), is_deleted_first);
  std::ranges::copy(updates, std::back_inserter(ordered));
  std::ranges::remove_copy_if(deletions, std::back_inserter(ordered), is_deleted_first);
  return ordered;
}

}  // namespace

db::FeedHead FeedWriter::update() {
  const std::scoped_lock lock(mutex_);
  while (true) {
    db::FeedHead head = db::feed_head(database_, contest_);
    catch_up(head.last);
    const Instant time = now();
    if (time < head.written && head.written - time < largest_skew) return head;
    auto contents = catalog_.current();
    if (contents == matched_) return head;
    if (!reconcile(*contents)) continue;
    matched_ = std::move(contents);
    return db::feed_head(database_, contest_);
  }
}

void FeedWriter::catch_up(std::int64_t last) {
  constexpr std::size_t batch = 2000;
  if (last < last_) {  // The database has been put back to an earlier state.
    logged_.clear();
    last_ = 0;
    matched_ = nullptr;
  }
  while (last_ < last) {
    db::FeedPage page = db::read_feed(database_, contest_, last_, batch, std::nullopt);
    for (FeedObject& entry : page.entries) {
      FeedObject& known = logged_[entry.key];
      known = std::move(entry);
    }
    last_ = page.end;
    matched_ = nullptr;
  }
}

bool FeedWriter::reconcile(const Contents& contents) {
  Difference difference;
  compare(difference, logged_, contents);
  if (difference.updates.empty() && difference.new_deletions.empty()) return true;

  db::FeedUpdate update{last_, contents.time, difference.needs_rewrite};
  if (difference.needs_rewrite) {
    Pointers deletions;
    deletions.reserve(difference.deletions.size());
    for (const FeedObject& deletion : difference.deletions) deletions.push_back(&deletion);
    update.appended = in_order(difference.wanted, deletions);
  } else {
    update.amended = difference.amended;
    update.appended = in_order(difference.updates, difference.new_deletions);
  }
  return db::update_feed(database_, contest_, update);
}

}  // namespace arbitro::icpc
