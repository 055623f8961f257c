// The part of Connection that sends responses. connection.cpp receives the requests.
#include <poll.h>

#include <fmt/core.h>

#include "http/connection.hpp"
#include "http/deferred_response.hpp"

namespace arbitro::http {

/// Sends an error, and then closes the connection, because part of the request may be unread.
void Connection::refuse(const Refusal& refusal) {
  exchange_->keep_alive = false;
  set_response(context_.application.refusal(exchange_->head.request, refusal));
  send_response();
}

void Connection::refuse_for_memory() {
  refuse({503, "busy",
          fmt::format("the server has reached its limit of {} for uploads that are under way; try "
                      "again in a moment",
                      format_bytes(exchange_->share->limit()))});
}

/// Keeps the response for the library's next call, and frees the request's body.
void Connection::set_response(Response response) {
  std::string().swap(exchange_->head.request.body);
  exchange_->share.reset();
  const bool waits = response.delay > Milliseconds() && peer_.is_suspended();
  stage_ = waits ? Stage::delayed : Stage::ready;
  due_ = Clock::now() + response.delay;
  exchange_->response = std::move(response);
  if (exchange_->response.deferred) {
    await_response();
  } else if (!waits) {
    peer_.resume();
  }
}

/// Leaves the connection suspended until the application supplies its response.
void Connection::await_response() {
  stage_ = Stage::deferred;
  const std::shared_ptr<DeferredResponse> deferred = exchange_->response.deferred;
  deferred->send_to([this, &mailbox = context_.mailbox, deferred](Response supplied) {
    mailbox.post([this, deferred, response = std::move(supplied)]() mutable {
      // A connection abandons its response before it is destroyed, and on this same thread.
      if (deferred->is_abandoned()) return;
      std::ranges::copy(exchange_->response.headers, std::back_inserter(response.headers));
      set_response(std::move(response));
    });
  });
}

/// Stops waiting if the client has gone, which the library does not watch for during a suspension,
/// or if the server is stopping.
void Connection::check_deferred() {
  pollfd socket{peer_.socket(), POLLRDHUP};
  const bool has_gone = poll(&socket, 1, 0) > 0;
  if (!has_gone && !context_.stopping) return;
  exchange_->response.deferred->abandon();
  if (has_gone) {
    peer_.close();
    return;
  }
  set_response(context_.application.refusal(
      exchange_->head.request, {503, "stopping", "the server is stopping; try again in a moment"}));
}

void Connection::send_response() {
  Exchange& exchange = *exchange_;
  Response& response = exchange.response;
  const Request& request = exchange.head.request;
  if (!response.topics.empty() && response.is_anonymous) {
    if (const auto refusal = context_.hub.refusal_of_anonymous(request.address)) {
      exchange.keep_alive = false;
      response = context_.application.refusal(request, *refusal);
    }
  }
  context_.counter.count_answer(response.status);
  stage_ = Stage::sending;
  due_ = Clock::now() + limits_.body_time;
  if (!response.topics.empty()) {
    if (!exchange.head.is_head_request) open_stream();
  } else if (response.pieces) {
    exchange.unfetched = response.size;
  } else if (response.body) {
    exchange.unsent = *response.body;
  }
  peer_.respond(response, exchange.keep_alive && !context_.stopping,
                [this](std::span<char> buffer) { return read_body(buffer); });
}

/// Subscribes before the headers are sent, so a client that has the headers misses no later event.
void Connection::open_stream() {
  Exchange& exchange = *exchange_;
  const Response& response = exchange.response;
  exchange.stream = std::make_shared<EventStream>(peer_, limits_, source_fetcher());
  // If a topic was disconnected while the handler ran, the client may have lost the permission that
  // the handler checked.
  if (context_.stopping ||
      context_.hub.any_disconnected(response.topics, exchange.disconnections)) {
    exchange.stream->end();
    return;
  }
  exchange.subscription =
      context_.hub.subscribe({exchange.stream.get(), response.topics,
                              response.is_anonymous ? exchange.head.request.address : ""});
}

/// The stream may be closed while its source is called, so the call must not use the connection.
std::function<void()> Connection::source_fetcher() {
  if (!exchange_->response.source) return {};
  const auto response = std::make_shared<const Response>(exchange_->response);
  return [this, response] {
    const std::weak_ptr<EventStream> stream = exchange_->stream;
    context_.handlers->add(
        [&mailbox = context_.mailbox, request = exchange_->head.request, response, stream] {
          mailbox.post([stream, text = GuardedApplication::more_of(request, *response)] {
            if (const auto open = stream.lock()) open->deliver(text);
          });
        });
  };
}

std::size_t Connection::read_body(std::span<char> buffer) {
  if (exchange_->stream) return exchange_->stream->read(buffer);
  const std::size_t count = exchange_->unsent.copy(buffer.data(), buffer.size());
  exchange_->unsent.remove_prefix(count);
  allow_time_for(count);
  if (count == 0) fetch_piece();
  return count;
}

void Connection::fetch_piece() {
  Exchange& exchange = *exchange_;
  exchange.piece.reset();
  const Clock::duration time_left = due_ - Clock::now();
  hand_over(*context_.handlers, [this, &exchange, time_left]() -> Mailbox::Task {
    auto text = GuardedApplication::piece(exchange.head.request, exchange.response,
                                          exchange.next_piece, exchange.unfetched);
    // If the piece failed, just close. Content-Length tells the client that the body is incomplete.
    if (!text) return [this] { peer_.close(); };
    return [this, &exchange, time_left, piece = body_of(std::move(*text))] {
      exchange.piece = piece;
      exchange.unsent = *piece;
      exchange.unfetched -= std::ssize(*piece);
      ++exchange.next_piece;
      due_ = Clock::now() + time_left;
      peer_.resume();
    };
  });
}

}  // namespace arbitro::http
