#include "http/event_hub.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <algorithm>

#include <fmt/core.h>

#include "http/syntax.hpp"

namespace arbitro::http {
namespace {

constexpr std::string_view stream_preamble = "retry: 3000\n\n";
constexpr std::string_view comment = ":\n\n";
constexpr std::size_t remembered_disconnections = 1024;

/// Limits the socket's send buffer and its retransmission time. By default the kernel would buffer
/// megabytes for a client that does not read, and would retry for about 15 minutes to reach a
/// client that has left the network.
void limit_kernel(int socket) {
  constexpr int buffer_bytes = 32 * 1024;
  constexpr int patience_ms = 60'000;
  setsockopt(socket, SOL_SOCKET, SO_SNDBUF, &buffer_bytes, sizeof buffer_bytes);
  setsockopt(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &patience_ms, sizeof patience_ms);
}

}  // namespace

std::string event_text(std::string event, std::string_view data) {
  std::ranges::replace_if(event, is_control, ' ');
  const std::string lines = replace_all(replace_all(data, "\r\n", "\n"), "\r", "\n");
  return fmt::format("event: {}\ndata: {}\n\n", event, replace_all(lines, "\n", "\ndata: "));
}

void EventHub::open(std::unique_ptr<Peer> peer, const std::string& head,
                    std::vector<std::string> topics, std::uint64_t disconnections_before) {
  const std::string start = head + std::string(stream_preamble);
  if (any_disconnected(topics, disconnections_before)) {
    peer->link.send(start);
    return;
  }
  const Id id = ++last_id_;
  limit_kernel(peer->link.descriptor());
  peer->link.on_wake([this, id] { wake(id); });
  peer->link.wake_when_readable();
  for (const std::string& topic : topics) by_topic_[topic].insert(id);
  std::set<Id>& siblings = by_first_topic_[topics.front()];
  if (!siblings.empty() && siblings.size() >= limits_.streams_per_topic) close(*siblings.begin());
  by_first_topic_[topics.front()].insert(id);
  streams_.emplace(id, Stream{.peer = std::move(peer), .topics = std::move(topics)});
  connection_counter_.count_streams(streams_.size());
  send(id, start);
}

void EventHub::publish(const std::vector<std::string>& topics, std::string_view text) {
  for (const Id id : streams_of(topics)) send(id, text);
}

void EventHub::disconnect(const std::string& topic) {
  ++disconnections_;
  last_disconnected_.push_front(topic);
  if (last_disconnected_.size() > remembered_disconnections) last_disconnected_.pop_back();
  for (const Id id : streams_of({topic})) close(id);
}

void EventHub::close_all() {
  while (!streams_.empty()) close(streams_.begin()->first);
}

bool EventHub::any_disconnected(const std::vector<std::string>& topics, std::uint64_t since) const {
  const std::uint64_t count = disconnections_ - since;
  if (count > last_disconnected_.size()) return true;
  const auto end = last_disconnected_.begin() + static_cast<std::ptrdiff_t>(count);
  return std::ranges::find_first_of(last_disconnected_.begin(), end, topics.begin(),
                                    topics.end()) != end;
}

std::set<EventHub::Id> EventHub::streams_of(const std::vector<std::string>& topics) const {
  std::set<Id> ids;
  for (const std::string& topic : topics) {
    const auto found = by_topic_.find(topic);
    if (found != by_topic_.end()) ids.insert(found->second.begin(), found->second.end());
  }
  return ids;
}

void EventHub::wake(Id id) {
  const Stream& stream = streams_.at(id);
  if (!stream.peer->link.receive()) {
    close(id);
    return;
  }
  stream.peer->link.wake_when_readable();
  send(id, Clock::now() >= stream.next_comment ? comment : "");
}

void EventHub::send(Id id, std::string_view text) {
  Stream& stream = streams_.at(id);
  Link& link = stream.peer->link;
  if (!text.empty()) stream.next_comment = Clock::now() + limits_.keep_alive_time;
  const std::optional<std::size_t> sent = link.send(stream.backlog, text);
  if (!sent ||
      std::cmp_greater(stream.backlog.size() + text.size() - *sent, limits_.stream_backlog)) {
    close(id);
    return;
  }
  const std::size_t from_backlog = std::min(*sent, stream.backlog.size());
  stream.backlog.erase(0, from_backlog);
  stream.backlog += text.substr(*sent - from_backlog);
  if (stream.backlog.empty()) {
    stream.backlog.shrink_to_fit();
  } else {
    link.wake_when_writable();
  }
  link.wake_by(stream.next_comment);
}

void EventHub::close(Id id) {
  const auto remove = [id](Index& index, const std::string& topic) {
    std::set<Id>& ids = index[topic];
    ids.erase(id);
    if (ids.empty()) index.erase(topic);
  };
  const auto closed = streams_.extract(id);
  const std::vector<std::string>& topics = closed.mapped().topics;
  for (const std::string& topic : topics) remove(by_topic_, topic);
  remove(by_first_topic_, topics.front());
  connection_counter_.count_streams(streams_.size());
}

}  // namespace arbitro::http
