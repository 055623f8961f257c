#include "http/message.hpp"

#include "base/text/text.hpp"

namespace arbitro::http {

std::string Request::header(const std::string& name) const {
  const auto found = headers.find(lower_case(name));
  return found == headers.end() ? "" : found->second;
}

std::string Request::cookie(const std::string& name) const {
  for (const std::string& pair : split(header("cookie"), ';')) {
    const std::string_view text = pair;
    const std::size_t equals = text.find('=');
    if (equals != std::string_view::npos && trim(text.substr(0, equals)) == name) {
      return std::string(trim(text.substr(equals + 1)));
    }
  }
  return "";
}

Bytes Response::length() const {
  if (pieces) return size;
  return body ? std::ssize(*body) : 0;
}

}  // namespace arbitro::http
