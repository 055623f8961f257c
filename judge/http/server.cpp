#include "http/server.hpp"

#include <atomic>
#include <system_error>
#include <thread>

#include "base/errors.hpp"
#include "base/log.hpp"
#include "http/daemon.hpp"
#include "http/listener.hpp"

namespace arbitro::http {
namespace {

constexpr Milliseconds time_to_stop = std::chrono::seconds(5);
constexpr Milliseconds check_period = std::chrono::milliseconds(250);
constexpr int arrivals_per_turn = 64;

bool is_shortage(int error) {
  return error == EMFILE || error == ENFILE || error == ENOBUFS || error == ENOMEM;
}

}  // namespace

struct Server::Parts {
  explicit Parts(ServerOptions given)
      : options(std::move(given)),
        counter(options, raise_file_limit()),
        listener(listen_on(options.address, options.port)),
        port(port_of(listener.get())) {}

  // These four functions run on the network thread.
  void serve();
  void take_turn();
  void accept();
  void wind_down();

  const ServerOptions options;
  ConnectionCounter counter;
  Descriptor listener;
  const std::uint16_t port;
  Mailbox mailbox;
  LingeringSockets lingering;
  std::optional<ServerContext> context;
  std::optional<Daemon> daemon;

  Clock::time_point next_check;
  Clock::time_point next_accept;
  bool short_of_files = false;
  Clock::time_point stop_by = Clock::time_point::max();

  std::mutex starting_or_stopping;
  std::atomic<bool> running = false;
  std::thread network_thread;
};

void Server::Parts::serve() {
  while (!context->stopping || (daemon->has_connections() && Clock::now() < stop_by)) {
    try {
      take_turn();
    } catch (const std::exception& error) {
      log_error(std::string("the server's network thread: ") + error.what());
    }
  }
}

void Server::Parts::take_turn() {
  const Clock::time_point start = Clock::now();
  std::vector<pollfd> waits{{start >= next_accept ? listener.get() : -1, POLLIN},
                            {mailbox.descriptor(), POLLIN},
                            {daemon->descriptor(), POLLIN}};
  const std::size_t first_lingering = waits.size();
  lingering.watch(waits);
  const Milliseconds patience = daemon->has_work() || start >= next_check
                                    ? Milliseconds()
                                    : std::chrono::ceil<Milliseconds>(next_check - start);
  poll(waits.data(), waits.size(), static_cast<int>(patience.count()));

  lingering.drain(std::span(waits).subspan(first_lingering));
  if (waits[0].revents != 0) accept();
  if (waits[1].revents != 0) {
    for (const Mailbox::Task& task : mailbox.take_all()) task();
  }
  daemon->run();
  if (Clock::now() >= next_check) {
    next_check = Clock::now() + check_period;
    context->hub.close_abandoned();
    daemon->check_deadlines();
  }
}

void Server::Parts::accept() {
  int error = 0;
  for (int i = 0; i < arrivals_per_turn && error == 0; ++i) {
    error = daemon->accept_from(listener.get());
  }
  if (error == EAGAIN) short_of_files = false;
  if (!is_shortage(error)) return;
  if (!std::exchange(short_of_files, true)) {
    log_warning("new connections must wait: " + std::generic_category().message(error));
  }
  next_accept = next_check;
}

void Server::Parts::wind_down() {
  context->stopping = true;
  stop_by = Clock::now() + time_to_stop;
  listener.close();
  context->hub.end_all();
  daemon->check_deadlines();
}

Server::Server(const ServerOptions& options) : parts_(std::make_unique<Parts>(options)) {}

Server::~Server() { stop(); }

std::uint16_t Server::port() const { return parts_->port; }

bool Server::uses_tls() const { return parts_->options.tls.has_value(); }

void Server::start(Application& application) {
  Parts& parts = *parts_;
  const std::scoped_lock lock(parts.starting_or_stopping);
  if (parts.running || !parts.listener) throw UsageError("a server can be started only once");
  parts.context.emplace(parts.options, application, parts.counter, parts.mailbox);
  parts.daemon.emplace(*parts.context, parts.lingering);
  parts.running = true;
  parts.network_thread = std::thread([&parts] { parts.serve(); });
}

void Server::stop() {
  Parts& parts = *parts_;
  const std::scoped_lock lock(parts.starting_or_stopping);
  parts.running = false;
  if (parts.network_thread.joinable()) {
    parts.mailbox.post([&parts] { parts.wind_down(); });
    parts.network_thread.join();
  }
  parts.listener.close();
  parts.daemon.reset();
  parts.context.reset();
  parts.mailbox.take_all();
  parts.lingering = {};
}

void Server::publish(const std::vector<std::string>& topics, const std::string& event,
                     const std::string& data) {
  if (!parts_->running) return;
  parts_->mailbox.post([&context = parts_->context, topics, text = event_text(event, data)] {
    context->hub.publish(topics, text);
  });
}

void Server::disconnect(const std::string& topic) {
  if (!parts_->running) return;
  parts_->mailbox.post([&context = parts_->context, topic] { context->hub.disconnect(topic); });
}

ServerCounts Server::counts() const { return parts_->counter.counts(); }

}  // namespace arbitro::http
