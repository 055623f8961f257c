// Delivers events to the open event streams by topic, and enforces the limits on their number. Only
// the network thread may use it.
#pragma once

#include <deque>
#include <set>

#include "http/connection_counter.hpp"
#include "http/event_stream.hpp"

namespace arbitro::http {

class EventHub {
 public:
  using Id = std::uint64_t;  ///< Ids increase from 1, so the oldest stream has the smallest id.

  struct Subscription {
    EventStream* stream = nullptr;
    std::vector<std::string> topics;
    /// The client's address if the stream is anonymous, and otherwise empty.
    std::string anonymous_address;
  };

  EventHub(const ServerLimits& limits, ConnectionCounter& connection_counter)
      : limits_(limits), connection_counter_(connection_counter) {}

  /// Returns the error for one more anonymous stream from `address`, if it would exceed a limit.
  std::optional<Refusal> refusal_of_anonymous(const std::string& address) const;

  /// The stream must exist until unsubscribe() has been called with the returned id.
  Id subscribe(Subscription subscription);
  /// Does nothing if there is no such subscription, as after the hub has ended the stream.
  void unsubscribe(Id id);

  void publish(const std::vector<std::string>& topics, std::string_view text);
  void disconnect(const std::string& topic);
  void end_all();

  /// Returns how many times disconnect() has been called.
  std::uint64_t disconnections() const { return disconnections_; }
  /// Returns true if any of `topics` may have been disconnected since disconnections() was `since`.
  bool any_disconnected(const std::vector<std::string>& topics, std::uint64_t since) const;

  /// Closes the oldest anonymous stream. Returns false if there is none.
  bool evict_anonymous();

  /// Closes the streams whose clients have gone. The library does not watch suspended connections.
  void close_abandoned();

 private:
  using Index = std::map<std::string, std::set<Id>>;

  std::set<Id> streams_of(const std::vector<std::string>& topics) const;
  void end(Id id);

  const ServerLimits& limits_;
  ConnectionCounter& connection_counter_;
  Id last_id_ = 0;
  std::map<Id, Subscription> subscriptions_;
  Index by_topic_;
  Index by_first_topic_;
  std::set<Id> anonymous_;
  Index anonymous_by_address_;
  std::uint64_t disconnections_ = 0;
  std::deque<std::string> last_disconnected_;  ///< Recently disconnected topics, newest first.
};

}  // namespace arbitro::http
