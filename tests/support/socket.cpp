#include "support/socket.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <chrono>

#include "base/errors.hpp"

namespace arbitro::test {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::seconds patience(60);

bool await(int socket, short event, Clock::time_point due) {
  for (pollfd wanted{socket, event}; Clock::now() < due;) {
    if (poll(&wanted, 1, 100) > 0) return true;
  }
  return false;
}

/// Appends the next bytes to `text`. Returns false at the end of the stream.
bool read_more(int socket, std::string& text) {
  std::array<char, 65536> buffer{};
  const ssize_t count = recv(socket, buffer.data(), buffer.size(), 0);
  if (count > 0) text.append(buffer.data(), count);
  return count > 0;
}

}  // namespace

Socket::Socket(std::uint16_t port)
    : socket_(checked(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "make a socket")) {
  const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  checked(connect(socket_.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
          "connect");
  const int on = 1;
  setsockopt(socket_.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
}

bool Socket::send(std::string_view text) {
  const auto due = Clock::now() + patience;
  while (!text.empty() && await(socket_.get(), POLLOUT, due)) {
    const ssize_t count =
        ::send(socket_.get(), text.data(), text.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (count < 0 && errno != EAGAIN) break;
    if (count > 0) text.remove_prefix(count);
  }
  return text.empty();
}

bool Socket::read_until(std::string_view text) {
  const auto due = Clock::now() + patience;
  for (std::size_t from = 0; received_.find(text, from) == std::string::npos;) {
    from = received_.size() - std::min(received_.size(), text.size());
    if (!await(socket_.get(), POLLIN, due) || !read_more(socket_.get(), received_)) return false;
  }
  return true;
}

const std::string& Socket::read_to_end() {
  const auto due = Clock::now() + patience;
  while (await(socket_.get(), POLLIN, due)) {
    if (!read_more(socket_.get(), received_)) return received_;
  }
  throw HostFault("the server did not close the connection");
}

void Socket::finish_sending() { shutdown(socket_.get(), SHUT_WR); }

}  // namespace arbitro::test
