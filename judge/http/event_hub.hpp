// Holds the open server-sent event streams, and delivers events to them by topic. Only the event
// loop's thread may use it.
#pragma once

#include <deque>
#include <set>

#include "http/connection_counter.hpp"

namespace arbitro::http {

/// Formats an event in the text/event-stream format. Each line break in `data` starts another
/// "data:" line, so `data` cannot inject other fields.
std::string event_text(std::string event, std::string_view data);

class EventHub {
 public:
  EventHub(const ServerLimits& limits, ConnectionCounter& connection_counter)
      : limits_(limits), connection_counter_(connection_counter) {}

  /// Returns how many times disconnect() has been called. A connection reads this count before its
  /// handler runs, and later passes it to open() as `disconnections_before`.
  std::uint64_t disconnections() const { return disconnections_; }

  /// Subscribes the client to `topics`, and only then sends the response headers in `head`. If any
  /// of the topics was disconnected while the request's handler ran, the stream is closed at once,
  /// because the client may have lost the permission that the handler checked.
  void open(std::unique_ptr<Peer> peer, const std::string& head, std::vector<std::string> topics,
            std::uint64_t disconnections_before);

  void publish(const std::vector<std::string>& topics, std::string_view text);
  void disconnect(const std::string& topic);
  void close_all();

 private:
  using Id = std::uint64_t;  ///< Ids increase, so the oldest stream has the smallest id.
  using Index = std::map<std::string, std::set<Id>>;

  struct Stream {
    std::unique_ptr<Peer> peer;
    std::vector<std::string> topics;
    std::string backlog;
    Clock::time_point next_comment;
  };

  bool any_disconnected(const std::vector<std::string>& topics, std::uint64_t since) const;
  std::set<Id> streams_of(const std::vector<std::string>& topics) const;
  void wake(Id id);
  void send(Id id, std::string_view text);
  void close(Id id);

  const ServerLimits& limits_;
  ConnectionCounter& connection_counter_;
  Id last_id_ = 0;
  std::map<Id, Stream> streams_;
  Index by_topic_;
  Index by_first_topic_;
  std::uint64_t disconnections_ = 0;
  std::deque<std::string> last_disconnected_;  ///< Recently disconnected topics, newest first.
};

}  // namespace arbitro::http
