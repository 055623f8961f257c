#include "http/listener.hpp"

#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <sys/resource.h>

#include <array>
#include <memory>
#include <system_error>

#include <fmt/core.h>

#include "base/errors.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace arbitro::http {
namespace {

void set_option(int socket, int level, int option, int value) {
  setsockopt(socket, level, option, &value, sizeof value);
}

std::string spelled(int family, const void* address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  inet_ntop(family, address, text.data(), text.size());
  return text.data();
}

/// Formats an IPv6 address. An IPv4-mapped address, which is how an IPv6 socket reports an IPv4
/// client, is formatted as plain IPv4.
std::string spelled(const in6_addr& address) {
  if (IN6_IS_ADDR_V4MAPPED(&address)) return spelled(AF_INET, &address.s6_addr[12]);
  return spelled(AF_INET6, &address);
}

std::string numeric_host(const std::string& address) {
  if (lower_case(address) == "localhost") return "127.0.0.1";
  if (address.starts_with('[') && address.ends_with(']')) {
    return address.substr(1, address.size() - 2);
  }
  return address;
}

const char* remedy_for(int error) {
  switch (error) {
    case EADDRINUSE:
      return "stop the program that has this port, or choose another";
    case EACCES:
      return "choose a port above 1023";
    default:
      return "give one of this machine's addresses, or 0.0.0.0 for all of them";
  }
}

}  // namespace

Descriptor listen_on(const std::string& address, std::uint16_t port) {
  const addrinfo hints{.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (getaddrinfo(numeric_host(address).c_str(), std::to_string(port).c_str(), &hints, &found) !=
      0) {
    throw UsageError(
        fmt::format("cannot listen on {}: it is not an IP address; give one such as 127.0.0.1, "
                    "0.0.0.0 or ::1, without a port",
                    quoted_excerpt(address)));
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(found, freeaddrinfo);
  Descriptor listener(socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
  if (listener) {
    // SO_REUSEADDR lets a new server bind the port while a killed server's connections remain.
    set_option(listener.get(), SOL_SOCKET, SO_REUSEADDR, 1);
    set_option(listener.get(), IPPROTO_TCP, TCP_NODELAY, 1);  // Accepted sockets inherit this.
    if (found->ai_family == AF_INET6) set_option(listener.get(), IPPROTO_IPV6, IPV6_V6ONLY, 0);
    if (bind(listener.get(), found->ai_addr, found->ai_addrlen) == 0 &&
        listen(listener.get(), SOMAXCONN) == 0) {
      return listener;
    }
  }
  const int error = errno;
  throw UsageError(fmt::format("cannot listen on {} port {}: {}; {}", address, port,
                               std::generic_category().message(error), remedy_for(error)));
}

std::uint16_t port_of(int socket) {
  sockaddr_in6 address{};  // The port is at the same offset in IPv4 and IPv6 addresses.
  socklen_t size = sizeof address;
  checked(getsockname(socket, reinterpret_cast<sockaddr*>(&address), &size), "find the port");
  return ntohs(address.sin6_port);
}

std::string address_text(const sockaddr& address) {
  if (address.sa_family == AF_INET) {
    return spelled(AF_INET, &reinterpret_cast<const sockaddr_in&>(address).sin_addr);
  }
  return spelled(reinterpret_cast<const sockaddr_in6&>(address).sin6_addr);
}

std::optional<std::string> plain_address(const std::string& text) {
  in6_addr address{};
  if (inet_pton(AF_INET, text.c_str(), &address) == 1) return text;
  if (inet_pton(AF_INET6, text.c_str(), &address) == 1) return spelled(address);
  return std::nullopt;
}

// The raised limit does not affect sandboxed programs, because the sandbox sets their limit itself.
std::size_t raise_file_limit() {
  rlimit files{};
  checked(getrlimit(RLIMIT_NOFILE, &files), "read the limit on open files");
  const rlimit raised{files.rlim_max, files.rlim_max};
  return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : files.rlim_cur;
}

}  // namespace arbitro::http
