#include "web/icpc/protocol.hpp"

#include "report/json/parts.hpp"
#include "web/denial.hpp"

namespace arbitro::web {

std::string icpc_error_json(int status, const std::string& message) {
  return report::dump({{"code", status}, {"message", message}});
}

void allow_any_origin(http::Response& response) {
  response.headers.emplace_back("Access-Control-Allow-Origin", "*");
  response.headers.emplace_back("Access-Control-Expose-Headers", "Location, Retry-After");
}

http::Response preflight_response() {
  http::Response response{.status = 204, .body = http::body_of("")};
  response.headers.emplace_back("Access-Control-Allow-Methods", "GET, POST, PATCH");
  response.headers.emplace_back("Access-Control-Allow-Headers", "Authorization, Content-Type");
  return response;
}

void require_deliberate_write(const http::Request& request) {
  const bool is_from_browser =
      request.headers.contains("origin") || request.headers.contains("sec-fetch-site");
  const std::string type = lower_case(request.header("content-type"));
  const bool is_json = trim(std::string_view(type).substr(0, type.find(';'))) == "application/json";
  if (is_from_browser && (!is_json || contains(type, ",")))
    throw Denial(403, "csrf", std::string("A browser must send the type application/json."));
}

}  // namespace arbitro::web
