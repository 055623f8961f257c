// The open event streams, by topic. For the loop's thread only.
#pragma once

#include <deque>
#include <set>

#include "http/connection_counter.hpp"

namespace arbitro::http {

/// An event as it is sent. A line break in `data` starts a further data line, never a field.
std::string event_text(std::string event, std::string_view data);

class EventHub {
 public:
  EventHub(const ServerLimits& limits, ConnectionCounter& connection_counter)
      : limits_(limits), connection_counter_(connection_counter) {}

  /// Is noted before a request is handled, and given to open() afterwards.
  std::uint64_t disconnections() const { return disconnections_; }

  /// Subscribes, and only then sends `head`. If one of the topics was disconnected while the
  /// handler ran, the stream ends at once: the right to it may be gone.
  void open(std::unique_ptr<Peer> peer, const std::string& head, std::vector<std::string> topics,
            std::uint64_t disconnections_before);

  void publish(const std::vector<std::string>& topics, std::string_view text);
  void disconnect(const std::string& topic);
  void close_all();

 private:
  using Id = std::uint64_t;  ///< A later stream has a larger one.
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
  std::deque<std::string> last_disconnected_;  ///< The latest first.
};

}  // namespace arbitro::http
