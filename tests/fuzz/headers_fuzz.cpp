// The input is RANGE|ACCEPT-ENCODING|IF-NONE-MATCH|IF-RANGE|ADDRESSES|BODY. The first four are the
// headers of a request for the body, and the fifth is read as a block of IP addresses.

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "http/address_range.hpp"
#include "http/negotiation.hpp"
#include "target.hpp"

namespace fuzz {
namespace {

namespace http = arbitro::http;

std::string header_of(const http::Response& response, const std::string& name) {
  const auto found =
      std::ranges::find(response.headers, name, &std::pair<std::string, std::string>::first);
  return found == response.headers.end() ? "" : found->second;
}

std::string bytes_of(const http::Response& response) {
  if (!response.pieces) return response.body ? *response.body : "";
  std::string bytes;
  for (std::size_t index = 0; std::ssize(bytes) < response.size; ++index) {
    const std::string piece = response.pieces(index);
    require(!piece.empty(), "the pieces make up the promised size");
    bytes += piece;
  }
  return bytes;
}

void check_answer(const http::Request& request, http::Response whole, const std::string& body) {
  http::GzipCache cache;
  whole.headers = {{"ETag", "\"v1\""}};
  const http::Response answer = http::negotiated(request, std::move(whole), cache);
  const std::string sent = bytes_of(answer);
  if (answer.status == 304) {
    const std::string known = request.header("if-none-match");
    require(known == "*" || arbitro::contains(known, header_of(answer, "ETag")),
            "only a client that has this version gets no body");
  } else if (answer.status == 206) {
    const std::string range = header_of(answer, "Content-Range");
    const std::size_t first = std::stoull(range.substr(range.find(' ')));
    require(!sent.empty() && sent == body.substr(first, sent.size()) &&
                range == fmt::format("bytes {}-{}/{}", first, first + sent.size() - 1, body.size()),
            "a part is the one that its header names");
  } else if (header_of(answer, "Content-Encoding") == "gzip") {
    const std::string accepted = arbitro::lower_case(request.header("accept-encoding"));
    require(arbitro::contains(accepted, "gzip") || arbitro::contains(accepted, "*"),
            "only a client that accepts gzip gets it");
  } else {
    require(answer.status == 416 || (answer.status == 200 && sent == body), "a body is whole");
  }
}

void check_addresses(const std::string& text) {
  const auto range = http::AddressRange::parse(text);
  if (!range) return;
  const std::string address = text.substr(0, text.find('/'));
  require(range->contains(address), "a block holds the address that names it");
  require(arbitro::contains(address, ":") ||
              (range->contains("::ffff:" + address) && !range->contains("2001:db8::1")),
          "an IPv4 block holds only the IPv6 addresses that map to it");
}

}  // namespace

void try_input(std::string_view input) {
  http::Request request{.method = "GET"};
  for (const char* name : {"range", "accept-encoding", "if-none-match", "if-range"})
    request.headers[name] = take_until(input, '|');
  check_addresses(std::string(take_until(input, '|')));

  // The body is repeated, so that a short input makes one that is worth compressing.
  const std::string body =
      arbitro::join(std::vector<std::string>(32, std::string(input.substr(0, 64))), "");
  check_answer(request, {.type = "text/plain", .body = http::body_of(body)}, body);
  constexpr arbitro::Bytes piece_size = 100;
  check_answer(
      request,
      {.pieces = [&](std::size_t index) { return body.substr(index * piece_size, piece_size); },
       .size = std::ssize(body),
       .piece_size = piece_size},
      body);
}

}  // namespace fuzz
