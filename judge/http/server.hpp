// An HTTP/1.1 server with server-sent event streams. It knows nothing about contests, and this
// header hides libmicrohttpd from its callers.
//
// A single network thread makes every call to libmicrohttpd, so a connection does not need a thread
// of its own. Request handlers run on thread pools, and may block.
#pragma once

#include <cstdint>
#include <optional>

#include "http/message.hpp"
#include "http/tls.hpp"

namespace arbitro::http {

/// The times are checked four times a second, so each may be exceeded by a quarter of a second.
struct ServerLimits {
  Bytes head = 16 * kibibyte;
  /// A request body larger than this is read only if Application::admit() accepts it.
  Bytes small_body = 64 * kibibyte;
  /// The maximum total size of the bodies larger than `small_body` that are in memory at once. A
  /// body that does not fit is refused with 503, or with 413 if it alone exceeds this limit.
  Bytes all_bodies = 128 * mebibyte;
  /// The maximum total size of the small bodies that are in memory at once, excluding tiny ones. A
  /// body that does not fit is refused with 503.
  Bytes all_small_bodies = 32 * mebibyte;
  /// A body up to this size, such as a login form, is never refused for lack of memory.
  Bytes tiny_body = 2 * kibibyte;
  /// The time allowed for a request's headers. It starts when the client connects, or for a later
  /// request on the same connection, at the end of that request's first line. Late headers get a
  /// 408; a client that has not sent a whole first line is just disconnected.
  Milliseconds head_time = std::chrono::seconds(10);
  /// A connection that stays idle for this long between requests is closed.
  Milliseconds idle_time = std::chrono::seconds(60);
  /// The time allowed to receive or send a body, plus one second for every `slowest_rate` bytes
  /// transferred. With the defaults, a body of 160 KiB may take 10 + 10 = 20 seconds. A request
  /// whose body is late gets a 408.
  Milliseconds body_time = std::chrono::seconds(10);
  Bytes slowest_rate = 16 * kibibyte;
  /// Connections beyond this number are refused. The process's limit on open files may reduce it.
  std::size_t connections = 10'000;
  /// Connections from one IP address beyond this number are refused. The limit is high because a
  /// whole contest hall may share one address.
  std::size_t connections_per_address = 4'000;
  /// The maximum number of event streams with the same first topic. Opening one more closes the
  /// oldest.
  std::size_t streams_per_topic = 16;
  /// The maximum number of anonymous event streams, in total and from one client address. Further
  /// ones are refused with 503. Behind a proxy, the address is the forwarded one.
  std::size_t anonymous_streams = 5'000;
  std::size_t anonymous_streams_per_address = 500;
  /// An event stream is closed if more than this many bytes are waiting to be sent to its client.
  Bytes stream_backlog = 64 * kibibyte;
  /// The interval between the keep-alive comments that are sent on an idle event stream.
  Milliseconds keep_alive_time = std::chrono::seconds(20);
  /// The maximum number of requests that may wait in each thread pool's queue. Further requests are
  /// refused with 503.
  std::size_t waiting_requests = 4'000;
};

/// What a request spends its time on. Each kind has a thread pool of its own, so that slow requests
/// do not delay the others.
enum class Workload {
  usual,
  costly,  ///< Needs much CPU time.
  remote   ///< Waits for another server.
};

/// The interface through which the server handles requests. Implementations must be thread-safe. If
/// a method throws, the exception is logged and the client gets a 500.
class Application {
 public:
  virtual ~Application() = default;

  virtual Response respond(const Request& request) = 0;

  /// Decides whether to read a body larger than ServerLimits::small_body. Returns nullopt to accept
  /// the body, or else the error response to send.
  virtual std::optional<Response> admit(const Request& head, Bytes length) = 0;

  /// Chooses the pool for admit() and for respond(). Must not block.
  virtual Workload workload_of(const Request& request) const = 0;

  /// Builds the response for an error that the server itself detected, such as a timeout. `head`
  /// may be only partly parsed. Must not block.
  virtual Response refusal(const Request& head, int status, const std::string& code,
                           const std::string& message) const = 0;
};

struct ServerOptions {
  std::string address = "127.0.0.1";
  std::uint16_t port = 0;  ///< 0 selects any free port.
  /// Set if the server runs behind a reverse proxy. The client's address is then the last entry of
  /// X-Forwarded-For, and the limit on connections per address does not apply.
  bool behind_proxy = false;
  ServerLimits limits;
  /// If set, the server speaks HTTPS only.
  std::optional<TlsIdentity> tls;
};

struct ServerCounts {
  std::size_t connections = 0;  ///< Includes the event streams.
  std::size_t streams = 0;
  std::map<int, std::uint64_t> answers;  ///< The number of responses for each status code.
};

/// Listens on one port and passes requests to an Application. Thread-safe.
class Server {
 public:
  /// Binds the port, but serves no requests until start(). On failure, throws a UsageError that
  /// gives the cause and suggests a fix.
  explicit Server(const ServerOptions& options);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  std::uint16_t port() const;
  bool uses_tls() const;

  /// Starts serving requests. `application` must stay alive until stop() has returned.
  void start(Application& application);

  /// Stops accepting requests, closes the event streams, and allows 5 seconds for responses in
  /// progress. Then waits for any running handlers, so a handler must never call stop().
  void stop();

  /// Sends an event to every stream that subscribes to any of `topics`. A stream that matches
  /// several topics gets the event only once. `data` should be a single line.
  void publish(const std::vector<std::string>& topics, const std::string& event,
               const std::string& data);

  /// Closes every event stream that subscribes to `topic`.
  void disconnect(const std::string& topic);

  ServerCounts counts() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace arbitro::http
