#include "http/head.hpp"

#include <algorithm>
#include <ctime>
#include <limits>

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/status.hpp>
#include <fmt/chrono.h>

#include "base/text/text.hpp"

namespace arbitro::http {
namespace {

namespace beast = boost::beast::http;
using Parser = beast::request_parser<beast::empty_body>;

void read_target(std::string_view target, Request& request) {
  const std::string start = lower_case(target.substr(0, 8));
  const bool absolute = start.starts_with("http://") || start == "https://";
  if (absolute) {
    target.remove_prefix(start.find("//") + 2);
    const std::string_view host = target.substr(0, target.find_first_of("/?"));
    request.headers["host"] = host;
    target.remove_prefix(host.size());
  }
  const std::size_t mark = target.find('?');
  request.path = target.substr(0, mark);
  if (absolute && request.path.empty()) request.path = "/";
  if (mark != std::string_view::npos) request.query = target.substr(mark + 1);
}

Request request_in(const Parser::value_type& message) {
  Request request;
  request.method = std::string(message.method_string());
  for (const auto& field : message) {
    const std::string name = lower_case(std::string(field.name_string()));
    std::string& value = request.headers[name];
    if (!value.empty()) value += name == "cookie" ? "; " : ", ";
    value += std::string(field.value());
  }
  read_target(std::string(message.target()), request);
  return request;
}

std::optional<Refusal> refusal_of(const Parser& parser, const boost::system::error_code& error,
                                  const Request& request) {
  const auto malformed = [](const std::string& why) {
    return Refusal{400, "bad_request", "the request is malformed: " + why};
  };
  if (error == beast::error::multiple_content_length) {
    return malformed("its Content-Length headers conflict");
  }
  if (error == beast::error::need_more) return malformed("its lines must end with CR LF");
  if (error) return malformed(error.message());
  // Chunked bodies are refused, because Beast 1.81 lacks later fixes to its chunk parser.
  if (request.headers.contains("transfer-encoding")) {
    return Refusal{411, "length_required",
                   "a body needs a Content-Length; Transfer-Encoding (chunked) is not accepted"};
  }
  if (!request.path.starts_with('/')) return malformed("its path must start with a slash");
  if (parser.get().count(beast::field::host) > 1) return malformed("it has several Host headers");
  const std::string expectation = lower_case(request.header("expect"));
  if (!expectation.empty() && expectation != "100-continue") {
    return Refusal{417, "bad_expectation", "the only Expect that is known is 100-continue"};
  }
  return std::nullopt;
}

std::string date_now() {
  return fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(std::time(nullptr)));
}

bool may_have_body(int status) { return status != 204 && status != 304; }

}  // namespace

Head parse_head(std::string_view text) {
  const bool crowded = static_cast<std::size_t>(std::ranges::count(text, '\n')) > most_headers + 2;
  if (crowded) text = text.substr(0, text.find('\n') + 1);

  Parser parser;
  parser.header_limit(std::numeric_limits<std::uint32_t>::max());
  parser.body_limit(std::numeric_limits<std::uint64_t>::max());
  boost::system::error_code error;
  parser.put(boost::asio::const_buffer(text.data(), text.size()), error);

  Head head;
  head.request = request_in(parser.get());
  head.manner.without_body = head.request.method == "HEAD";
  if (head.manner.without_body) head.request.method = "GET";
  if (crowded) {
    head.refusal = Refusal{431, "head_too_large",
                           fmt::format("a request may have at most {} headers", most_headers)};
  } else {
    head.refusal = refusal_of(parser, error, head.request);
  }
  if (head.refusal) return head;
  head.manner.keep_alive = parser.keep_alive();
  head.length = static_cast<Bytes>(std::min<std::uint64_t>(parser.content_length().value_or(0),
                                                           std::numeric_limits<Bytes>::max()));
  head.expects_continue = parser.get().version() == 11 && !head.request.header("expect").empty();
  return head;
}

std::string head_of(const Response& response, bool keep_alive) {
  Headers own{{"Date", date_now()}, {"Connection", keep_alive ? "keep-alive" : "close"}};
  if (!response.topics.empty()) {
    own["Content-Type"] = "text/event-stream";
    own["Cache-Control"] = "no-store";
    own["X-Accel-Buffering"] = "no";
  } else if (may_have_body(response.status)) {
    own["Content-Length"] = std::to_string(length_of(response));
    if (!response.type.empty()) own["Content-Type"] = response.type;
  }
  const auto is_the_servers = [&](const std::string& name) {
    return name == "content-length" || name == "transfer-encoding" ||
           std::ranges::any_of(own, [&](const auto& one) { return lower_case(one.first) == name; });
  };

  const beast::status status = beast::int_to_status(response.status);
  std::string text =
      fmt::format("HTTP/1.1 {} {}\r\n", response.status,
                  status == beast::status::unknown ? "" : std::string(obsolete_reason(status)));
  for (const auto& [name, value] : own) text += fmt::format("{}: {}\r\n", name, value);
  for (const auto& [name, value] : response.headers) {
    if (!is_the_servers(lower_case(name))) text += fmt::format("{}: {}\r\n", name, value);
  }
  return text + "\r\n";
}

Bytes length_of(const Response& response) {
  if (!may_have_body(response.status)) return 0;
  if (response.pieces) return response.size;
  return response.body ? std::ssize(*response.body) : 0;
}

}  // namespace arbitro::http
