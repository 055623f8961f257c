// An HTTP/1.1 server with event streams. It knows nothing of contests; Boost.Beast stays behind it.
//
// One thread moves all bytes, so a connection costs no thread. Handlers run on pools, and may
// block.
#pragma once

#include <cstdint>
#include <optional>

#include "http/message.hpp"

namespace arbitro::http {

struct ServerLimits {
  Bytes head = 16 * kibibyte;
  Bytes small_body = 64 * kibibyte;        ///< A larger one needs Application::admit's consent.
  Bytes all_bodies = 128 * mebibyte;       ///< Of the larger ones that are held at once.
  Bytes all_small_bodies = 32 * mebibyte;  ///< The same for the small ones, but for the tiny.
  Bytes tiny_body = 2 * kibibyte;          ///< There is always room for one, such as a login's.
  Milliseconds head_time =
      std::chrono::seconds(10);  ///< From a request's first byte, or from connecting.
  Milliseconds idle_time = std::chrono::seconds(60);  ///< Between requests.
  /// A body, either way, may take this long and a second more for each `slowest_rate` bytes.
  Milliseconds body_time = std::chrono::seconds(10);
  Bytes slowest_rate = 16 * kibibyte;
  std::size_t connections = 10'000;  ///< Or fewer, if the process may not open so many files.
  std::size_t connections_per_address = 4'000;  ///< A whole hall may share one address.
  std::size_t streams_per_topic = 16;    ///< For a stream's first topic; the oldest is closed.
  Bytes stream_backlog = 64 * kibibyte;  ///< A client that is further behind is closed.
  Milliseconds keep_alive_time = std::chrono::seconds(20);  ///< Between comments on a quiet stream.
  std::size_t waiting_requests = 4'000;                     ///< For each pool.
};

/// What the server serves. Safe from any thread. An exception from it is logged, and becomes a 500.
class Application {
 public:
  virtual ~Application() = default;

  virtual Response respond(const Request& request) = 0;

  /// Is asked before a body that is not small is read. Returns a refusal, or nothing to take it.
  virtual std::optional<Response> admit(const Request& head, Bytes length) = 0;

  /// Those that take much CPU get a small pool of their own, and hold up no others. Must not block.
  virtual bool is_costly(const Request& request) const = 0;

  /// Words one of the server's own refusals. `head` may be incomplete. Must not block.
  virtual Response refusal(const Request& head, int status, const std::string& code,
                           const std::string& message) const = 0;
};

struct ServerOptions {
  std::string address = "127.0.0.1";
  std::uint16_t port = 0;  ///< 0: any free one.
  /// The client's address is then the last in X-Forwarded-For, and the proxy may open any number
  /// of connections.
  bool behind_proxy = false;
  ServerLimits limits;
};

struct ServerCounts {
  std::size_t connections = 0;  ///< With the streams.
  std::size_t streams = 0;
  std::map<int, std::uint64_t> answers;  ///< By status.
};

/// Safe from any thread.
class Server {
 public:
  /// Takes the port, but answers nobody yet. Throws UsageError with the cause and a remedy.
  explicit Server(const ServerOptions& options);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  std::uint16_t port() const;

  /// `application` must live until stop() has returned.
  void start(Application& application);

  /// Takes no more requests, closes the streams, and gives the answers that are under way 5
  /// seconds. Then waits for the handlers that still run, so none of them may call it.
  void stop();

  /// Sends an event, once, to each stream that has any of the topics. `data` is one line.
  void publish(const std::vector<std::string>& topics, const std::string& event,
               const std::string& data);

  /// Closes the streams that have this topic.
  void disconnect(const std::string& topic);

  ServerCounts counts() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace arbitro::http
