// Taking a port, and the connections that come to it. No child process inherits any of these.
#pragma once

#include <cstdint>
#include <string>

#include "base/os/descriptor.hpp"

namespace arbitro::http {

/// `address` is "localhost" or an IP address. Throws UsageError with the cause and a remedy.
Descriptor listen_on(const std::string& address, std::uint16_t port);

std::uint16_t port_of(int socket);

struct Arrival {
  Descriptor socket;  ///< Empty if there was none; `error` then says why.
  std::string address;
  int error = 0;
};

Arrival accept_from(int listener);

/// An IP address in its usual spelling, or nothing if it is not one.
std::optional<std::string> plain_address(const std::string& text);

/// Lets the process open as many files as it may, and returns that number.
std::size_t raise_file_limit();

}  // namespace arbitro::http
