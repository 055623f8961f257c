// The heads of requests and answers, to and from text. Boost.Beast stays behind this header.
#pragma once

#include <optional>
#include <string_view>

#include "http/message.hpp"

namespace arbitro::http {

constexpr std::size_t most_headers = 100;

/// Why the server itself turns a request down.
struct Refusal {
  int status = 0;
  std::string code;
  std::string message;
};

/// What a request asks of the form of its answer.
struct Manner {
  bool keep_alive = false;
  bool without_body = false;
};

struct Head {
  Request request;
  Manner manner;
  Bytes length = 0;  ///< Of the body.
  bool expects_continue = false;
  std::optional<Refusal> refusal;  ///< The rest then holds as much as could be read.
};

/// Reads a request's text up to and with its blank line.
Head parse_head(std::string_view text);

/// The answer's text up to and with its blank line.
std::string head_of(const Response& response, bool keep_alive);

/// How many bytes follow that head, unless the request was a HEAD or the answer is a stream.
Bytes length_of(const Response& response);

}  // namespace arbitro::http
