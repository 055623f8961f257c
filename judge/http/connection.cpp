// The part of Connection that reads requests. connection_answer.cpp sends the responses.
#include "http/connection.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "http/listener.hpp"

namespace arbitro::http {
namespace {

using namespace std::chrono_literals;

/// How long a client that is over the connection limit gets to send its request's headers. The
/// client is refused when they arrive or when this time runs out. The server waits for them so that
/// the refusal can match the request, such as JSON for an API call.
constexpr Milliseconds unwelcome_time = 1s;

std::string client_address(const Request& request, const std::string& proxy) {
  const std::string chain = request.header("x-forwarded-for");
  return plain_address(std::string(trim(chain.substr(chain.rfind(',') + 1)))).value_or(proxy);
}

}  // namespace

Connection::Connection(Surroundings& surroundings, std::uint64_t number, std::unique_ptr<Peer> peer)
    : surroundings_(surroundings),
      limits_(surroundings.options.limits),
      number_(number),
      peer_(std::move(peer)),
      due_(Clock::now() + limits_.head_time) {
  if (peer_->unwelcome)
    due_ = Clock::now() + (peer_->connection_counter.is_overrun() ? 0ms : unwelcome_time);
  peer_->link.on_wake(
      [&surroundings, number] { surroundings.visit(number, [](Connection& /*woken*/) {}); });
}

void Connection::advance() {
  for (Stage before = Stage::finished; stage_ != before;) {
    before = stage_;
    if (before == Stage::head) read_head();
    if (before == Stage::body) read_body();
    if (before == Stage::answer) write_answer();
    if (before == Stage::linger) linger();
  }
}

void Connection::read_head() {
  const auto most = static_cast<std::size_t>(limits_.head);
  std::size_t size = head_size();
  if (size == 0 && input_.size() < most) {
    const auto bytes = peer_->link.receive(most - input_.size());
    if (!bytes) {
      stage_ = Stage::finished;
      return;
    }
    input_ += *bytes;
    size = head_size();
  }
  if (size > 0) {
    set_head(std::string_view(input_).substr(0, size));
    input_.erase(0, size);
    input_.shrink_to_fit();
    searched_ = 0;
    begin_request();
  } else if (input_.size() >= most) {
    set_head(input_);
    refuse(Refusal{431, "head_too_large",
                   fmt::format("a request's address and headers may take at most {}",
                               format_bytes(limits_.head))});
  } else {
    await_head();
  }
}

/// Returns the size of the request head in `input_`, including the blank line that ends it, or 0 if
/// the head is still incomplete. Discards any empty lines that precede the request.
std::size_t Connection::head_size() {
  input_.erase(0, input_.find_first_not_of("\r\n"));
  for (; searched_ < input_.size(); ++searched_) {
    const std::string_view start(input_.data(), searched_ + 1);
    if (start.ends_with("\n\r\n") || start.ends_with("\n\n")) return start.size();
  }
  return 0;
}

void Connection::set_head(std::string_view text) {
  exchange_ = std::make_shared<Exchange>();
  exchange_->head = parse_head(text);
  Request& request = exchange_->head.request;
  request.received = now();
  request.address =
      surroundings_.options.behind_proxy ? client_address(request, peer_->address) : peer_->address;
}

void Connection::await_head() {
  if (idle_ && !input_.empty()) {
    idle_ = false;
    due_ = Clock::now() + limits_.head_time;
  }
  if (!surroundings_.stopping && await_input()) return;
  // A connection that has sent nothing is closed without an error response. Browsers open spare
  // connections in advance, and could mistake the error for the response to a later request.
  if (surroundings_.stopping || (input_.empty() && !peer_->unwelcome)) {
    stage_ = Stage::finished;
    return;
  }
  set_head(input_);
  refuse(peer_->unwelcome.value_or(Refusal{
      408, "too_slow",
      fmt::format("a request's headers must come within {}", format_duration(limits_.head_time))}));
}

void Connection::begin_request() {
  const Head& head = exchange_->head;
  if (peer_->unwelcome) {
    refuse(*peer_->unwelcome);
  } else if (head.refusal) {
    refuse(*head.refusal);
  } else if (surroundings_.stopping) {
    refuse(Refusal{503, "stopping", "the server is stopping; try again in a moment"});
  } else if (head.length <= limits_.small_body) {
    share_.emplace(surroundings_.small_bodies);
    begin_body();
  } else if (has_room(surroundings_.handlers)) {
    hand_over(surroundings_.handlers,
              [application = surroundings_.application, exchange = exchange_]() -> Visit {
                auto refusal = application.admit(exchange->head.request, exchange->head.length);
                if (refusal) return [refusal](Connection& self) { self.refuse(*refusal); };
                return [](Connection& self) {
                  self.share_.emplace(self.surroundings_.large_bodies);
                  self.begin_body();
                };
              });
  }
}

void Connection::begin_body() {
  const Head& head = exchange_->head;
  if (head.length > limits_.small_body) {
    if (head.length > limits_.all_bodies) {
      refuse(Refusal{
          413, "too_large",
          fmt::format("a request's body may take at most {}", format_bytes(limits_.all_bodies))});
      return;
    }
    if (!make_room(head.length)) return;
  }
  if (head.expects_continue && head.length > std::ssize(input_)) {
    unsent_head_ = "HTTP/1.1 100 Continue\r\n\r\n";
  }
  stage_ = Stage::body;
  due_ = Clock::now() + limits_.body_time;
}

/// Reserves memory for `size` bytes of the body, or refuses the request and returns false. A small
/// body is charged to the allowance only as its bytes arrive, so that anonymous clients cannot
/// exhaust the allowance by announcing bodies that they never send.
bool Connection::make_room(Bytes size) {
  std::string& body = exchange_->head.request.body;
  const auto capacity = static_cast<Bytes>(body.capacity());
  if (size <= capacity) return true;
  const Bytes room = std::min(exchange_->head.length, std::max(size, 2 * capacity));
  if (exchange_->head.length > limits_.tiny_body && !share_->resize(room)) {
    refuse(Refusal{503, "busy",
                   fmt::format("the server has reached its limit of {} for uploads that are under "
                               "way; try again in a moment",
                               format_bytes(share_->limit()))});
    return false;
  }
  // Use a new string, because reserve() on the old one could allocate twice the requested size.
  std::string larger;
  larger.reserve(room);
  larger += body;
  body = std::move(larger);
  return true;
}

void Connection::read_body() {
  if (!unsent_head_.empty()) {
    unsent_head_.erase(0, peer_->link.send(unsent_head_).value_or(unsent_head_.size()));
    if (!unsent_head_.empty()) peer_->link.wake_when_writable();
  }
  std::string& body = exchange_->head.request.body;
  const std::size_t missing = exchange_->head.length - body.size();
  std::optional<std::string_view> bytes = std::string_view(input_).substr(0, missing);
  if (missing > 0 && input_.empty()) bytes = peer_->link.receive(missing);
  if (!bytes) {
    refuse(Refusal{400, "bad_request", "the request's body is shorter than its Content-Length"});
    return;
  }
  const std::size_t count = bytes->size();
  if (!make_room(static_cast<Bytes>(body.size() + count))) return;
  body += *bytes;
  input_.erase(0, count);
  input_.shrink_to_fit();
  allow_time_for(count);
  if (count == missing) {
    handle();
  } else if (!await_input()) {
    refuse(Refusal{
        408, "too_slow",
        fmt::format("a request's body must come within {}, and a second more for each {}",
                    format_duration(limits_.body_time), format_bytes(limits_.slowest_rate))});
  }
}

void Connection::handle() {
  const GuardedApplication& application = surroundings_.application;
  Request& request = exchange_->head.request;
  request.received = now();
  const std::optional<bool> costly = application.is_costly(request);
  if (!costly) {
    refuse(application.failure(request));
    return;
  }
  Pool& pool = *costly ? surroundings_.costly_handlers : surroundings_.handlers;
  if (!has_room(pool)) return;
  disconnections_before_ = surroundings_.hub.disconnections();
  hand_over(pool, [application, exchange = exchange_]() -> Visit {
    return [response = application.respond(exchange->head.request)](Connection& self) mutable {
      self.begin_answer(std::move(response));
    };
  });
}

void Connection::refuse(const Refusal& refusal) {
  refuse(surroundings_.application.refusal(exchange_->head.request, refusal));
}

void Connection::refuse(Response response) {
  exchange_->head.manner.keep_alive = false;
  std::string().swap(input_);
  begin_answer(std::move(response));
}

bool Connection::has_room(const Pool& pool) {
  if (pool.waiting() < limits_.waiting_requests) return true;
  refuse(Refusal{503, "busy",
                 fmt::format("the server has reached its limit of {}; try again in a moment",
                             counted(limits_.waiting_requests, "waiting request"))});
  return false;
}

void Connection::hand_over(Pool& pool, std::function<Visit()> work) {
  stage_ = Stage::handler;
  pool.add([&surroundings = surroundings_, number = number_, work = std::move(work)] {
    surroundings.loop.post(
        [&surroundings, number, sequel = work()] { surroundings.visit(number, sequel); });
  });
}

bool Connection::await_input() {
  if (Clock::now() >= due_) return false;
  peer_->link.wake_when_readable();
  peer_->link.wake_by(due_);
  return true;
}

void Connection::allow_time_for(std::size_t bytes) {
  due_ +=
      Clock::duration(1s) * static_cast<Bytes>(bytes) / std::max<Bytes>(limits_.slowest_rate, 1);
}

}  // namespace arbitro::http
