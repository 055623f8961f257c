#include "http/head.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text/text.hpp"
#include "http/syntax.hpp"

namespace arbitro::http {
namespace {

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

/// Returns what is wrong with the request's syntax, or null if nothing is.
const char* syntax_error_in(const Request& request, const HeaderList& headers) {
  if (!is_token(request.method)) return "its method is not a word";
  if (!request.path.starts_with('/')) return "its path must start with a slash";
  if (has_control(request.target()) || contains(request.target(), " ")) {
    return "its address has a space or a control character";
  }
  int hosts = 0;
  for (const auto& [name, value] : headers) {
    if (!is_token(name)) return "a header's name is not a word";
    if (has_control(replace_all(value, "\t", " "))) return "a header has a control character";
    if (lower_case(name) == "host" && ++hosts > 1) return "it has several Host headers";
  }
  if (request.headers.contains("content-length") &&
      !parse_count(request.header("content-length"))) {
    return "it must have one Content-Length, which is a number";
  }
  return nullptr;
}

std::optional<Refusal> refusal_of(const Request& request, const HeaderList& headers) {
  if (headers.size() > most_headers) {
    return Refusal{431, "head_too_large",
                   fmt::format("a request may have at most {} headers", most_headers)};
  }
  if (const char* error = syntax_error_in(request, headers)) {
    return Refusal{400, "bad_request", std::string("the request is malformed: ") + error};
  }
  // The limits on bodies need a body's length before it is read.
  if (request.headers.contains("transfer-encoding")) {
    return Refusal{411, "length_required",
                   "a body needs a Content-Length; Transfer-Encoding (chunked) is not accepted"};
  }
  const std::string expectation = lower_case(request.header("expect"));
  if (!expectation.empty() && expectation != "100-continue") {
    return Refusal{417, "bad_expectation", "the only Expect that is known is 100-continue"};
  }
  return std::nullopt;
}

}  // namespace

Head read_head(std::string_view method, std::string_view target, const HeaderList& headers) {
  Head head;
  Request& request = head.request;
  head.is_head_request = method == "HEAD";
  request.method = head.is_head_request ? "GET" : method;
  for (const auto& [name, value] : headers) {
    const std::string key = lower_case(name);
    const auto [place, is_first] = request.headers.try_emplace(key);
    if (!is_first) place->second += key == "cookie" ? "; " : ", ";
    place->second += trim(value);
  }
  if (head.is_head_request) request.headers.erase("range");  // Ranges apply only to GET.
  read_target(target, request);
  head.length = parse_count(request.header("content-length")).value_or(0);
  head.refusal = refusal_of(request, headers);
  return head;
}

}  // namespace arbitro::http
