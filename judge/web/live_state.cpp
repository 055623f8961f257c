#include "web/live_state.hpp"

#include <algorithm>
#include <set>

#include "base/log.hpp"
#include "db/submissions.hpp"
#include "web/api_json.hpp"

namespace arbitro::web {
namespace {

/// The delay between a change in the standings and its announcement. It exceeds the 500 ms for
/// which a cached ranking may be stale, so a page that is notified always fetches the new ranking.
constexpr Milliseconds standings_pause = std::chrono::milliseconds(600);

}  // namespace

LiveState::LiveState(const SiteSetup& setup, db::Database& database, http::Server& server)
    : setup_(setup),
      database_(database),
      server_(server),
      feed_(database),
      scoreboard_(setup.contest, database) {
  refresh(db::Change::Kind::unknown);
  if (setup.contest.freeze > now()) coming_freeze_ = setup.contest.freeze;
  follower_ = std::jthread([this](const std::stop_token& stop) { follow(stop); });
}

std::shared_ptr<const Snapshot> LiveState::snapshot() const {
  const std::scoped_lock lock(reading_);
  return snapshot_;
}

void LiveState::refresh(db::Change::Kind kind) {
  const std::scoped_lock one_at_a_time(changing_);
  auto next = std::make_shared<Snapshot>(*snapshot());
  update(*next, kind, database_, setup_);
  if (kind == db::Change::Kind::unknown || kind == db::Change::Kind::problem) {
    scoreboard_.rebuild(next);
  } else {
    scoreboard_.adopt(next);
  }
  const std::scoped_lock lock(reading_);
  snapshot_ = std::move(next);
}

void LiveState::follow(const std::stop_token& stop) {
  bool is_behind = false;
  while (!stop.stop_requested()) {
    std::vector<db::Change> changes =
        feed_.wait(std::chrono::milliseconds(is_behind ? 1000 : 200), stop);
    if (is_behind) changes.push_back({db::Change::Kind::unknown});
    try {
      apply(changes);
      watch_for_freeze();
      announce_standings();
      is_behind = false;
    } catch (const std::exception& error) {
      if (!std::exchange(is_behind, true))
        log_warning(std::string("the pages will lag until the database answers: ") + error.what());
    }
  }
}

void LiveState::apply(const std::vector<db::Change>& changes) {
  using enum db::Change::Kind;
  const auto has = [&](db::Change::Kind kind) {
    return std::ranges::count(changes, kind, &db::Change::kind) > 0;
  };
  for (const db::Change::Kind kind : {unknown, problem, user, message, settings}) {
    if (!has(kind)) continue;
    refresh(kind);
    if (kind != message) note_movement({true, true});
  }
  // After an unknown change, close every event stream. Each client then reconnects, is
  // authenticated again, and fetches its page's contents again.
  if (has(unknown)) server_.disconnect(topic::everybody);
  if (has(problem)) server_.publish({topic::users}, "problems", "{}");
  if (has(jobs)) server_.publish({topic::admins}, "queue", "{}");

  std::set<std::pair<db::Change::Kind, contest::Id>> seen;
  for (const auto& [kind, id] : changes) {
    if (!seen.emplace(kind, id).second) continue;
    if (kind == submission) follow_submission(id);
    if (kind == message) announce_message(id);
    if (kind == access || kind == user) server_.disconnect(topic::user(id));
  }
}

void LiveState::follow_submission(contest::Id id) {
  const auto submission = db::find_submission(database_, id);
  if (!submission) return;
  {
    const std::scoped_lock one_at_a_time(changing_);
    note_movement(scoreboard_.update(submission->user, submission->problem));
  }
  server_.publish({topic::user(submission->user), topic::admins}, "submission",
                  event_json(*submission));
}

void LiveState::announce_message(contest::Id id) {
  const auto current = snapshot();
  const auto message = std::ranges::find(current->messages, id, &contest::Message::id);
  if (message == current->messages.end()) return;
  server_.publish({message->is_public ? topic::users : topic::user(message->asker), topic::admins},
                  "message", event_json(*message));
}

void LiveState::note_movement(const Scoreboard::Moved& moved) {
  for (const auto& [audience, is_concerned] :
       {std::pair(&public_, moved.in_public), {&admins_, moved.at_all}}) {
    if (!is_concerned) continue;
    audience->last_due = now() + standings_pause;
    audience->due = audience->due.value_or(audience->last_due);
  }
}

/// Schedules a standings event when the freeze starts. The standings page shows a notice from then
/// on, but nothing changes in the database that would trigger an event.
void LiveState::watch_for_freeze() {
  if (!coming_freeze_ || now() < *coming_freeze_) return;
  coming_freeze_.reset();
  note_movement({true, true});
}

// Publishes the standings events that are due. The public and the admins have separate timers,
// because with a shared timer, the timing of public events would leak frozen results.
void LiveState::announce_standings() {
  for (Audience* audience : {&public_, &admins_}) {
    const Instant time = now();
    if (!audience->due || time < *audience->due) continue;
    audience->due =
        time < audience->last_due ? std::optional(time + standings_pause) : std::nullopt;
    server_.publish({audience->topic}, "standings", "{}");
  }
}

}  // namespace arbitro::web
