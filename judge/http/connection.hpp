// One client's connection, which reads requests and sends their responses, one request at a time.
// Only the event loop's thread may use it. A request passes through these stages, where "head"
// means the request line and the headers:
//
//   head -> [handler: admit] -> body -> handler: respond -> answer -> head, linger or the event hub
//
// Nothing is read while a handler runs or a response is being sent. Pipelined requests therefore
// wait in the kernel's buffer, and use no memory in this process.
#pragma once

#include "http/allowance.hpp"
#include "http/event_hub.hpp"
#include "http/guarded_application.hpp"
#include "http/pool.hpp"

namespace arbitro::http {

class Connection;
using Visit = std::function<void(Connection&)>;

/// The state and the services that all connections of one server share.
struct Surroundings {
  using Visitor = std::function<void(std::uint64_t, const Visit&)>;

  Surroundings(const ServerOptions& its_options, Application& its_application, Loop& its_loop,
               EventHub& its_hub, Visitor visitor)
      : options(its_options),
        application(its_application),
        loop(its_loop),
        hub(its_hub),
        visit(std::move(visitor)) {}

  const ServerOptions& options;
  GuardedApplication application;
  Loop& loop;
  EventHub& hub;
  Allowance small_bodies{options.limits.all_small_bodies};
  Allowance large_bodies{options.limits.all_bodies};
  /// Runs a callback on the connection with the given number, if that connection still exists.
  Visitor visit;
  bool stopping = false;
  Pool handlers{8};
  Pool costly_handlers{2};
};

class Connection {
 public:
  Connection(Surroundings& surroundings, std::uint64_t number, std::unique_ptr<Peer> peer);

  /// Does all the reading and writing that is possible without blocking. Must be called after every
  /// Visit callback that runs on this connection.
  void advance();

  /// Returns true once the connection has nothing left to do, and its owner should destroy it.
  bool is_finished() const { return stage_ == Stage::finished; }

 private:
  enum class Stage { head, body, handler, answer, linger, finished };

  /// A request and its response. The object is shared with the handler threads, so the connection
  /// must not touch it while a handler is running.
  struct Exchange {
    Head head;
    Response response;
  };

  // Each of these four functions either moves the connection to another stage, or asks the event
  // loop to wake the connection when it can continue.
  void read_head();
  void read_body();
  void write_answer();
  void linger();

  std::size_t head_size();
  void set_head(std::string_view text);
  void await_head();
  void begin_request();
  void begin_body();
  bool make_room(Bytes size);
  void handle();
  void begin_answer(Response response);
  void open_stream();
  void fetch_piece();
  void end_answer();

  /// Sends an error response and then closes the connection, because part of the request may still
  /// be unread.
  void refuse(const Refusal& refusal);
  void refuse(Response response);

  /// Returns true if `pool` can queue another request. Otherwise refuses the request with a 503.
  bool has_room(const Pool& pool);

  /// Runs `work` on a thread of `pool`. The callback that `work` returns is then run on this
  /// connection, on the event loop's thread.
  void hand_over(Pool& pool, std::function<Visit()> work);

  /// Asks to be woken when more input arrives. Returns false instead if the deadline has passed.
  bool await_input();
  void allow_time_for(std::size_t bytes);

  Surroundings& surroundings_;
  const ServerLimits& limits_;
  std::uint64_t number_;
  std::unique_ptr<Peer> peer_;
  Stage stage_ = Stage::head;
  Clock::time_point due_;  ///< The client's deadline for the current stage.

  bool idle_ = false;  ///< True while the connection waits between two requests.
  std::string input_;  ///< Bytes that have been received but not yet consumed by a request.
  std::size_t searched_ = 0;
  std::shared_ptr<Exchange> exchange_;
  std::optional<Share> share_;
  std::uint64_t disconnections_before_ = 0;

  std::string unsent_head_;
  Body piece_;
  std::string_view unsent_piece_;
  std::size_t next_piece_ = 0;
  Bytes unfetched_ = 0;
  /// When the client last sent data. Used only in the linger stage.
  Clock::time_point last_heard_;
};

}  // namespace arbitro::http
