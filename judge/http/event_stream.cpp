#include "http/event_stream.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <algorithm>

#include <fmt/core.h>

#include "http/syntax.hpp"

namespace arbitro::http {
namespace {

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

EventStream::EventStream(Peer& peer, const ServerLimits& limits, std::function<void()> fetch)
    : peer_(peer), limits_(limits), last_sent_(Clock::now()), fetch_(std::move(fetch)) {
  limit_kernel(peer.socket());
  send("retry: 3000\n\n");
}

void EventStream::append(std::string_view text) {
  backlog_ += text;
  last_sent_ = Clock::now();
  peer_.resume();
}

void EventStream::send(std::string_view text) {
  if (!fetch_) {
    append(text);
    return;
  }
  may_have_more_ = true;
  peer_.resume();
}

void EventStream::deliver(const std::optional<std::string>& text) {
  is_fetching_ = false;
  if (!text) {
    end();
  } else if (!text->empty() && !is_ending_) {
    may_have_more_ = true;
    append(*text);
  }
  peer_.resume();
}

void EventStream::end() {
  is_ending_ = true;
  peer_.resume();
}

std::size_t EventStream::read(std::span<char> buffer) {
  const std::size_t count = backlog_.copy(buffer.data(), buffer.size());
  backlog_.erase(0, count);
  if (count > 0) return count;
  backlog_.shrink_to_fit();
  if (fetch_ && may_have_more_ && !is_fetching_ && !is_ending_) {
    may_have_more_ = false;
    is_fetching_ = true;
    fetch_();
  }
  is_ending_ ? peer_.close() : peer_.suspend();
  return 0;
}

void EventStream::check(Clock::time_point time) {
  const bool is_quiet = time >= last_sent_ + limits_.keep_alive_time;
  const bool is_behind = !fetch_ && std::ssize(backlog_) > limits_.stream_backlog;
  if (is_behind || (is_ending_ && is_quiet)) {
    peer_.close();
  } else if (is_quiet && !fetch_) {
    append(":\n\n");
  } else if (is_quiet && backlog_.empty()) {
    append("\n");
  }
}

}  // namespace arbitro::http
