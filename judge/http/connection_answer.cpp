// The part of Connection that sends responses. connection.cpp reads the requests.
#include <sys/socket.h>

#include <algorithm>

#include "http/connection.hpp"

namespace arbitro::http {
namespace {

using namespace std::chrono_literals;

constexpr Milliseconds longest_linger = 30s;
constexpr Milliseconds linger_silence = 5s;
constexpr Milliseconds hurried_linger_silence = 500ms;

}  // namespace

void Connection::begin_answer(Response response) {
  std::string().swap(exchange_->head.request.body);
  share_.reset();
  Manner& manner = exchange_->head.manner;
  const bool is_stream = !response.topics.empty();
  if (is_stream || surroundings_.stopping) manner.keep_alive = false;
  peer_->connection_counter.count_answer(response.status);
  unsent_head_ += head_of(response, manner.keep_alive);
  const Bytes length = manner.without_body || is_stream ? 0 : length_of(response);
  next_piece_ = 0;
  unfetched_ = response.pieces ? length : 0;
  if (length > 0 && !response.pieces) {
    piece_ = response.body;
    unsent_piece_ = *piece_;
  }
  exchange_->response = std::move(response);
  stage_ = Stage::answer;
  due_ = Clock::now() + limits_.body_time;
  if (is_stream && !manner.without_body && !surroundings_.stopping) open_stream();
}

void Connection::open_stream() {
  stage_ = Stage::finished;
  surroundings_.hub.open(std::move(peer_), unsent_head_, std::move(exchange_->response.topics),
                         disconnections_before_);
}

void Connection::write_answer() {
  const std::optional<std::size_t> sent = peer_->link.send(unsent_head_, unsent_piece_);
  if (!sent) {
    stage_ = Stage::finished;
    return;
  }
  const std::size_t from_head = std::min(*sent, unsent_head_.size());
  unsent_head_.erase(0, from_head);
  unsent_piece_.remove_prefix(*sent - from_head);
  allow_time_for(*sent);
  if (unsent_head_.empty() && unsent_piece_.empty()) {
    piece_.reset();
    unfetched_ > 0 ? fetch_piece() : end_answer();
  } else if (Clock::now() >= due_) {
    stage_ = Stage::finished;
  } else {
    peer_->link.wake_when_writable();
    peer_->link.wake_by(due_);
  }
}

void Connection::fetch_piece() {
  hand_over(surroundings_.handlers,
            [exchange = exchange_, index = next_piece_++, left = unfetched_,
             time_left = due_ - Clock::now()]() -> Visit {
              auto text = GuardedApplication::piece(exchange->head.request, exchange->response,
                                                    index, left);
              // If the piece failed, just close. Content-Length tells the client that the body is
              // incomplete.
              if (!text) return [](Connection& self) { self.stage_ = Stage::finished; };
              return [piece = body_of(std::move(*text)), time_left](Connection& self) {
                self.piece_ = piece;
                self.unsent_piece_ = *piece;
                self.unfetched_ -= std::ssize(*piece);
                self.due_ = Clock::now() + time_left;
                self.stage_ = Stage::answer;
              };
            });
}

void Connection::end_answer() {
  const bool keep_alive = exchange_->head.manner.keep_alive;
  exchange_.reset();
  unsent_head_.shrink_to_fit();
  if (keep_alive) {
    stage_ = Stage::head;
    idle_ = true;
    due_ = Clock::now() + limits_.idle_time;
    return;
  }
  shutdown(peer_->link.descriptor(), SHUT_WR);
  stage_ = Stage::linger;
  last_heard_ = Clock::now();
  due_ = last_heard_ + longest_linger;
  if (peer_->unwelcome && peer_->connection_counter.is_overrun()) due_ = last_heard_;
}

/// Reads and discards input until the client stops sending, before the socket is closed. Closing a
/// socket that has unread input resets the connection, and a client that is still sending would
/// then never see the response.
void Connection::linger() {
  const auto bytes = peer_->link.receive();
  if (bytes && !bytes->empty()) last_heard_ = Clock::now();
  const bool hurried = surroundings_.stopping || peer_->unwelcome;
  const auto silence_ends = last_heard_ + (hurried ? hurried_linger_silence : linger_silence);
  if (!bytes || Clock::now() >= silence_ends || !await_input()) {
    stage_ = Stage::finished;
    return;
  }
  peer_->link.wake_by(silence_ends);
}

}  // namespace arbitro::http
