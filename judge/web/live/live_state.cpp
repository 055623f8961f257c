#include "web/live/live_state.hpp"

#include <algorithm>
#include <set>

#include "base/log.hpp"
#include "db/messages.hpp"
#include "db/submissions.hpp"
#include "service/results.hpp"
#include "web/api/api_json.hpp"

namespace arbitro::web {
namespace {

/// The delay between a change in the standings and its announcement. It exceeds the 500 ms for
/// which a cached ranking may be stale, so a page that is notified always fetches the new ranking.
constexpr Milliseconds standings_pause = std::chrono::milliseconds(600);

bool give_same_topics(const contest::Contest& one, const contest::Contest& other) {
  return std::tie(one.admission, one.standings_for, one.window) ==
         std::tie(other.admission, other.standings_for, other.window);
}

}  // namespace

LiveState::LiveState(const SiteSetup& setup, db::Database& database, http::Server& server)
    : database_(database),
      server_(server),
      feed_(database),
      cache_(setup, database),
      announced_(*cache_.contests()),
      follower_([this](const std::stop_token& stop) { follow(stop); }) {}

void LiveState::follow(const std::stop_token& stop) {
  bool is_behind = false;
  Instant next_trim;
  while (!stop.stop_requested()) {
    std::vector<db::Change> changes =
        feed_.wait(std::chrono::milliseconds(is_behind ? 1000 : 200), stop);
    if (is_behind) changes = {db::Change()};
    try {
      std::set<std::pair<db::Change::Kind, contest::Id>> seen;
      for (const db::Change& change : changes) {
        if (seen.emplace(change.kind, change.id).second) apply(change);
      }
      watch_the_clock();
      announce_standings();
      if (now() >= next_trim) {
        cache_.trim();
        next_trim = now() + std::chrono::milliseconds(200);
      }
      is_behind = false;
    } catch (const std::exception& error) {
      if (!std::exchange(is_behind, true))
        log_warning(std::string("the pages will lag until the database answers: ") + error.what());
    }
  }
}

// A client whose stream is closed reconnects, is authenticated again, and fetches its page's
// contents again.
void LiveState::apply(const db::Change& change) {
  using Kind = db::Change::Kind;
  const contest::Id id = change.id;
  switch (change.kind) {
    case Kind::submission:
      follow_submission(id);
      break;
    case Kind::jobs:
      server_.publish({topic::staff(id)}, "queue", "{}");
      break;
    case Kind::user:
      follow_user(id);
      break;
    case Kind::access:
      server_.disconnect(topic::user(id));
      break;
    case Kind::message:
      follow_message(id);
      break;
    case Kind::problem:
      cache_.refresh_contest(id);
      server_.publish({topic::members(id)}, "problems", "{}");
      note_movement(id, {true, true});
      break;
    case Kind::contest:
      follow_contest(id);
      break;
    case Kind::settings:
    case Kind::run:
      break;
    case Kind::unknown:
      cache_.refresh_all();
      announced_ = *cache_.contests();
      server_.disconnect(topic::everybody);
  }
}

void LiveState::follow_contest(contest::Id id) {
  cache_.refresh_contest(id);
  const std::shared_ptr<const contest::Contest> before = announced_.by_id[id];
  const auto contests = cache_.contests();
  const contest::Contest* after = contests->find(id);
  announced_.by_id[id] = after == nullptr ? nullptr : contests->by_id.at(id);
  if (after == nullptr || (before && !give_same_topics(*before, *after))) {
    server_.disconnect(topic::watchers(id));
    return;
  }
  server_.publish({topic::watchers(id)}, "contest", "{}");
  note_movement(id, {true, true});
}

void LiveState::follow_user(contest::Id id) {
  std::set<contest::Id> contests;
  for (const contest::Id contest : cache_.refresh_user(id)) contests.insert(contest);
  // The handler that made the change may have refreshed the standings already. So these are also
  // announced wherever the user has a row, or may have had one.
  for (const auto& [contest, member] : db::memberships_of(database_, id)) contests.insert(contest);
  for (const auto& [contest, settings] : announced_.by_id) {
    if (settings && settings->admission == contest::Admission::everyone) contests.insert(contest);
  }
  for (const contest::Id contest : contests) note_movement(contest, {true, true});
  server_.disconnect(topic::user(id));
}

void LiveState::follow_submission(contest::Id id) {
  const auto submission = db::find_submission(database_, id);
  const auto contests = cache_.contests();
  const contest::Contest* contest = submission ? contests->find(submission->contest) : nullptr;
  if (contest == nullptr) return;
  const bool is_hidden =
      contest->freeze && !contest->is_freeze_lifted && submission->time >= *contest->freeze;
  note_movement(contest->id,
                cache_.refresh_result(*submission).value_or(Scoreboard::Moved{!is_hidden, true}));
  server_.publish({topic::member(contest->id, submission->user), topic::staff(contest->id)},
                  "submission",
                  event_json(*submission, service::lateness_of(database_, *contest, *submission)));
}

void LiveState::follow_message(contest::Id id) {
  const auto message = db::find_message(database_, id);
  if (!message) return;
  const contest::Id contest = message->contest;
  cache_.refresh_messages(contest);
  const std::string audience =
      message->problem.empty() ? topic::members(contest) : topic::readers(contest);
  if (!message->is_withdrawn) {
    server_.publish({message->is_public ? audience : topic::member(contest, message->asker),
                     topic::staff(contest)},
                    "message", event_json(*message));
  }
  // This tells pages to fetch the messages again, so that one that is no longer public goes.
  if (message->was_public && !message->is_public) server_.publish({audience}, "messages", "{}");
}

// The public and the staff have separate timers, because with a shared timer, the timing of public
// events would leak frozen results.
void LiveState::note_movement(contest::Id contest, const Scoreboard::Moved& moved) {
  const Instant due = now() + standings_pause;
  const auto schedule = [&](const std::string& audience) {
    announcements_.try_emplace(audience, Announcement{due}).first->second.last_due = due;
  };
  if (moved.in_public) schedule(topic::public_standings(contest));
  if (moved.at_all) schedule(topic::staff(contest));
}

/// Tells the pages when a freeze starts or a problem opens. Nothing changes in the database at
/// those times, so nothing else would trigger an event.
void LiveState::watch_the_clock() {
  const Instant since = std::exchange(watched_until_, now());
  const auto has_come = [&](const std::optional<Instant>& time) {
    return time > since && time <= watched_until_;
  };
  const auto has_opened = [&](const contest::ContestProblem& problem) {
    return !problem.is_hidden && has_come(problem.rules.opens);
  };
  for (const auto& [id, contest] : announced_.by_id) {
    if (!contest) continue;
    if (has_come(contest->freeze)) note_movement(id, {true, true});
    if (std::ranges::any_of(contest->problems, has_opened)) apply({db::Change::Kind::problem, id});
  }
}

void LiveState::announce_standings() {
  const Instant time = now();
  for (auto next = announcements_.begin(); next != announcements_.end();) {
    const auto one = next++;
    auto& [audience, announcement] = *one;
    if (time < announcement.due) continue;
    server_.publish({audience}, "standings", "{}");
    announcement.due = time + standings_pause;
    if (time >= announcement.last_due) announcements_.erase(one);
  }
}

}  // namespace arbitro::web
