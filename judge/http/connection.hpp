// Applies the server's limits to the requests of one connection, and hands them to the application.
// libmicrohttpd reads and writes the socket, and calls the on_...() methods. Only the network
// thread may use a Connection.
//
// The connection is suspended whenever a handler thread works for it. The library neither reads
// from a suspended connection nor releases it, so the handler can safely use its request.
#pragma once

#include "http/allowance.hpp"
#include "http/event_hub.hpp"
#include "http/guarded_application.hpp"
#include "http/mailbox.hpp"
#include "http/pool.hpp"

namespace arbitro::http {

/// The state and the services that all connections of one server share.
struct ServerContext {
  ServerContext(const ServerOptions& its_options, Application& its_application,
                ConnectionCounter& its_counter, Mailbox& its_mailbox)
      : options(its_options),
        application(its_application),
        counter(its_counter),
        mailbox(its_mailbox) {}

  Pool& pool_for(Workload workload) {
    if (workload == Workload::remote) return *remote_handlers;
    return workload == Workload::costly ? *costly_handlers : *handlers;
  }

  const ServerOptions& options;
  GuardedApplication application;
  ConnectionCounter& counter;
  Mailbox& mailbox;
  EventHub hub{options.limits, counter};
  Allowance small_bodies{options.limits.all_small_bodies};
  Allowance large_bodies{options.limits.all_bodies};
  bool stopping = false;
  /// The pools must be reset before the connections are destroyed.
  std::optional<Pool> handlers{std::in_place, 8};
  std::optional<Pool> costly_handlers{std::in_place, 2};
  std::optional<Pool> remote_handlers{std::in_place, 16};
};

class Connection {
 public:
  Connection(ServerContext& context, MHD_Connection* connection);
  ~Connection();

  Peer& peer() { return peer_; }

  /// Called when a request's first line has arrived.
  void on_target(std::string_view target);

  /// Called when the headers have arrived, then with each part of the body, and then repeatedly
  /// until there is a response. If a call suspends the connection, it is repeated after the resume.
  void on_request(std::string_view method, std::string_view body_part);

  /// Called when the response has been sent, or has failed.
  void on_completed();

  /// Enforces the current deadline. The library's own timeout starts again with every byte, and so
  /// would never stop a slow client.
  void check(Clock::time_point time);

 private:
  enum class Stage {
    unused,       ///< Waiting for the first request.
    idle,         ///< Waiting for a later request.
    head,         ///< Reading the headers.
    admitted,     ///< The application has accepted a large body.
    body,         ///< Reading the body.
    received,     ///< The whole request has arrived.
    delayed,      ///< The response is waiting for its `delay`.
    deferred,     ///< The application has yet to supply the response.
    ready,        ///< The response can be sent.
    sending,      ///< Sending a body or an event stream.
    interrupted,  ///< The request took too long, and the client has been told so.
  };

  /// A request and its response.
  struct Exchange {
    std::string target;
    Head head;
    Bytes received = 0;
    std::optional<Share> share;
    bool is_over_allowance = false;
    /// The hub's count of disconnections when the handler was started.
    std::uint64_t disconnections = 0;

    Response response;
    bool keep_alive = true;
    Body piece;
    std::string_view unsent;  ///< The rest of `piece`.
    std::size_t next_piece = 0;
    Bytes unfetched = 0;
    std::shared_ptr<EventStream> stream;
    EventHub::Id subscription = 0;
  };

  // connection.cpp receives requests.
  void set_head(std::string_view method, const HeaderList& headers);
  void begin_request();
  void begin_body(Allowance& allowance);
  bool make_room(Bytes size);
  void take_body(std::string_view part);
  void run_handler();
  void time_out();
  void allow_time_for(std::size_t bytes);

  /// Returns true if `pool` can queue another request. Otherwise refuses the request with a 503.
  bool has_room(const Pool& pool);

  /// Suspends the connection, and runs `work` on a thread of `pool`. The task that `work` returns
  /// is then run on the network thread, and must resume or close the connection.
  void hand_over(Pool& pool, std::function<Mailbox::Task()> work);

  // connection_response.cpp sends responses.
  void refuse(const Refusal& refusal);
  void refuse_for_memory();
  void set_response(Response response);
  void await_response();
  void check_deferred();
  void send_response();
  void open_stream();
  std::function<void()> source_fetcher();
  std::size_t read_body(std::span<char> buffer);
  void fetch_piece();

  ServerContext& context_;
  const ServerLimits& limits_;
  Peer peer_;
  const std::string address_;
  /// Set if the connection is over a limit. Holds the error to send to the client.
  const std::optional<Refusal> unwelcome_;
  Stage stage_ = Stage::unused;
  Clock::time_point due_;  ///< The deadline for the current stage.
  std::unique_ptr<Exchange> exchange_;
};

}  // namespace arbitro::http
