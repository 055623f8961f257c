// The part of Connection that receives requests. connection_response.cpp sends the responses.
#include "http/connection.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "http/deferred_response.hpp"
#include "http/listener.hpp"

namespace arbitro::http {
namespace {

/// How long a client that is over the connection limit gets to send its request's headers. The
/// server waits for them so that the refusal can match the request, such as JSON for an API call.
constexpr Milliseconds unwelcome_time = std::chrono::seconds(1);

/// How long a client that was too slow gets to read the error, before its connection is closed.
constexpr Milliseconds interrupted_time = std::chrono::seconds(2);

std::string client_address(const Request& request, const std::string& proxy) {
  const std::string chain = request.header("x-forwarded-for");
  return plain_address(std::string(trim(chain.substr(chain.rfind(',') + 1)))).value_or(proxy);
}

}  // namespace

Connection::Connection(ServerContext& context, MHD_Connection* connection)
    : context_(context),
      limits_(context.options.limits),
      peer_(connection),
      address_(peer_.address()),
      unwelcome_(context.counter.enter(address_, [&] { return context.hub.evict_anonymous(); })),
      due_(Clock::now() + (unwelcome_ ? unwelcome_time : limits_.head_time)) {
  if (unwelcome_ && context.counter.is_overrun()) peer_.close();
}

Connection::~Connection() {
  on_completed();  // The library omits this call after some malformed requests.
  context_.counter.leave(address_, !unwelcome_);
}

void Connection::on_target(std::string_view target) {
  if (stage_ == Stage::idle) due_ = Clock::now() + limits_.head_time;
  stage_ = Stage::head;
  exchange_ = std::make_unique<Exchange>();
  exchange_->target = target;
}

void Connection::on_request(std::string_view method, std::string_view body_part) {
  switch (stage_) {
    case Stage::head:
      set_head(method, peer_.headers());
      begin_request();
      break;
    case Stage::admitted:
      begin_body(context_.large_bodies);
      break;
    case Stage::body:
      take_body(body_part);
      break;
    case Stage::received:
      run_handler();
      break;
    case Stage::ready:
      send_response();
      break;
    default:
      // An interrupted request's body is discarded, and the request is never handled.
      if (body_part.empty()) peer_.close();
  }
}

void Connection::on_completed() {
  if (exchange_) context_.hub.unsubscribe(exchange_->subscription);
  if (stage_ == Stage::deferred) exchange_->response.deferred->abandon();
  exchange_.reset();
  stage_ = Stage::idle;
  due_ = Clock::now() + limits_.idle_time;
}

void Connection::check(Clock::time_point time) {
  if (peer_.is_closed()) return;
  if (exchange_ && exchange_->stream) {
    exchange_->stream->check(time);
  } else if (stage_ == Stage::deferred) {
    check_deferred();
  } else if (stage_ == Stage::delayed) {
    if (time < due_ && !context_.stopping) return;
    stage_ = Stage::ready;
    peer_.resume();
  } else if (context_.stopping && !exchange_) {
    peer_.close();
  } else if (time >= due_ && !peer_.is_suspended()) {
    time_out();
  }
}

void Connection::time_out() {
  if (stage_ == Stage::admitted || stage_ == Stage::received || stage_ == Stage::ready) {
    return;  // It is the server's turn.
  }
  // A connection without a request is closed with no error response. Browsers open spare
  // connections in advance, and could mistake the error for the response to a later request.
  if (stage_ != Stage::head && stage_ != Stage::body) {
    peer_.close();
    return;
  }
  Refusal refusal{
      408, "too_slow",
      fmt::format("a request's body must come within {}, and a second more for each {}",
                  format_duration(limits_.body_time), format_bytes(limits_.slowest_rate))};
  if (stage_ == Stage::head) {
    set_head("GET", {});
    refusal.message =
        fmt::format("a request's headers must come within {}", format_duration(limits_.head_time));
  }
  const Response response =
      context_.application.refusal(exchange_->head.request, unwelcome_.value_or(refusal));
  context_.counter.count_answer(response.status);
  peer_.interrupt(response);
  stage_ = Stage::interrupted;
  due_ = Clock::now() + interrupted_time;
}

void Connection::set_head(std::string_view method, const HeaderList& headers) {
  exchange_->head = read_head(method, exchange_->target, headers);
  Request& request = exchange_->head.request;
  request.received = now();
  request.address = context_.options.behind_proxy ? client_address(request, address_) : address_;
}

void Connection::begin_request() {
  const Head& head = exchange_->head;
  if (unwelcome_) {
    refuse(*unwelcome_);
  } else if (peer_.head_size() > limits_.head) {
    refuse({431, "head_too_large",
            fmt::format("a request's address and headers may take at most {}",
                        format_bytes(limits_.head))});
  } else if (head.refusal) {
    refuse(*head.refusal);
  } else if (context_.stopping) {
    refuse({503, "stopping", "the server is stopping; try again in a moment"});
  } else if (head.length <= limits_.small_body) {
    begin_body(context_.small_bodies);
  } else if (Pool& pool = context_.pool_for(
                 context_.application.workload_of(head.request).value_or(Workload::usual));
             has_room(pool)) {
    hand_over(pool, [this, &head]() -> Mailbox::Task {
      return [this, refusal = context_.application.admit(head.request, head.length)] {
        stage_ = Stage::admitted;
        refusal ? set_response(*refusal) : peer_.resume();
      };
    });
  }
}

void Connection::begin_body(Allowance& allowance) {
  const Bytes length = exchange_->head.length;
  exchange_->share.emplace(allowance);
  if (length > limits_.small_body && length > limits_.all_bodies) {
    refuse({413, "too_large",
            fmt::format("a request's body may take at most {}", format_bytes(limits_.all_bodies))});
  } else if (length > limits_.small_body && !make_room(length)) {
    refuse_for_memory();
  } else {
    stage_ = Stage::body;
    due_ = Clock::now() + limits_.body_time;
  }
}

/// Reserves memory for `size` bytes of the body, or returns false if the allowance has too little.
/// A small body is charged only as its bytes arrive, so that anonymous clients cannot exhaust the
/// allowance by announcing bodies that they never send.
bool Connection::make_room(Bytes size) {
  std::string& body = exchange_->head.request.body;
  const auto capacity = static_cast<Bytes>(body.capacity());
  if (size <= capacity) return true;
  const Bytes room = std::min(exchange_->head.length, std::max(size, 2 * capacity));
  if (exchange_->head.length > limits_.tiny_body && !exchange_->share->resize(room)) return false;
  // Use a new string, because reserve() on the old one could allocate twice the requested size.
  std::string larger;
  larger.reserve(room);
  larger += body;
  body = std::move(larger);
  return true;
}

void Connection::take_body(std::string_view part) {
  Exchange& exchange = *exchange_;
  if (part.empty()) {
    // The handler is started by the library's next call, not by this one. If this call suspended
    // the connection, the library would read again after the resume, and would then drop a client
    // that has closed its sending side.
    if (exchange.received == exchange.head.length) stage_ = Stage::received;
    return;
  }
  exchange.received += std::ssize(part);
  exchange.head.request.received = now();
  allow_time_for(part.size());
  // No response can be sent during a body, so the rest of one that does not fit is discarded.
  exchange.is_over_allowance = exchange.is_over_allowance || !make_room(exchange.received);
  if (!exchange.is_over_allowance) exchange.head.request.body += part;
}

void Connection::run_handler() {
  const Request& request = exchange_->head.request;
  if (exchange_->is_over_allowance) {
    refuse_for_memory();
    return;
  }
  const std::optional<Workload> workload = context_.application.workload_of(request);
  if (!workload) {
    // Without a suspension, the library can miss that the client has closed its sending side.
    exchange_->keep_alive = false;
    set_response(context_.application.failure(request));
    return;
  }
  Pool& pool = context_.pool_for(*workload);
  if (!has_room(pool)) return;
  exchange_->disconnections = context_.hub.disconnections();
  hand_over(pool, [this, &request]() -> Mailbox::Task {
    return [this, response = context_.application.respond(request)]() mutable {
      set_response(std::move(response));
    };
  });
}

bool Connection::has_room(const Pool& pool) {
  if (pool.waiting() < limits_.waiting_requests) return true;
  refuse({503, "busy",
          fmt::format("the server has reached its limit of {}; try again in a moment",
                      counted(limits_.waiting_requests, "waiting request"))});
  return false;
}

void Connection::hand_over(Pool& pool, std::function<Mailbox::Task()> work) {
  peer_.suspend();
  pool.add([&mailbox = context_.mailbox, work = std::move(work)] { mailbox.post(work()); });
}

void Connection::allow_time_for(std::size_t bytes) {
  due_ += Clock::duration(std::chrono::seconds(1)) * static_cast<Bytes>(bytes) /
          std::max<Bytes>(limits_.slowest_rate, 1);
}

}  // namespace arbitro::http
