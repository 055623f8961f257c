#include "http/loop.hpp"

#include <sys/socket.h>

#include <array>
#include <span>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/basic_stream_descriptor.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

#include "base/log.hpp"

namespace arbitro::http {
namespace {

namespace asio = boost::asio;
using Executor = asio::io_context::executor_type;
using Waiter = asio::posix::basic_stream_descriptor<Executor>;
using Timer = asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Executor>;

bool is_passing(int error) { return error == EAGAIN || error == EINTR; }

}  // namespace

struct Loop::Parts {
  asio::io_context context{1};
  /// All links share this receive buffer, so that an idle connection needs no buffer of its own.
  std::array<char, 64 * kibibyte> buffer{};
};

Loop::Loop() : parts_(std::make_unique<Parts>()) {}
Loop::~Loop() = default;

void Loop::run() {
  const auto busy = asio::make_work_guard(parts_->context);
  while (!parts_->context.stopped()) {
    try {
      parts_->context.run();
    } catch (const std::exception& error) {
      log_error(std::string("the server's loop: ") + error.what());
    }
  }
}

void Loop::post(Task task) { asio::post(parts_->context, std::move(task)); }
void Loop::stop() { parts_->context.stop(); }

/// The state of a Link. Every pending wait holds a shared_ptr to it, so it can outlive the Link.
struct Link::Parts : std::enable_shared_from_this<Parts> {
  Parts(const Executor& executor, Descriptor owned, std::span<char> shared_buffer)
      : socket(std::move(owned)),
        waiter(executor, socket.get()),
        timer(executor),
        buffer(shared_buffer) {}

  void await(Waiter::wait_type event, bool& waiting) {
    if (std::exchange(waiting, true)) return;
    waiter.async_wait(
        event, [self = shared_from_this(), &waiting](const boost::system::error_code& /*error*/) {
          waiting = false;
          self->wake();
        });
  }

  void wake() const {
    const Task copy = task;  // Call a copy, because the task may replace itself.
    if (copy) copy();
  }

  Descriptor socket;
  Waiter waiter;
  Timer timer;
  std::span<char> buffer;
  Task task;
  bool reading = false;
  bool writing = false;
  Clock::time_point alarm = Clock::time_point::max();
};

Link::Link(Loop& loop, Descriptor socket)
    : parts_(std::make_shared<Parts>(loop.parts_->context.get_executor(), std::move(socket),
                                     loop.parts_->buffer)) {}

Link::~Link() {
  parts_->task = nullptr;
  parts_->timer.cancel();
  parts_->waiter.release();
  // A child process holds a copy of the socket between fork() and exec(). Without shutdown(), that
  // copy would keep the connection open after close().
  shutdown(descriptor(), SHUT_RDWR);
  parts_->socket.close();
}

int Link::descriptor() const { return parts_->socket.get(); }

void Link::on_wake(Task task) { parts_->task = std::move(task); }
void Link::wake_when_readable() { parts_->await(Waiter::wait_read, parts_->reading); }
void Link::wake_when_writable() { parts_->await(Waiter::wait_write, parts_->writing); }

void Link::wake_by(Clock::time_point time) {
  if (time >= parts_->alarm) return;
  parts_->alarm = time;
  parts_->timer.expires_at(time);
  parts_->timer.async_wait([parts = parts_](const boost::system::error_code& error) {
    if (error) return;
    parts->alarm = Clock::time_point::max();
    parts->wake();
  });
}

std::optional<std::string_view> Link::receive(std::size_t most) {
  const std::span<char> buffer = parts_->buffer;
  const ssize_t count = recv(descriptor(), buffer.data(), std::min(most, buffer.size()), 0);
  if (count > 0) return std::string_view(buffer.data(), count);
  if (count < 0 && is_passing(errno)) return std::string_view();
  return std::nullopt;
}

std::optional<std::size_t> Link::send(std::string_view first, std::string_view second) {
  std::array<iovec, 2> texts{{{const_cast<char*>(first.data()), first.size()},
                              {const_cast<char*>(second.data()), second.size()}}};
  const msghdr message{.msg_iov = texts.data(), .msg_iovlen = texts.size()};
  const ssize_t count = sendmsg(descriptor(), &message, MSG_NOSIGNAL);
  if (count >= 0) return count;
  if (is_passing(errno)) return 0;
  return std::nullopt;
}

}  // namespace arbitro::http
