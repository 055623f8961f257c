#pragma once

#include <mutex>
#include <thread>

#include "db/changes.hpp"
#include "db/runs.hpp"
#include "http/deferred_response.hpp"

namespace arbitro::web {

/// The runs whose requests this server has yet to answer. One thread collects all their answers,
/// and deletes the runs whose clients have hung up. Thread-safe.
class WaitingRuns {
 public:
  /// Turns an answer into the response. It is called on the collecting thread.
  using Wording = std::function<http::Response(const contest::RunAnswer&)>;

  struct Added {
    db::RunAdmission admission = db::RunAdmission::queued;
    http::Response response;  ///< The deferred response, if the run was queued.
  };

  WaitingRuns(db::Database& database, std::size_t queue_length);

  /// Queues a run, unless `caller` already has `most_of_caller`, or the queue cannot take it.
  Added add(const contest::RunOrder& order, const std::string& caller, std::size_t most_of_caller,
            Wording wording);

 private:
  using Clock = std::chrono::steady_clock;

  struct Waiter {
    std::shared_ptr<http::DeferredResponse> response;
    Wording wording;
    Clock::time_point last_seen;  ///< When the run was last known to be in the database.
  };

  void follow(const std::stop_token& stop);
  void collect();
  void renew();
  void give_up_lost_runs();
  void finish(contest::Id run, const contest::RunAnswer& answer);

  db::Database& database_;
  const std::size_t queue_length_;
  const contest::Id server_ = db::new_run_key();
  db::ChangeFeed feed_;
  std::mutex mutex_;
  std::map<contest::Id, Waiter> waiters_;
  std::jthread follower_;
};

}  // namespace arbitro::web
