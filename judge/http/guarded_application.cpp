#include "http/guarded_application.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "base/log.hpp"
#include "base/text/encoding.hpp"
#include "http/negotiation.hpp"
#include "http/syntax.hpp"

namespace arbitro::http {
namespace {

constexpr int seconds_until_retry = 2;

Response sendable(Response response) {
  if (response.status < 200 || response.status > 599) {
    throw std::logic_error(fmt::format("{} is not an answer's status", response.status));
  }
  if (response.size < 0) throw std::logic_error("the answer's size is negative");
  if (has_control(response.type)) throw std::logic_error("the answer's type cannot be sent");
  for (const auto& [name, value] : response.headers) {
    if (!is_token(name) || has_control(value)) {
      throw std::logic_error(fmt::format("the header {} cannot be sent", quoted_excerpt(name)));
    }
  }
  return response;
}

template <typename Work>
auto attempt(const Request& request, const Work& work) -> std::optional<decltype(work())> {
  // The query string is not logged, because it may contain a secret.
  const auto report = [&](std::string_view cause) {
    log_error(fmt::format("{} {}: {}", request.method, abridge(request.path, 200), cause));
  };
  try {
    return std::make_optional(work());
  } catch (const std::exception& error) {
    report(error.what());
  } catch (...) {
    report("an exception of an unknown type");
  }
  return std::nullopt;
}

}  // namespace

Response GuardedApplication::respond(const Request& request) {
  auto response = attempt(request, [&] {
    return negotiated(request, sendable(application_.respond(request)), gzip_cache_);
  });
  return response ? std::move(*response) : failure(request);
}

std::optional<Response> GuardedApplication::admit(const Request& head, Bytes length) const {
  auto decision = attempt(head, [&] {
    std::optional<Response> refusal = application_.admit(head, length);
    if (refusal) refusal = sendable(std::move(*refusal));
    return refusal;
  });
  if (!decision) return failure(head);
  return std::move(*decision);
}

std::optional<Workload> GuardedApplication::workload_of(const Request& request) const {
  return attempt(request, [&] { return application_.workload_of(request); });
}

std::optional<std::string> GuardedApplication::piece(const Request& request,
                                                     const Response& response, std::size_t index,
                                                     Bytes left) {
  return attempt(request, [&] {
    std::string piece = response.pieces(index);
    if (piece.empty() || std::ssize(piece) > left) {
      throw std::logic_error("the answer's pieces do not add up to its size");
    }
    return piece;
  });
}

std::optional<std::string> GuardedApplication::more_of(const Request& request,
                                                       const Response& response) {
  const auto given = attempt(request, [&] { return response.source(); });
  return given ? *given : std::nullopt;
}

Response GuardedApplication::refusal(const Request& head, const Refusal& refusal) const {
  auto response = attempt(head, [&] {
    return sendable(application_.refusal(head, refusal.status, refusal.code, refusal.message));
  });
  if (!response) {
    response = Response();
    response->status = refusal.status;
    response->type = "text/plain; charset=utf-8";
    response->body = body_of(refusal.message + "\n");
  }
  const auto says_when = [](const auto& one) { return lower_case(one.first) == "retry-after"; };
  if (refusal.status == 503 && std::ranges::none_of(response->headers, says_when)) {
    response->headers.emplace_back("Retry-After", std::to_string(seconds_until_retry));
  }
  return std::move(*response);
}

Response GuardedApplication::failure(const Request& head) const {
  return refusal(head, {500, "internal_error", "the server failed; its log says why"});
}

}  // namespace arbitro::http
