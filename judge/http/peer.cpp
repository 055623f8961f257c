#include "http/peer.hpp"

#include <gnutls/gnutls.h>
#include <microhttpd.h>

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "base/log.hpp"
#include "base/text/text.hpp"
#include "http/listener.hpp"

namespace arbitro::http {
namespace {

constexpr Bytes body_block = 64 * kibibyte;
constexpr Bytes stream_block = 2 * kibibyte;

/// Returns a property of a connection, or an empty value if it has none. The library's result is
/// not always aligned as the union that it is declared to be, so it is read as its own type.
template <typename Value>
Value property_of(MHD_Connection* connection, MHD_ConnectionInfoType type) {
  const void* found = MHD_get_connection_info(connection, type);
  return found == nullptr ? Value{} : *static_cast<const Value*>(found);
}

MHD_Result collect_header(void* list, MHD_ValueKind /*kind*/, const char* name, const char* value) {
  static_cast<HeaderList*>(list)->emplace_back(name, value);
  return MHD_YES;
}

/// Returns the headers to send, without those that the library adds.
HeaderList headers_to_send(const Response& response, bool keep_alive) {
  HeaderList headers{{"Content-Type", response.type}};
  if (!response.topics.empty()) {
    headers = {{"Content-Type", response.source ? response.type : "text/event-stream"},
               {"Cache-Control", "no-store"},
               {"X-Accel-Buffering", "no"}};
  }
  if (!keep_alive) headers.emplace_back("Connection", "close");
  for (const auto& header : response.headers) {
    const std::string name = lower_case(header.first);
    if (name != "content-type" && name != "content-length" && name != "transfer-encoding" &&
        name != "connection") {
      headers.push_back(header);
    }
  }
  std::erase_if(headers, [](const auto& header) { return header.second.empty(); });
  return headers;
}

}  // namespace

Peer::Peer(MHD_Connection* connection)
    : connection_(connection),
      socket_(property_of<int>(connection, MHD_CONNECTION_INFO_CONNECTION_FD)) {}

std::string Peer::address() const {
  return address_text(*property_of<sockaddr*>(connection_, MHD_CONNECTION_INFO_CLIENT_ADDRESS));
}

HeaderList Peer::headers() const {
  HeaderList headers;
  MHD_get_connection_values(connection_, MHD_HEADER_KIND, collect_header, &headers);
  return headers;
}

Bytes Peer::head_size() const {
  return static_cast<Bytes>(
      property_of<std::size_t>(connection_, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE));
}

void Peer::suspend() {
  if (!std::exchange(is_suspended_, true)) MHD_suspend_connection(connection_);
}

void Peer::resume() {
  if (std::exchange(is_suspended_, false)) MHD_resume_connection(connection_);
}

void Peer::respond(const Response& response, bool keep_alive, Reader reader) {
  reader_ = std::move(reader);
  const bool is_stream = !response.topics.empty();
  const Bytes length = response.status == 204 ? 0 : response.length();
  const std::unique_ptr<MHD_Response, void (*)(MHD_Response*)> made(
      MHD_create_response_from_callback(
          is_stream ? MHD_SIZE_UNKNOWN : static_cast<std::uint64_t>(length),
          is_stream ? stream_block : std::clamp<Bytes>(length, 1, body_block), read, this, nullptr),
      MHD_destroy_response);
  if (!made) throw std::bad_alloc();
  // A stream ends with its connection, and so needs no chunked encoding.
  if (is_stream)
    MHD_set_response_options(made.get(), MHD_RF_HTTP_1_0_COMPATIBLE_STRICT, MHD_RO_END);
  for (const auto& [name, value] : headers_to_send(response, keep_alive)) {
    if (MHD_add_response_header(made.get(), name.c_str(), value.c_str()) != MHD_YES) {
      throw std::logic_error("libmicrohttpd does not take the header " + name);
    }
  }
  if (MHD_queue_response(connection_, response.status, made.get()) != MHD_YES) close();
}

ssize_t Peer::read(void* peer, std::uint64_t /*position*/, char* buffer, std::size_t size) {
  Peer& self = *static_cast<Peer*>(peer);
  try {
    const std::size_t count = self.is_closed_ ? 0 : self.reader_({buffer, size});
    if (!self.is_closed_) return static_cast<ssize_t>(count);
  } catch (const std::exception& error) {
    log_error(std::string("a connection is dropped: ") + error.what());
    self.close();
  }
  // If a reader reports the end just after a resume, libmicrohttpd 0.9.75 keeps the connection
  // until all older ones are gone. It releases it at once if a write fails, as this byte's will.
  *buffer = '\n';
  return 1;
}

void Peer::interrupt(const Response& response) {
  const std::string body = response.body ? *response.body : "";
  std::string text = fmt::format("HTTP/1.1 {} {}\r\nContent-Length: {}\r\n", response.status,
                                 MHD_get_reason_phrase_for(response.status), body.size());
  for (const auto& [name, value] : headers_to_send(response, false)) {
    text += fmt::format("{}: {}\r\n", name, value);
  }
  text += "\r\n" + body;
  if (auto* tls = property_of<gnutls_session_t>(connection_, MHD_CONNECTION_INFO_GNUTLS_SESSION)) {
    gnutls_record_send(tls, text.data(), text.size());
  } else {
    send(socket_, text.data(), text.size(), MSG_NOSIGNAL);
  }
  shutdown(socket_, SHUT_WR);
}

void Peer::close() {
  is_closed_ = true;
  shutdown(socket_, SHUT_RDWR);
  resume();
}

}  // namespace arbitro::http
