#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/os/descriptor.hpp"

namespace arbitro::sandbox {

/// The kind of a message. `closed` is never sent: receive() returns it when the peer has hung up.
enum class Tag : char { closed, setup, job, ready, go, outcome, release, fault, fork_watch };

struct Packet {
  Tag tag = Tag::closed;
  std::string body;
  std::vector<Descriptor> descriptors;
};

/// One end of a local socket that carries whole messages, each with up to three descriptors.
class Channel {
 public:
  Channel() = default;
  explicit Channel(Descriptor socket) : socket_(std::move(socket)) {}
  static std::pair<Channel, Channel> make_pair();

  int descriptor() const { return socket_.get(); }

  /// Sends one message. A closed peer is not an error here; the next receive() reports it.
  void send(Tag tag, std::string_view body = {}, const std::vector<int>& descriptors = {}) const;

  /// Waits for a message. If the peer sends a `fault`, throws its text as a HostFault.
  Packet receive() const;

  /// Waits for a message, and throws HostFault unless it has this tag.
  Packet expect(Tag tag) const;

  /// Closes the sending direction. The peer sees the channel as closed, but this end can still
  /// receive.
  void hang_up() const;

 private:
  Descriptor socket_;
};

}  // namespace arbitro::sandbox
