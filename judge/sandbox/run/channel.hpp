#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/os/descriptor.hpp"

namespace arbitro::sandbox {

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

  /// Does nothing if the other end is gone: the next receive() tells.
  void send(Tag tag, std::string_view body = {}, const std::vector<int>& descriptors = {}) const;

  /// Waits for a message. Throws the HostFault that the other end reports.
  Packet receive() const;

  /// Waits for a message, which must be of this kind.
  Packet expect(Tag tag) const;

  /// The other end sees the channel closed; this end can still receive.
  void hang_up() const;

 private:
  Descriptor socket_;
};

}  // namespace arbitro::sandbox
