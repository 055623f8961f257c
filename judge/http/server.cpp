#include "http/server.hpp"

#include <atomic>
#include <future>
#include <system_error>

#include "base/errors.hpp"
#include "base/log.hpp"
#include "http/connection.hpp"
#include "http/listener.hpp"

namespace arbitro::http {
namespace {

constexpr Milliseconds time_to_stop = std::chrono::seconds(5);
constexpr Milliseconds accepting_pause = std::chrono::milliseconds(100);
constexpr int arrivals_per_turn = 64;

bool is_shortage(int error) {
  return error == EMFILE || error == ENFILE || error == ENOBUFS || error == ENOMEM;
}

}  // namespace

struct Server::Parts {
  explicit Parts(ServerOptions given)
      : options(std::move(given)),
        connection_counter(options, raise_file_limit()),
        hub(options.limits, connection_counter) {
    listener.emplace(loop, listen_on(options.address, options.port));
    port = port_of(listener->descriptor());
  }

  // These four functions must be called on the event loop's thread.
  void accept();
  void welcome(Arrival arrival);
  void visit(std::uint64_t number, const Visit& work);
  void wind_down();

  const ServerOptions options;
  Loop loop;
  ConnectionCounter connection_counter;
  EventHub hub;
  std::optional<Link> listener;
  std::uint16_t port = 0;
  bool short_of_files = false;
  std::unique_ptr<Surroundings> surroundings;
  std::uint64_t last_number = 0;
  std::map<std::uint64_t, Connection> connections;

  std::mutex starting_or_stopping;
  std::atomic<bool> running = false;
  std::future<void> looping;
};

void Server::Parts::accept() {
  for (int i = 0; i < arrivals_per_turn; ++i) {
    Arrival arrival = accept_from(listener->descriptor());
    if (arrival.error == EAGAIN) {
      short_of_files = false;
      break;
    }
    if (is_shortage(arrival.error)) {
      if (!std::exchange(short_of_files, true)) {
        log_warning("new connections must wait: " + std::generic_category().message(arrival.error));
      }
      listener->wake_by(Clock::now() + accepting_pause);
      return;
    }
    if (arrival.socket) welcome(std::move(arrival));
  }
  listener->wake_when_readable();
}

void Server::Parts::welcome(Arrival arrival) {
  const std::uint64_t number = ++last_number;
  try {
    connections.try_emplace(number, *surroundings, number,
                            std::make_unique<Peer>(loop, std::move(arrival.socket), arrival.address,
                                                   connection_counter));
  } catch (const std::exception& error) {
    log_error(std::string("cannot take a connection: ") + error.what());
  }
  visit(number, [](Connection& /*new_one*/) {});
}

void Server::Parts::visit(std::uint64_t number, const Visit& work) {
  const auto found = connections.find(number);
  if (found == connections.end()) return;
  try {
    work(found->second);
    found->second.advance();
    if (!found->second.is_finished()) return;
  } catch (const std::exception& error) {
    log_error(std::string("a connection is dropped: ") + error.what());
  }
  connections.erase(found);
  if (surroundings->stopping && connections.empty()) loop.stop();
}

void Server::Parts::wind_down() {
  surroundings->stopping = true;
  listener.reset();
  hub.close_all();
  for (auto next = connections.begin(); next != connections.end();) {
    visit((next++)->first, [](Connection& /*open_one*/) {});
  }
  if (connections.empty()) loop.stop();
}

Server::Server(const ServerOptions& options) : parts_(std::make_unique<Parts>(options)) {}

Server::~Server() { stop(); }

std::uint16_t Server::port() const { return parts_->port; }

void Server::start(Application& application) {
  Parts& parts = *parts_;
  const std::scoped_lock lock(parts.starting_or_stopping);
  if (parts.running || !parts.listener) throw UsageError("a server can be started only once");
  parts.surroundings = std::make_unique<Surroundings>(
      parts.options, application, parts.loop, parts.hub,
      [&parts](std::uint64_t number, const Visit& work) { parts.visit(number, work); });
  parts.listener->on_wake([&parts] { parts.accept(); });
  parts.listener->wake_when_readable();
  parts.running = true;
  parts.looping = std::async(std::launch::async, [&parts] { parts.loop.run(); });
}

void Server::stop() {
  Parts& parts = *parts_;
  const std::scoped_lock lock(parts.starting_or_stopping);
  parts.running = false;
  if (parts.looping.valid()) {
    parts.loop.post([&parts] { parts.wind_down(); });
    parts.looping.wait_for(time_to_stop);
    parts.loop.stop();
    std::exchange(parts.looping, {}).wait();
  }
  parts.listener.reset();
  parts.hub.close_all();
  parts.connections.clear();
  parts.surroundings.reset();
}

void Server::publish(const std::vector<std::string>& topics, const std::string& event,
                     const std::string& data) {
  if (!parts_->running) return;
  parts_->loop.post(
      [&hub = parts_->hub, topics, text = event_text(event, data)] { hub.publish(topics, text); });
}

void Server::disconnect(const std::string& topic) {
  if (parts_->running) parts_->loop.post([&hub = parts_->hub, topic] { hub.disconnect(topic); });
}

ServerCounts Server::counts() const { return parts_->connection_counter.counts(); }

}  // namespace arbitro::http
