// Listens on a port and accepts connections. Child processes inherit none of these sockets.
#pragma once

#include <cstdint>
#include <string>

#include "base/os/descriptor.hpp"

namespace arbitro::http {

/// Returns a socket that listens on `address`, which is "localhost" or an IP address. On failure,
/// throws a UsageError that gives the cause and suggests a fix.
Descriptor listen_on(const std::string& address, std::uint16_t port);

std::uint16_t port_of(int socket);

struct Arrival {
  Descriptor socket;  ///< Empty if no connection was accepted; `error` then holds the errno.
  std::string address;
  int error = 0;
};

Arrival accept_from(int listener);

/// Returns the canonical form of an IP address, or nullopt if `text` is not an IP address.
std::optional<std::string> plain_address(const std::string& text);

/// Raises the process's limit on open files to the hard limit, and returns the limit now in force.
std::size_t raise_file_limit();

}  // namespace arbitro::http
