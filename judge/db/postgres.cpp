// The PostgreSQL backend. It uses a pool of connections, plus one connection for each ChangeFeed.
#include <libpq-fe.h>
#include <poll.h>
#include <sys/eventfd.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "db/pool.hpp"
#include "db/postgres_connection.hpp"

namespace arbitro::db::sql {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t most_connections = 8;
constexpr Milliseconds reconnection_pause(250);

class PostgresListener final : public Listener {
 public:
  explicit PostgresListener(const PostgresAddress& address)
      : address_(address),
        handle_(nullptr, PQfinish),
        alarm_(checked(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), "listen to the database")) {
    connect();
  }

  std::vector<Change> wait(Milliseconds patience, const std::stop_token& stop) override {
    const auto start = Clock::now();
    const std::stop_callback wake(stop, [this] { eventfd_write(alarm_.get(), 1); });
    while (!stop.stop_requested()) {
      if (!handle_ && Clock::now() >= next_attempt_ && connect()) return {Change{}};
      std::vector<Change> changes = receive();
      const Milliseconds left = patience - std::chrono::floor<Milliseconds>(Clock::now() - start);
      if (!changes.empty() || left <= Milliseconds(0)) return changes;
      pause(std::min<Milliseconds>(left, handle_ ? std::chrono::hours(1) : reconnection_pause));
    }
    return {};
  }

 private:
  bool connect() {
    try {
      handle_ = connect_to(address_, "LISTEN arbitro");
      return true;
    } catch (const HostFault&) {
      next_attempt_ = Clock::now() + reconnection_pause;
      return false;
    }
  }

  std::vector<Change> receive() {
    if (!handle_) return {};
    const bool is_alive = PQconsumeInput(handle_.get()) == 1;
    std::vector<Change> changes;
    while (PGnotify* notice = PQnotifies(handle_.get())) {
      std::int64_t kind = -1;
      contest::Id id = 0;
      std::istringstream(notice->extra) >> kind >> id;
      PQfreemem(notice);
      changes.push_back(change_from(kind, id));
    }
    if (!is_alive) handle_.reset();
    return changes;
  }

  void pause(Milliseconds most) {
    std::array<pollfd, 2> sources{pollfd{alarm_.get(), POLLIN, 0},
                                  pollfd{handle_ ? PQsocket(handle_.get()) : -1, POLLIN, 0}};
    poll(sources.data(), sources.size(), static_cast<int>(most.count()));
    eventfd_t rings = 0;
    eventfd_read(alarm_.get(), &rings);
  }

  const PostgresAddress& address_;
  PostgresHandle handle_;
  Descriptor alarm_;
  Clock::time_point next_attempt_;
};

class Postgres final : public Backend {
 public:
  explicit Postgres(const std::string& url)
      : address_(url),
        pool_(most_connections, [this] { return std::make_unique<PostgresConnection>(address_); }) {
  }

  std::string description() const override { return address_.description; }
  void adopt() override {}
  void lend(Mode /*mode*/, const Work& work) override { pool_.lend(work); }
  std::unique_ptr<Listener> listen() override {
    return std::make_unique<PostgresListener>(address_);
  }

 private:
  PostgresAddress address_;
  Pool pool_;
};

}  // namespace

std::unique_ptr<Backend> open_postgres(const std::string& url) {
  return std::make_unique<Postgres>(url);
}

}  // namespace arbitro::db::sql
