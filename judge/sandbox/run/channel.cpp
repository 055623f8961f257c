#include "sandbox/run/channel.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstring>

#include "base/errors.hpp"

namespace arbitro::sandbox {
namespace {

struct alignas(cmsghdr) ControlBuffer {
  std::array<char, CMSG_SPACE(max_packet_descriptors * sizeof(int))> bytes{};
};

}  // namespace

std::pair<Channel, Channel> Channel::make_pair() {
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "make a socket pair");
  return {Channel(Descriptor(ends[0])), Channel(Descriptor(ends[1]))};
}

void Channel::send(Tag tag, std::string_view body, const std::vector<int>& descriptors) const {
  std::string bytes = static_cast<char>(tag) + std::string(body);
  iovec part{bytes.data(), bytes.size()};
  msghdr header{.msg_iov = &part, .msg_iovlen = 1};
  ControlBuffer control;
  if (const std::size_t size = descriptors.size() * sizeof(int); size > 0) {
    header.msg_control = control.bytes.data();
    header.msg_controllen = CMSG_SPACE(size);
    const cmsghdr rights{CMSG_LEN(size), SOL_SOCKET, SCM_RIGHTS};
    std::memcpy(control.bytes.data(), &rights, sizeof rights);
    std::memcpy(&control.bytes[CMSG_LEN(0)], descriptors.data(), size);
  }
  // Use send() when there are no descriptors, because the system call filter forbids sendmsg().
  const ssize_t sent = TEMP_FAILURE_RETRY(
      descriptors.empty() ? ::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL)
                          : sendmsg(socket_.get(), &header, MSG_NOSIGNAL));
  if (sent < 0 && errno != EPIPE && errno != ECONNRESET) throw_system_fault("talk to the sandbox");
}

void Channel::send_fault(const std::exception& error) const {
  Tag tag = Tag::fault;
  if (dynamic_cast<const DiskFull*>(&error) != nullptr) tag = Tag::disk_full;
  if (dynamic_cast<const HelperDied*>(&error) != nullptr) tag = Tag::helper_died;
  send(tag, error.what());
}

Packet Channel::receive() const {
  ssize_t size = 0;
  // If the peer exits without reading all its messages, recv() fails once with ECONNRESET. Retry,
  // because the messages that the peer sent can still be read.
  do {
    size = recv(socket_.get(), nullptr, 0, MSG_PEEK | MSG_TRUNC);
  } while (size < 0 && (errno == EINTR || errno == ECONNRESET));
  if (checked(size, "listen to the sandbox") == 0) return {};

  std::string bytes(size, '\0');
  iovec part{bytes.data(), bytes.size()};
  ControlBuffer control;
  msghdr header{.msg_iov = &part,
                .msg_iovlen = 1,
                .msg_control = control.bytes.data(),
                .msg_controllen = control.bytes.size()};
  while (recvmsg(socket_.get(), &header, MSG_CMSG_CLOEXEC) < 0) {
    if (errno != EINTR && errno != ECONNRESET) throw_system_fault("listen to the sandbox");
  }
  Packet message{static_cast<Tag>(bytes[0]), bytes.substr(1)};
  if (const cmsghdr* rights = CMSG_FIRSTHDR(&header)) {
    for (std::size_t offset = CMSG_LEN(0); offset < rights->cmsg_len; offset += sizeof(int)) {
      int number = -1;
      std::memcpy(&number, &control.bytes[offset], sizeof number);
      message.descriptors.emplace_back(number);
    }
  }
  if ((header.msg_flags & MSG_CTRUNC) != 0) throw_system_fault("receive a descriptor", EMFILE);
  if (message.tag == Tag::fault) throw HostFault(message.body);
  if (message.tag == Tag::disk_full) throw DiskFull(message.body);
  if (message.tag == Tag::helper_died) throw HelperDied(message.body);
  return message;
}

Packet Channel::expect(Tag tag) const {
  Packet message = receive();
  if (message.tag != tag) throw HelperDied("a process of the sandbox ended unexpectedly");
  return message;
}

void Channel::hang_up() const { shutdown(socket_.get(), SHUT_WR); }

}  // namespace arbitro::sandbox
