// Binds the server's port, and formats IP addresses. libmicrohttpd can bind a port too, but it does
// not say why that failed, and it cannot hold the port while the application is still starting.
#pragma once

#include <sys/socket.h>

#include <cstdint>
#include <string>

#include "base/os/descriptor.hpp"

namespace arbitro::http {

/// Returns a socket that listens on `address`, which is "localhost" or an IP address. On failure,
/// throws a UsageError that gives the cause and suggests a fix.
Descriptor listen_on(const std::string& address, std::uint16_t port);

std::uint16_t port_of(int socket);

/// Returns the IP address in an IPv4 or IPv6 socket address, in its canonical form.
std::string address_text(const sockaddr& address);

/// Returns the canonical form of an IP address, or nullopt if `text` is not an IP address.
std::optional<std::string> plain_address(const std::string& text);

/// Raises the process's limit on open files to the hard limit, and returns the limit now in force.
std::size_t raise_file_limit();

}  // namespace arbitro::http
