// One client's stream of server-sent events. Its connection is suspended whenever there is nothing
// to send. Only the network thread may use it.
#pragma once

#include "http/peer.hpp"
#include "http/server.hpp"

namespace arbitro::http {

/// Formats an event in the text/event-stream format. Each line break in `data` starts another
/// "data:" line, so `data` cannot inject other fields.
std::string event_text(std::string event, std::string_view data);

class EventStream {
 public:
  /// For a response with a `source`, `fetch` starts a call of that, whose result goes to deliver().
  EventStream(Peer& peer, const ServerLimits& limits, std::function<void()> fetch = {});

  Peer& peer() const { return peer_; }

  /// A stream with a source ignores the text, and takes the call as a sign that its source has
  /// more.
  void send(std::string_view text);

  void deliver(const std::optional<std::string>& text);

  /// Closes the connection once the text that is waiting has been sent.
  void end();

  /// The Peer::Reader of the stream's response.
  std::size_t read(std::span<char> buffer);

  /// Sends a keep-alive comment if one is due, and closes a stream that is too far behind.
  void check(Clock::time_point time);

 private:
  void append(std::string_view text);

  Peer& peer_;
  const ServerLimits& limits_;
  std::string backlog_;
  Clock::time_point last_sent_;
  bool is_ending_ = false;
  std::function<void()> fetch_;
  bool is_fetching_ = false;
  bool may_have_more_ = true;
};

}  // namespace arbitro::http
