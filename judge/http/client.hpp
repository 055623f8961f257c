// A small blocking client for http and https. libcurl stays behind it.
#pragma once

#include "http/message.hpp"

namespace arbitro::http {

struct Call {
  std::string method = "GET";
  std::string url;
  Headers headers;  ///< Without a Content-Type, a body is declared to be a URL-encoded form.
  std::string body;
  Milliseconds timeout = std::chrono::seconds(30);  ///< For the whole call.
};

struct Answer {
  int status = 0;
  Headers headers;  ///< Several Set-Cookie headers are joined with "\n".
  std::string body;
};

/// Follows no redirects. Certificates are checked against the system's authorities, or those in
/// $SSL_CERT_FILE. The usual proxy variables count, but never for this machine's own addresses.
/// Throws UsageError for a bad URL or header, and HostFault if no whole answer comes.
/// Safe from any thread.
Answer fetch(const Call& call);

}  // namespace arbitro::http
