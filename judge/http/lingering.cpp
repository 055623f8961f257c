#include "http/lingering.hpp"

#include <sys/socket.h>

#include <array>
#include <cerrno>

namespace arbitro::http {
namespace {

constexpr std::size_t most_lingering = 128;
constexpr Milliseconds longest_linger = std::chrono::seconds(30);
constexpr Milliseconds linger_silence = std::chrono::seconds(5);

/// Reads some input and drops it. Returns false if the input has ended.
bool discard_input(int socket) {
  std::array<char, 64 * kibibyte> buffer;
  const ssize_t count = recv(socket, buffer.data(), buffer.size(), MSG_DONTWAIT);
  return count > 0 || (count < 0 && errno == EAGAIN);
}

}  // namespace

void LingeringSockets::add(int socket) {
  if (!discard_input(socket)) return;
  if (entries_.size() == most_lingering) entries_.pop_front();
  Descriptor copy(fcntl(socket, F_DUPFD_CLOEXEC, 0));
  const Clock::time_point time = Clock::now();
  if (copy) entries_.push_back({std::move(copy), time, time});
}

void LingeringSockets::watch(std::vector<pollfd>& waits) const {
  for (const Entry& entry : entries_) waits.push_back({entry.socket.get(), POLLIN});
}

void LingeringSockets::drain(std::span<const pollfd> waits) {
  const Clock::time_point time = Clock::now();
  for (std::size_t index = 0; index < waits.size(); ++index) {
    if (waits[index].revents == 0) continue;
    Entry& entry = entries_[index];
    entry.last_heard = time;
    if (!discard_input(entry.socket.get())) entry.socket.close();
  }
  std::erase_if(entries_, [time](const Entry& entry) {
    return !entry.socket || time >= entry.added + longest_linger ||
           time >= entry.last_heard + linger_silence;
  });
}

}  // namespace arbitro::http
