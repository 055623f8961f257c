#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/errors.hpp"
#include "base/os/descriptor.hpp"

namespace arbitro::sandbox {

/// The kind of a message. `closed` is never sent: receive() returns it when the peer has hung up.
enum class Tag : char {
  closed,
  setup,
  job,
  ready,
  go,
  outcome,
  release,
  fork_watch,
  fault,
  disk_full,
  helper_died
};

/// A process of the sandbox itself was killed, so the run has no outcome and can be repeated.
struct HelperDied : HostFault {
  using HostFault::HostFault;
};

constexpr std::size_t max_packet_descriptors = 8;

struct Packet {
  Tag tag = Tag::closed;
  std::string body;
  std::vector<Descriptor> descriptors;
};

/// One end of a local socket that carries whole messages, each with a few descriptors.
class Channel {
 public:
  Channel() = default;
  explicit Channel(Descriptor socket) : socket_(std::move(socket)) {}
  static std::pair<Channel, Channel> make_pair();

  int descriptor() const { return socket_.get(); }

  /// Sends one message. A closed peer is not an error here; the next receive() reports it.
  void send(Tag tag, std::string_view body = {}, const std::vector<int>& descriptors = {}) const;

  /// Sends an error, which the peer's receive() throws as DiskFull, HelperDied or HostFault.
  void send_fault(const std::exception& error) const;

  /// Waits for a message. Throws HostFault if the peer has called send_fault().
  Packet receive() const;

  /// Waits for a message, and throws HelperDied unless it has this tag.
  Packet expect(Tag tag) const;

  /// Closes the sending direction. The peer sees the channel as closed, but this end can still
  /// receive.
  void hang_up() const;

 private:
  Descriptor socket_;
};

}  // namespace arbitro::sandbox
